#include "core/methods/step_matrix.h"

#include <algorithm>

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

/// Read from the instructions, because no amount of sampling could prove it.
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

} // namespace

double StepMatrix::spectralRadius() const {
    return discriminant() < 0 ? std::sqrt(determinant()) : std::abs(a + d) / 2 + std::sqrt(discriminant());
}

bool StepMatrix::shears() const {
    const double terms = (a - d) * (a - d) / 4 + std::abs(b * c);
    return (b != 0 || c != 0) && std::abs(discriminant()) <= 1e-14 * terms &&
           std::abs(std::abs(a + d) - 2) <= 1e-14;
}

// The cross product of a state with its image, −c x² + (a − d) x v + b v², is an area, so a step scales it
// as it does any other.
std::optional<QuadraticForm> StepMatrix::invariant() const {
    return discriminant() < 0 ? std::optional(QuadraticForm{-c / b, (a - d) / b, 1}) : std::nullopt;
}

std::optional<StepMatrix> matrixAtRest(Interpreter<double>& rule) {
    // A power of two scales a linear rule's arithmetic exactly.
    constexpr double tiny = 0x1p-40;
    if (rule.step({}, 0) != State()) {
        return std::nullopt;
    }
    const State fromX = rule.step({.x = {tiny, 0, 0}}, 0);
    const State fromV = rule.step({.v = {tiny, 0, 0}}, 0);
    const StepMatrix matrix{fromX.x.x / tiny, fromV.x.x / tiny, fromX.v.x / tiny, fromV.v.x / tiny};
    return std::isnan(matrix.spectralRadius()) ? std::nullopt : std::optional(matrix);
}

std::optional<StepMatrix> linearMatrix(const Program& step, std::span<const double> parameters, double h,
                                       int dimension) {
    Interpreter<double> rule(step, parameters, h);
    const std::optional<StepMatrix> matrix = isLinear(step) ? matrixAtRest(rule) : std::nullopt;
    for (int i = 0; matrix && i < dimension; ++i) {
        Vector unit(0);
        unit[i] = 1;
        if (rule.step({.x = unit}, 0) != State{matrix->a * unit, matrix->c * unit} ||
            rule.step({.v = unit}, 0) != State{matrix->b * unit, matrix->d * unit}) {
            return std::nullopt;
        }
    }
    return matrix;
}

} // namespace driftlab
