#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

namespace driftlab {

/// The index of a scalar in a Program: first its inputs, then the result of each instruction in turn.
using Register = std::uint32_t;

constexpr int maxParameters = 16;
constexpr int maxVariables = 16; ///< Of an element.
constexpr int maxStateSize = 64;

/// Every program has the same inputs, whether or not it reads them.
namespace input {
constexpr Register state = 0;                   ///< The slots of a Layout.
constexpr Register mass = state + maxStateSize; ///< This and the next only among several bodies.
constexpr Register isFree = mass + 1;           ///< 0 for a body that is pinned.
constexpr Register t = isFree + 1;
constexpr Register h = t + 1;
constexpr Register parameters = h + 1;
constexpr Register count = parameters + maxParameters;
} // namespace input

enum class Operation : std::uint8_t {
    Constant,
    Negate,
    Abs,
    Floor,
    Sqrt,
    InverseSqrt, ///< This and MultiplyAdd come only from `fuse`.
    RoundOff,    ///< The most that rounding changes a number of this size, in the working precision.
    IsBounded,   ///< Whether a number is within `largestReal`, and so neither infinite nor NaN.
    Variable, ///< Of a loop, with its first value. A loop's variables stand together, just before its body.
    Gather,   ///< Runs a Term over all bodies. `a` is the last of its arguments.
    Gathered, ///< One result of the Gather `a`.
    Sin,
    Cos,
    Acos,
    Atan,
    Exp,
    Log,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Less,
    LessOrEqual,
    Equal,
    Final,    ///< The variable `a`, once the loop that ends at `b` is over.
    Argument, ///< Of a Gather: the value `a`. It follows the argument `b`, unless it is the first.
    Select,
    MultiplyAdd,
    Assign, ///< Sets the variable `a` to `b`. It reads the assignment `c` only to keep that alive.
    Repeat, ///< While the variable `a` is not 0, goes back to just after `c`. It follows the assignment `b`.
};

/// A state with a larger component has diverged. Its square is still finite.
template <typename Real>
constexpr double largestReal = sizeof(Real) == sizeof(float) ? 1e15 : 1e150;

constexpr int operandCount(Operation operation) {
    if (operation == Operation::Constant) {
        return 0;
    }
    if (operation >= Operation::Select) {
        return 3;
    }
    return operation < Operation::Add ? 1 : 2;
}

/// Roughly how many additions an operation is worth, both to run and to compile.
constexpr int weightOf(Operation operation) {
    switch (operation) {
    case Operation::Constant: return 0;
    case Operation::Divide:
    case Operation::Sqrt:
    case Operation::InverseSqrt: return 8;
    case Operation::Sin:
    case Operation::Cos:
    case Operation::Exp:
    case Operation::Log: return 50;
    case Operation::Acos:
    case Operation::Atan:
    case Operation::Power: return 120;
    default: return 1;
    }
}

struct Instruction {
    Operation operation = Operation::Constant;
    Register a = 0;
    Register b = 0;
    Register c = 0;
    /// A constant's bits, since as a double NaN would differ from itself. For `Repeat`, the most rounds; for
    /// `Gather`, the index of its term; and for `Argument` and `Gathered`, their place.
    std::uint64_t constantBits = 0;

    auto operator<=>(const Instruction&) const = default;

    [[nodiscard]] std::vector<Register> operands() const {
        const std::array all{a, b, c};
        return {all.begin(), all.begin() + operandCount(operation)};
    }
};

class Coupling;
struct Term;

/// A rule or formula as scalar arithmetic, with no branches, and loops only of a bounded number of rounds.
/// The CPU interprets it; kernels are printed from it.
struct Program {
    std::vector<Instruction> instructions;
    std::size_t invariantCount = 0; ///< This many leading instructions read neither the state nor the time.
    std::vector<Register> outputs;  ///< For a step, the new state.
    int dimension = 1;              ///< Of x and v.

