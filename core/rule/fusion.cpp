#include "core/rule/fusion.h"

#include "core/rule/program_builder.h"

#include <algorithm>
#include <bit>

namespace driftlab {
namespace {

/// A value as `factor` × `rest`, where no step changes the factor. Without a rest, none changes the value.
struct Term {
    Register factor = 0;
    std::optional<Register> rest;
};

class Fuser {
public:
    Fuser() : zero_(builder_.constant(0)), one_(builder_.constant(1)) {}

    Program run(const Program& program, std::span<const double> parameters) {
        for (Register source = 0; source < input::count; ++source) {
            const bool isZero = source >= input::parameters &&
                                source - input::parameters < parameters.size() &&
                                parameters[source - input::parameters] == 0;
            terms_.push_back(source < input::h ? Term{one_, source} : Term{isZero ? zero_ : source});
        }
        for (const Instruction& instruction : program.instructions) {
            terms_.push_back(rewrite(instruction));
        }
        std::vector<Register> outputs(program.outputs.size());
        std::ranges::transform(program.outputs, outputs.begin(),
                               [this](Register output) { return whole(terms_[output]); });
        return builder_.finish(outputs, program.dimension);
    }

private:
    Term rewrite(const Instruction& instruction) {
        const Term a = terms_[instruction.a];
        const Term b = terms_[instruction.b];
        switch (instruction.operation) {
        case Operation::Constant: return {builder_.constant(std::bit_cast<double>(instruction.constantBits))};
        case Operation::Negate: return negated(a);
        case Operation::Add: return sum(a, b);
        case Operation::Subtract: return sum(a, negated(b));
        case Operation::Multiply: return product(a, b);
        case Operation::Divide:
            return product(a, {inverse(b.factor), b.rest ? std::optional(inverse(*b.rest)) : std::nullopt});
        default: return unchanged(instruction);
        }
    }

    Term unchanged(const Instruction& instruction) {
        std::array<Register, 3> operands{};
        bool varies = false;
        std::ranges::transform(instruction.operands(), operands.begin(), [&](Register operand) {
            varies = varies || terms_[operand].rest;
            return whole(terms_[operand]);
        });
        const Register result = builder_.apply(instruction.operation, operands[0], operands[1], operands[2]);
        if (instruction.operation == Operation::Sqrt) {
            squares_[result] = operands[0];
        }
        return varies ? Term{one_, result} : Term{result};
    }

    [[nodiscard]] bool isZero(const Term& term) const { return builder_.constantIn(term.factor) == 0.0; }

    Register whole(const Term& term) { return term.rest ? times(term.factor, *term.rest) : term.factor; }
    Term negated(const Term& term) { return {builder_.apply(Operation::Negate, term.factor), term.rest}; }

    Register times(Register a, Register b) {
        if (a == one_ || b == one_) {
            return a == one_ ? b : a;
        }
        const Register result = builder_.apply(Operation::Multiply, a, b);
        factors_[result] = {a, b};
        return result;
    }

    Term product(const Term& a, const Term& b) {
        if (isZero(a) || isZero(b)) {
            return {zero_};
        }
        const Register factor = times(a.factor, b.factor);
        return a.rest || b.rest ? Term{factor, times(a.rest.value_or(one_), b.rest.value_or(one_))}
                                : Term{factor};
    }

    /// Whether it is a square root, or a product of them such as length(x)^3.
    [[nodiscard]] bool isRoots(Register source, int depth = 4) const {
        const auto found = factors_.find(source);
        return squares_.contains(source) ||
               (depth > 0 && found != factors_.end() && isRoots(found->second.first, depth - 1) &&
                isRoots(found->second.second, depth - 1));
    }

    Register inverse(Register source) {
        if (squares_.contains(source)) {
            return builder_.apply(Operation::InverseSqrt, squares_.at(source));
        }
        if (!isRoots(source)) {
            return builder_.apply(Operation::Divide, one_, source);
        }
        const auto [left, right] = factors_.at(source);
        const Register first = inverse(left);
        return times(first, inverse(right));
    }

    Term sum(const Term& a, const Term& b) {
        if (isZero(a) || isZero(b)) {
            return isZero(a) ? b : a;
        }
        if (!a.rest && !b.rest) {
            return {builder_.apply(Operation::Add, a.factor, b.factor)};
        }
        if (a.rest && b.rest && a.factor == b.factor) {
            return {a.factor, plus(*a.rest, *b.rest)};
        }
        const Register left = whole(a);
        return {one_, plus(left, whole(b))};
    }

    /// The choice rests on the operands' form alone, so a force comes out alike at both ends of a step.
    Register plus(Register a, Register b) {
        if (!factors_.contains(b)) {
            std::swap(a, b);
        }
        const auto found = factors_.find(b);
        return found == factors_.end()
                   ? builder_.apply(Operation::Add, a, b)
                   : builder_.apply(Operation::MultiplyAdd, found->second.first, found->second.second, a);
    }

    ProgramBuilder builder_;
    Register zero_;
    Register one_;
    std::vector<Term> terms_; ///< By register of the old program.
    std::map<Register, std::pair<Register, Register>> factors_;
    std::map<Register, Register> squares_;
};

} // namespace

Program fuse(const Program& program, std::span<const double> parameters) {
    return Fuser().run(program, parameters);
}

} // namespace driftlab
