#include "core/compiler/linearity.h"

#include <bit>

namespace driftlab {
namespace {

/// How a register depends on the state. Zero is both fixed and linear.
enum class Degree : std::uint8_t { Zero, Fixed, Linear, Other };

Degree degreeOfSum(Degree a, Degree b) {
    if (a == Degree::Zero || b == Degree::Zero) {
        return std::max(a, b);
    }
    return a == b ? a : Degree::Other;
}

Degree degreeOf(const Instruction& instruction, const std::vector<Degree>& degrees) {
    const Degree a = degrees[instruction.a];
    const Degree b = operandCount(instruction.operation) > 1 ? degrees[instruction.b] : Degree::Fixed;
    switch (instruction.operation) {
    case Operation::Constant:
        return std::bit_cast<double>(instruction.constantBits) == 0 ? Degree::Zero : Degree::Fixed;
    case Operation::Negate: return a;
    case Operation::Add:
    case Operation::Subtract: return degreeOfSum(a, b);
    case Operation::Multiply:
        if (std::min(a, b) == Degree::Zero) {
            return Degree::Zero;
        }
        return std::min(a, b) == Degree::Fixed ? std::max(a, b) : Degree::Other;
    case Operation::Divide: return b == Degree::Fixed ? a : Degree::Other;
    case Operation::Select:
        return a <= Degree::Fixed ? degreeOfSum(b, degrees[instruction.c]) : Degree::Other;
    default: return std::max(a, b) <= Degree::Fixed ? Degree::Fixed : Degree::Other;
    }
}

} // namespace

bool isLinear(const Program& step) {
    std::vector<Degree> degrees(input::count, Degree::Fixed);
    std::fill_n(degrees.begin(), input::t, Degree::Linear);
    degrees[input::t] = Degree::Other;
    for (const Instruction& instruction : step.instructions) {
        degrees.push_back(degreeOf(instruction, degrees));
    }
    return std::ranges::all_of(step.outputs, [&](Register output) {
        return degrees[output] == Degree::Linear || degrees[output] == Degree::Zero;
    });
}

} // namespace driftlab