    /// With one, the program is run for each of its elements, and its slots are one element's; see Layout.
    std::shared_ptr<const Coupling> coupling;
    std::vector<Term> terms;
    int sharedSlots = 0; ///< So many last slots are the same for every body.

    bool operator==(const Program& other) const;

    [[nodiscard]] bool reads(Register source) const {
        return std::ranges::count(outputs, source) > 0 ||
               std::ranges::any_of(instructions, [source](const Instruction& instruction) {
                   return std::ranges::count(instruction.operands(), source) > 0;
               });
    }
    [[nodiscard]] bool hasLoops() const {
        return std::ranges::count(instructions, Operation::Repeat, &Instruction::operation) > 0;
    }
};

/// The one way in which a body learns of the others: each body gives some arguments, and gets some results.
struct Term {
    enum class Kind : std::uint8_t {
        Pairs, ///< The sum of `each` over all other bodies.
        Links, ///< The sum of `each` over the bodies that it is linked to.
        Total, ///< The sums of the arguments over all bodies.
        /// `each` is run on one link after another. It gives the link's new multiplier, and new values of the
        /// first arguments of both its bodies. Those are the results.
        Projection
    };
    /// The inputs of `each`. The other body's arguments follow the body's own.
    enum Slot : std::uint8_t { Sums, Stiffness = 3, RestLength, Damping, Own };

    Kind kind = Kind::Total;
    int arguments = 0;
    int results = 0; ///< At most three.
    Program each;
    int sweeps = 0; ///< Of a projection, through all links.
    /// If it has outputs, `each` is the first times the way to the other body, and the second is the other
    /// body's own weight. Its inputs are the square of their distance, the body's own mass and the other's.
    Program weight;
    /// Of pairs: `each` is the same for both bodies, and only the total of the results over all bodies
    /// counts. A device may then take a pair once, and give one body both shares.
    bool isShared = false;
    enum WeightInput : std::uint8_t { Square, OwnMass, OtherMass };

    bool operator==(const Term&) const = default;
};

/// The meaning of each operation that one body can work out from numbers alone. A comparison gives 1 or 0.
template <typename Real>
inline Real evaluate(Operation operation, Real a, Real b, Real c) {
    switch (operation) {
    case Operation::Negate: return -a;
    case Operation::Abs: return std::abs(a);
    case Operation::Floor: return std::floor(a);
    case Operation::Sqrt: return std::sqrt(a);
    case Operation::InverseSqrt: return 1 / std::sqrt(a);
    case Operation::RoundOff:
        return std::abs(a) * std::numeric_limits<Real>::epsilon() + std::numeric_limits<Real>::min();
    case Operation::IsBounded: return static_cast<Real>(std::abs(a) <= static_cast<Real>(largestReal<Real>));
    case Operation::Variable:
    case Operation::Final: return a;
    case Operation::Sin: return std::sin(a);
    case Operation::Cos: return std::cos(a);
    case Operation::Acos: return std::acos(a);
    case Operation::Atan: return std::atan(a);
    case Operation::Exp: return std::exp(a);
    case Operation::Log: return std::log(a);
    case Operation::Add: return a + b;
    case Operation::Subtract: return a - b;
    case Operation::Multiply: return a * b;
    case Operation::Divide: return a / b;
    case Operation::Power: return std::pow(a, b);
    case Operation::Less: return static_cast<Real>(a < b);
    case Operation::LessOrEqual: return static_cast<Real>(a <= b);
    case Operation::Equal: return static_cast<Real>(a == b);
    case Operation::Select: return a != 0 ? b : c;
    case Operation::MultiplyAdd: return a * b + c;
    case Operation::Gather:
    case Operation::Gathered:
    case Operation::Argument:
    case Operation::Constant:
    case Operation::Assign:
    case Operation::Repeat: break;
    }
    return 0;
}

} // namespace driftlab
