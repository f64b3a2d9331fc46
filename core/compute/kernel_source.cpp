#include "core/compute/kernel_source.h"

#include "core/base/numbers.h"
#include "core/base/text_file.h"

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

} // namespace

QString stepFunctionSource(const Program& program, Precision precision) {
    QString source = "void advance(inout real3 x, inout real3 v, real t, real h) {\n";
    Register result = input::count;
    for (const Instruction& instruction : program.instructions) {
        source +=
            "    precise real " + nameOf(result++) + " = " + expressionOf(instruction, precision) + ";\n";
    }
    QStringList outputs;
    for (const Register output : program.outputs) {
        outputs << nameOf(output);
    }
    return source + "    real3 newX = real3(" + outputs.first(3).join(", ") + ");\n    v = real3(" +
           outputs.last(3).join(", ") + ");\n    x = newX;\n}\n";
}

QByteArray kernelSource(const QString& name, const Program& program, Precision precision) {
    QString prelude =
        QStringLiteral("#define FLOAT64 %1\n#define MAX_PARAMETERS %2\n#define DIVERGENCE_LIMIT %3\n")
            .arg(precision == Precision::Float64 ? 1 : 0)
            .arg(maxParameters)
            .arg(literal(divergenceLimit(precision), precision));
    prelude += readTextFile(":/shaders/real.glsl");
    if (needsFunctions(program)) {
        prelude += readTextFile(":/shaders/functions.glsl");
    }
    return readTextFile(":/shaders/" + name + ".comp")
        .replace("#pragma driftlab_step", prelude + stepFunctionSource(program, precision))
        .toUtf8();
}

} // namespace driftlab
