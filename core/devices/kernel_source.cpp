#include "core/devices/kernel_source.h"

#include "core/base/numbers.h"
#include "core/base/text_file.h"
#include "core/compiler/fusion.h"
#include "core/compiler/interpreter.h"
#include "core/devices/device.h"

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
    if (source == input::mass || source == input::isFree) {
        return source == input::mass ? "mass" : "isFree";
    }
    if (source < input::t) {
        return QStringLiteral("s[%1]").arg(source - input::state);
    }
    return source == input::t ? "t" : "h";
}

QString expressionOf(const Instruction& instruction, Precision precision) {
    const QString a = nameOf(instruction.a);
    const QString b = nameOf(instruction.b);
    switch (instruction.operation) {
    case Operation::Constant: return literal(std::bit_cast<double>(instruction.constantBits), precision);
    case Operation::Negate: return "NEGATED(" + a + u')';
    case Operation::Abs: return "abs(" + a + u')';
    case Operation::Floor: return "floor(" + a + u')';
    case Operation::Sqrt: return "sqrt(" + a + u')';
    case Operation::InverseSqrt: return "inversesqrt(" + a + u')';
    case Operation::MultiplyAdd: return "fma(" + a + ", " + b + ", " + nameOf(instruction.c) + u')';
    case Operation::RoundOff: return "roundOff(" + a + u')';
    case Operation::IsBounded: return "real(isWithinLimit(" + a + "))";
    case Operation::Variable:
    case Operation::Final: return a;
    case Operation::Gathered: return QStringLiteral("gathered[%1]").arg(instruction.constantBits);
    case Operation::Gather:
    case Operation::Argument: break;
    case Operation::Assign: return a + " = " + b;
    case Operation::Repeat: return "} while (" + a + " != 0)";
    case Operation::Sin: return "realSin(" + a + u')';
    case Operation::Cos: return "realCos(" + a + u')';
    case Operation::Acos: return "realAcos(" + a + u')';
    case Operation::Atan: return "realAtan(" + a + u')';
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

/// The macros are those of shaders/bodies.glsl.
QString gatherSource(const Program& program, Register gather) {
    QString source = "   ";
    int place = 0;
    for (const Register argument : argumentsOf(program.instructions, gather)) {
        source += QStringLiteral(" given[%1] = %2;").arg(place++).arg(nameOf(argument));
    }
    const std::uint64_t index = program.instructions[gather - input::count].constantBits;
    const Term& term = program.terms[index];
    return source + QStringLiteral("\n    %1(term%2, %3, %4, %5u)\n")
                        .arg(QStringList{"OVER_PAIRS", "OVER_LINKS", "TOTAL", "PROJECT"}.at(
                            static_cast<int>(term.kind)))
                        .arg(index)
                        .arg(term.arguments)
                        .arg(term.results)
                        .arg(term.sweeps);
}

/// For an instruction that gives no number.
QString statementOf(const Program& program, Register result, const QString& expression) {
    const Instruction& instruction = program.instructions[result - input::count];
    switch (instruction.operation) {
    case Operation::Gather: return gatherSource(program, result);
    case Operation::Repeat:
        return "    " + (program.terms.empty() ? expression : expression.chopped(1) + " && --fuel > 0)") +
               ";\n";
    case Operation::Assign: return "    " + expression + ";\n";
    default: return {};
    }
}

bool needsFunctions(const Program& program) {
    return std::ranges::any_of(program.terms, needsFunctions, &Term::each) ||
           std::ranges::any_of(program.instructions, [](const Instruction& instruction) {
               const Operation operation = instruction.operation;
               return (operation >= Operation::Sin && operation <= Operation::Log) ||
                      operation == Operation::Power;
           });
}

/// A function that replaces the first slots of `s` with the program's outputs. Given a `reuse`, what it can
/// keep from step to step is set up by a function `prepare`.
QString functionSource(const QString& name, const Program& program, Precision precision,
                       const std::optional<Reuse>& reuse = {}) {
    QString kept;
    QString prepare = "void prepare(real s[SLOTS], real h) {\n";
    QString body = "void " + name + "(inout real s[SLOTS], real t, real h) {\n";
    Register result = input::count;
    for (const Instruction& instruction : program.instructions) {
        QString value = expressionOf(instruction, precision);
        if (const std::size_t place = result - input::count + 1;
            reuse && precision == Precision::Float32 && instruction.operation != Operation::Constant &&
            place <= program.invariantCount && place < steadyCount) {
            value = QStringLiteral("steady.values[%1][%2]").arg(place / 4).arg(place % 4);
        }
        if (reuse && (result < input::count + program.invariantCount || reuse->isFirstOnly[result])) {
            // glslang makes invalid SPIR-V of a global that is `precise`.
            kept += "real " + nameOf(result) + ";\n";
            prepare += "    { precise real value = " + value + "; " + nameOf(result) + " = value; }\n";
        } else if (instruction.operation >= Operation::Assign || value.isEmpty()) {
            body += statementOf(program, result, value);
        } else {
            body += "    precise real " + nameOf(result) + " = " + value + ";\n";
        }
        const auto repeatsFromHere = [&](const Instruction& later) {
            return later.operation == Operation::Repeat && later.c == result;
        };
        if (instruction.operation == Operation::Variable &&
            std::ranges::any_of(program.instructions, repeatsFromHere)) {
            body += "    do {\n";
        }
        ++result;
    }
    QString stores;
    for (std::size_t slot = 0; slot < program.outputs.size(); ++slot) {
        body += QStringLiteral("    real new%1 = %2;\n").arg(slot).arg(nameOf(program.outputs[slot]));
        stores += QStringLiteral("    s[%1] = new%1;\n").arg(slot);
    }
    for (const auto& [target, source] : reuse.value_or(Reuse()).carries) {
        stores += "    " + nameOf(target) + " = " + nameOf(source) + ";\n";
    }
    return (reuse ? kept + prepare + "}\n" : QString()) + body + stores + "}\n";
}

int threadsFor(int elements) {
    return std::max(8, static_cast<int>(std::bit_ceil(static_cast<unsigned>(elements))));
}

int mostArgumentsIn(const Program& program) {
    int arguments = 1;
    for (const Term& term : program.terms) {
        arguments = std::max(arguments, term.arguments);
    }
    return arguments;
}

int slotOrZero(const Layout& layout, QStringView name) {
    return layout.find(name) != nullptr ? layout.slotOf(name) : 0;
}

} // namespace

KernelRecipe particleRecipe(const QString& name, const Program& step, const Program& start,
                            const BufferShape& shape, const DeviceInfo& device) {
    const Layout& layout = shape.layout;
    const bool isMortal = shape.isMortal();
    // A birth is a motion, and its life if it is mortal.
    return {.name = name,
            .step = step,
            .start = start,
            .precision = shape.precision,
            .isForHardware = device.isHardwareGpu,
            .movesPairs = !device.isHardwareGpu && device.hasFloat64 && shape.precision == Precision::Float32,
            .leastSlots = shape.columns(),
            .constants = {{"COLUMNS", shape.columns()},
                          {"MOTION", layout.motionSize()},
                          {"MORTAL", isMortal ? 1 : 0},
                          {"LIFE", slotOrZero(layout, field::life)},
                          {"REPEATED", layout.find(field::frames) != nullptr ? 1 : 0},
                          {"FRAMES", slotOrZero(layout, field::frames)}}};
}

KernelRecipe trajectoryRecipe(const Step& step, Precision precision) {
    return {.name = "trajectory",
            .step = step.advance,
            .precision = precision,
            .constants = {{"DONE", slotOrZero(step.layout, field::done)}}};
}

bool fitsOneGroup(const Program& step, Precision precision, const DeviceInfo& device) {
    // Every desktop GPU has this much shared memory, less some for the kernel's own.
    constexpr qint64 boardBytes = 31 << 10;
    const int count = step.coupling->count();
    // Pairs are work enough for the whole GPU.
    const bool hasPairs = std::ranges::count(step.terms, Term::Kind::Pairs, &Term::kind) > 0;
    return count <= fewElements ||
           (!hasPairs && !step.coupling->isCostly() && threadsFor(count) <= device.largestGroup &&
            bytesPerReal(precision) * threadsFor(count) * mostArgumentsIn(step) <= boardBytes);
}

KernelRecipe groupRecipe(const Step& step, Precision precision) {
    Program advance = step.advance;
    const int count = std::exchange(advance.coupling, nullptr)->count();
    const int arguments = mostArgumentsIn(advance);
    // Mesa's software device ends all loops after 65,535 turns. Only hardware has larger groups.
    const int fuel = count <= fewElements ? 40'000 : 200'000;
    return {.name = "bodies_group",
            .step = std::move(advance),
            .precision = precision,
            .leastSlots = Term::Own + 2 * arguments,
            .constants = {{"GROUP", threadsFor(count)},
                          {"FUEL", fuel},
                          {"ARGUMENTS", arguments},
                          {"DONE", slotOrZero(step.layout, field::done)}}};
}

KernelRecipe passRecipe(const Pass& pass, Precision precision, const DeviceInfo& device) {
    const auto arguments = static_cast<int>(pass.from.size());
    KernelRecipe recipe{.name = "bodies_local",
                        .step = pass.term.each,
                        .precision = precision,
                        .isForHardware = device.isHardwareGpu,
                        .leastSlots = std::max<int>(1 + arguments, Term::Own),
                        .constants = {{"ARGUMENTS", arguments}}};
    if (pass.kind == Pass::Kind::Gather) {
        Q_ASSERT(pass.term.kind != Term::Kind::Total);
        recipe.name = QStringList{"bodies_pairs", "bodies_links", {}, "bodies_project"}.at(
            static_cast<int>(pass.term.kind));
        recipe.leastSlots = Term::Own + 2 * arguments;
        recipe.constants["SHARED"] = pass.term.isShared ? 1 : 0;
        // Several bodies to a thread share each load of a partner, where there are registers for them.
        recipe.constants["EACH"] =
            device.isHardwareGpu && precision == Precision::Float32 && arguments <= 4 ? 4 : 1;
    }
    return recipe;
}

QByteArray steadyValues(const Program& step, std::span<const double> parameters, double h) {
    const Interpreter<float> interpreter(step, parameters, h);
    std::array<float, steadyCount> values{static_cast<float>(h)};
    for (std::size_t i = 0; i < step.invariantCount && i + 1 < steadyCount; ++i) {
        values.at(i + 1) = interpreter.valueOf(input::count + i);
    }
    return {reinterpret_cast<const char*>(values.data()), sizeof values};
}

QByteArray kernelSource(const KernelRecipe& recipe) {
    // Beyond this, a loop's own cost no longer counts, and unrolling would only slow the driver's compiler.
    constexpr qint64 costWorthUnrolling = 64;
    const bool hasCopies = recipe.constants.contains("COLUMNS");
    const bool isMortal = hasCopies && recipe.constants.at("MORTAL") != 0;
    const qint64 outputs = std::ssize(recipe.step.outputs);
    QString prelude;
    for (const auto& [name, value] : std::initializer_list<std::pair<QString, qint64>>{
             {"FLOAT64", recipe.precision == Precision::Float64},
             {"MAX_PARAMETERS", maxParameters},
             {"STATE", outputs},
             {"SLOTS", std::max<qint64>({outputs, recipe.leastSlots, 1})},
             {"DIMENSION", recipe.step.dimension},

             {"MOVES_PAIRS", recipe.movesPairs},
             {"HARDWARE", recipe.isForHardware},
             // Mesa's software device runs through a loop's body once more than it is asked to.
             {"UNROLLED",
              recipe.isForHardware && !isMortal && stepCost(recipe.step) <= costWorthUnrolling}}) {
        prelude += "#define " + name + u' ' + QString::number(value) + u'\n';
    }
    for (const auto& [name, value] : recipe.constants) {
        prelude += QStringLiteral("#define %1 %2\n").arg(name).arg(value);
    }
    prelude += "#define SPANNED ";
    for (const int& slot : recipe.spanned) {
        prelude += QString::number(slot) + (&slot == &recipe.spanned.back() ? "" : ", ");
    }
    prelude +=
        "\n#define DIVERGENCE_LIMIT " + literal(divergenceLimit(recipe.precision), recipe.precision) + u'\n';
    prelude += "#define OWN_CLOCK " + literal(Step::ownClock, recipe.precision) + u'\n';
    const auto shader = [](const QString& name) { return readTextFile(":/shaders/" + name).text; };
    prelude += shader("real.glsl") + shader("threads.glsl");
    prelude +=
        needsFunctions(recipe.step) || needsFunctions(recipe.start) ? shader("functions.glsl") : QString();
    prelude += hasCopies ? shader("particles.glsl") : QString();
    prelude += recipe.name.startsWith(u"bodies") ? shader("bodies.glsl") : QString();
    for (std::size_t i = 0; i < recipe.step.terms.size(); ++i) {
        prelude += functionSource("term" + QString::number(i), accumulating(recipe.step.terms[i]).each,
                                  recipe.precision);
    }
    std::optional<Reuse> reuse;
    if (recipe.name == u"swarm") {
        // Rebirth changes the state between steps, and a try may be left out.
        reuse =
            isMortal || recipe.constants.at("REPEATED") != 0 ? noReuse(recipe.step) : findReuse(recipe.step);
    }
    prelude += functionSource("begin", recipe.start, recipe.precision) +
               functionSource("advance", recipe.step, recipe.precision, reuse);
    return shader(recipe.name + ".comp").replace("#pragma driftlab_step", prelude).toUtf8();
}

} // namespace driftlab
