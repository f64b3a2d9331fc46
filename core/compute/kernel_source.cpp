#include "core/compute/kernel_source.h"

#include "core/base/numbers.h"
#include "core/base/text_file.h"
#include "core/compute/device.h"
#include "core/rule/fusion.h"

#include <bit>

namespace driftlab {
namespace {

QString literal(double value, Precision precision) {
    const double held = precision == Precision::Float32 ? static_cast<float>(value) : value;
    if (!std::isfinite(held)) {
        // GLSL has no way to write these as numbers.
        return QStringLiteral("real(uintBitsToFloat(0x%1u))")
            .arg(std::bit_cast<std::uint32_t>(static_cast<float>(held)), 0, 16);
    }
    const QString digits = exactText(held);
    return digits + (digits.contains(u'.') || digits.contains(u'e') ? "" : ".0") +
           (precision == Precision::Float64 ? "lf" : "");
}

QString nameOf(Register source) {
    if (source >= input::count) {
        return u'r' + QString::number(source - input::count);
    }
    if (source >= input::parameters) {
        return QStringLiteral("parameter[%1]").arg(source - input::parameters);
    }
    return QStringList{"x.x", "x.y", "x.z", "v.x", "v.y", "v.z", "t", "h"}.at(source);
}

QString expressionOf(const Instruction& instruction, Precision precision) {
    const QString a = nameOf(instruction.a);
    const QString b = nameOf(instruction.b);
    switch (instruction.operation) {
    case Operation::Constant: return literal(std::bit_cast<double>(instruction.constantBits), precision);
    case Operation::Negate: return u'-' + a;
    case Operation::Abs: return "abs(" + a + u')';
    case Operation::Sqrt: return "sqrt(" + a + u')';
    case Operation::InverseSqrt: return "inversesqrt(" + a + u')';
    case Operation::MultiplyAdd: return "fma(" + a + ", " + b + ", " + nameOf(instruction.c) + u')';
    case Operation::Sin: return "realSin(" + a + u')';
    case Operation::Cos: return "realCos(" + a + u')';
    case Operation::Acos: return "realAcos(" + a + u')';
    case Operation::Exp: return "realExp(" + a + u')';
    case Operation::Log: return "realLog(" + a + u')';
    case Operation::Add: return a + " + " + b;
    case Operation::Subtract: return a + " - " + b;
    case Operation::Multiply: return a + " * " + b;
    case Operation::Divide: return a + " / " + b;
    case Operation::Power: return "realPow(" + a + ", " + b + u')';
    case Operation::Less: return "real(" + a + " < " + b + u')';
    case Operation::LessOrEqual: return "real(" + a + " <= " + b + u')';
    case Operation::Equal: return "real(" + a + " == " + b + u')';
    case Operation::Select: return a + " != 0 ? " + b + " : " + nameOf(instruction.c);
    }
    return {};
}

bool needsFunctions(const Program& program) {
    return std::ranges::any_of(program.instructions, [](const Instruction& instruction) {
        const Operation operation = instruction.operation;
        return (operation >= Operation::Sin && operation <= Operation::Log) || operation == Operation::Power;
    });
}

/// Assigns the outputs to x and v. A program with fewer than six leaves 0 in the rest.
QString outputLines(const Program& program) {
    QStringList outputs(6, "0");
    std::ranges::transform(program.outputs, outputs.begin(), nameOf);
    return "    real3 newX = real3(" + outputs.first(3).join(", ") + ");\n    v = real3(" +
           outputs.last(3).join(", ") + ");\n    x = newX;\n";
}

/// `advance` for a run of steps, with what it can keep from step to step set up by `prepare`.
QString runFunctionsSource(const KernelRecipe& recipe) {
    const Program& program = recipe.program;
    // Rebirth changes the state between steps.
    const Reuse reuse = recipe.isMortal ? Reuse{std::vector<bool>(input::count + program.instructions.size())}
                                        : findReuse(program);
    QString kept;
    QString prepare = "void prepare(real3 x, real3 v, real h) {\n";
    QString advance = "void advance(inout real3 x, inout real3 v, real t, real h) {\n";
    Register result = input::count;
    for (const Instruction& instruction : program.instructions) {
        const QString name = nameOf(result);
        const QString value = expressionOf(instruction, recipe.precision);
        if (result < input::count + program.invariantCount || reuse.isFirstOnly[result]) {
            // glslang makes invalid SPIR-V of a global that is `precise`.
            kept += "real " + name + ";\n";
            prepare += "    { precise real value = " + value + "; " + name + " = value; }\n";
        } else {
            advance += "    precise real " + name + " = " + value + ";\n";
        }
        ++result;
    }
    advance += outputLines(program);
    for (const auto& [target, source] : reuse.carries) {
        advance += "    " + nameOf(target) + " = " + nameOf(source) + ";\n";
    }
    return kept + prepare + "}\n" + advance + "}\n";
}

} // namespace

QString stepFunctionSource(const Program& program, Precision precision) {
    QString source = "void advance(inout real3 x, inout real3 v, real t, real h) {\n";
    Register result = input::count;
    for (const Instruction& instruction : program.instructions) {
        source +=
            "    precise real " + nameOf(result++) + " = " + expressionOf(instruction, precision) + ";\n";
    }
    return source + outputLines(program) + "}\n";
}

KernelRecipe particleRecipe(const QString& name, const Program& program, const ParticleLayout& layout,
                            const DeviceInfo& device) {
    return {name,
            program,
            layout.precision,
            layout.dimension,
            layout.isMortal,
            device.isHardwareGpu,
            !device.isHardwareGpu && device.hasFloat64 && layout.precision == Precision::Float32};
}

QByteArray kernelSource(const KernelRecipe& recipe) {
    // Beyond this, a loop's own cost no longer counts, and unrolling would only slow the driver's compiler.
    constexpr qint64 costWorthUnrolling = 64;
    // Mesa's software device runs through a loop's body once more than it is asked to.
    const bool isUnrolled =
        recipe.isForHardware && !recipe.isMortal && stepCost(recipe.program) <= costWorthUnrolling;
    const auto define = [](const QString& name, qint64 value) {
        return "#define " + name + u' ' + QString::number(value) + u'\n';
    };
    QString prelude =
        define("FLOAT64", recipe.precision == Precision::Float64 ? 1 : 0) +
        define("MAX_PARAMETERS", maxParameters) + define("DIMENSION", recipe.dimension) +
        define("MORTAL", recipe.isMortal ? 1 : 0) + define("MOVES_PAIRS", recipe.movesPairs ? 1 : 0) +
        define("HARDWARE", recipe.isForHardware ? 1 : 0) + define("UNROLLED", isUnrolled ? 1 : 0) +
        "#define DIVERGENCE_LIMIT " + literal(divergenceLimit(recipe.precision), recipe.precision) + u'\n';
    prelude += readTextFile(":/shaders/real.glsl").text + readTextFile(":/shaders/threads.glsl").text;
    if (needsFunctions(recipe.program)) {
        prelude += readTextFile(":/shaders/functions.glsl").text;
    }
    if (recipe.dimension > 0) {
        prelude += readTextFile(":/shaders/particles.glsl").text;
    }
    prelude += recipe.name == u"swarm" ? runFunctionsSource(recipe)
                                       : stepFunctionSource(recipe.program, recipe.precision);
    return readTextFile(":/shaders/" + recipe.name + ".comp")
        .text.replace("#pragma driftlab_step", prelude)
        .toUtf8();
}

} // namespace driftlab
