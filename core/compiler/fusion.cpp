#include "core/compiler/fusion.h"

#include "core/compiler/program_builder.h"

#include <QMap>

#include <algorithm>
#include <bit>
#include <numeric>

namespace driftlab {
namespace {

/// A product of things that no step changes. Its form is canonical, so equal factors end up in one register.
struct Factor {
    double constant = 1;
    QMap<Register, int> powers;

    bool operator==(const Factor&) const = default;
    [[nodiscard]] Factor times(const Factor& other, int sign = 1) const {
        Factor product{sign > 0 ? constant * other.constant : constant / other.constant, powers};
        for (const auto& [base, power] : other.powers.asKeyValueRange()) {
            product.powers[base] += sign * power;
        }
        product.powers.removeIf([](const auto& entry) { return entry.value() == 0; });
        return product;
    }
};

/// A value as a factor times up to two registers that change from step to step.
struct Summand {
    Factor factor;
    std::vector<Register> rest;
};
using Sum = std::vector<Summand>;

Sum negated(Sum sum) {
    for (Summand& term : sum) {
        term.factor.constant *= -1;
    }
    return sum;
}

/// Choices that save operations in some steps and cost them in others.
struct Strategy {
    /// Whether sums are opened up and regrouped. It makes Verlet's two formulas share their half kick.
    bool regroups = false;
    /// Which of two changing registers takes the factor first. It pays for one that all of a vector's
    /// components share.
    std::optional<std::size_t> scaled;
};

class Fuser {
public:
    explicit Fuser(Strategy strategy) : strategy_(strategy), one_(builder_.constant(1)) {}

    Program run(const Program& program, std::span<const double> parameters) {
        for (Register source = 0; source < input::count; ++source) {
            const bool isZero = source >= input::parameters &&
                                source - input::parameters < parameters.size() &&
                                parameters[source - input::parameters] == 0;
            values_.push_back(
                {source < input::h ? Summand{{}, {source}} : Summand{isZero ? Factor{0} : factorOf(source)}});
        }
        std::vector<int> uses(input::count + program.instructions.size());
        for (const Instruction& instruction : program.instructions) {
            for (const Register operand : instruction.operands()) {
                ++uses[operand];
            }
        }
        for (const Register output : program.outputs) {
            ++uses[output];
        }
        for (const Instruction& instruction : program.instructions) {
            // A sum that is read twice is worked out once.
            const Sum value = rewrite(instruction);
            const bool staysOpen = strategy_.regroups && uses[values_.size()] == 1 && value.size() < 8;
            values_.push_back(staysOpen ? value : Sum{closed(value)});
        }
        std::vector<Register> outputs(program.outputs.size());
        std::ranges::transform(program.outputs, outputs.begin(),
                               [this](Register output) { return whole(closed(values_[output])); });
        return builder_.finish(outputs, program.dimension);
    }

private:
    Sum rewrite(const Instruction& instruction) {
        Sum a = values_[instruction.a];
        const Sum b = values_[instruction.b];
        switch (instruction.operation) {
        case Operation::Constant:
            return {termOf(builder_.constant(std::bit_cast<double>(instruction.constantBits)))};
        case Operation::Negate: return negated(a);
        case Operation::Add: std::ranges::copy(b, std::back_inserter(a)); return a;
        case Operation::Subtract: std::ranges::copy(negated(b), std::back_inserter(a)); return a;
        case Operation::Multiply: return product(a, b);
        case Operation::Divide: {
            const Summand divisor = closed(b);
            return product(a,
                           {{Factor().times(divisor.factor, -1),
                             divisor.rest.empty() ? divisor.rest : std::vector{inverse(joined(divisor))}}});
        }
        default: return {unchanged(instruction)};
        }
    }

    Summand unchanged(const Instruction& instruction) {
        std::array<Register, 3> operands{};
        bool varies = false;
        std::ranges::transform(instruction.operands(), operands.begin(), [&](Register operand) {
            const Summand term = closed(values_[operand]);
            varies = varies || !term.rest.empty();
            return whole(term);
        });
        const Register result = builder_.apply(instruction.operation, operands[0], operands[1], operands[2]);
        if (instruction.operation == Operation::Sqrt) {
            squares_[result] = operands[0];
        }
        return varies ? Summand{{}, {result}} : termOf(result);
    }

    [[nodiscard]] Factor factorOf(Register source) const {
        const std::optional<double> constant = builder_.constantIn(source);
        return constant ? Factor{*constant} : Factor{1, {{source, 1}}};
    }

    [[nodiscard]] Summand termOf(Register steady) const { return {factorOf(steady)}; }

    Register registerOf(const Factor& factor) {
        Register result = builder_.constant(factor.constant);
        for (const auto& [base, power] : factor.powers.asKeyValueRange()) {
            for (int left = std::abs(power); left > 0; --left) {
                result = power > 0 ? times(result, base) : builder_.apply(Operation::Divide, result, base);
            }
        }
        return result;
    }

    Register joined(const Summand& term) {
        return term.rest.size() == 2 ? times(term.rest[0], term.rest[1]) : term.rest[0];
    }

    Register whole(const Summand& term) {
        const Register factor = registerOf(term.factor);
        if (term.rest.size() == 2 && strategy_.scaled) {
            return times(times(factor, term.rest[*strategy_.scaled]), term.rest[1 - *strategy_.scaled]);
        }
        return term.rest.empty() ? factor : times(factor, joined(term));
    }

    Register times(Register a, Register b) {
        if (a == one_ || b == one_) {
            return a == one_ ? b : a;
        }
        const Register result = builder_.apply(Operation::Multiply, a, b);
        factors_[result] = {a, b};
        return result;
    }

    /// A factor is spread over an open sum.
    Sum product(Sum a, Sum b) {
        const auto isFactor = [](const Sum& sum) { return sum.size() == 1 && sum[0].rest.empty(); };
        if (isFactor(a)) {
            std::swap(a, b);
        }
        const Summand other = closed(b);
        a = isFactor(b) ? a : Sum{closed(a)};
        for (Summand& term : a) {
            if (term.factor.constant == 0 || other.factor.constant == 0) {
                term = {{0}};
                continue;
            }
            term.factor = term.factor.times(other.factor);
            if (std::ranges::any_of(term.factor.powers, [](int power) { return std::abs(power) > 4; })) {
                term.factor = factorOf(registerOf(term.factor));
            }
            if (!other.rest.empty()) {
                term.rest = term.rest.empty() ? other.rest : std::vector{joined(term), joined(other)};
            }
        }
        return a;
    }

    /// By Horner's rule, x + v h + a h² becomes x + (v + a h) h.
    Summand closed(Sum sum) {
        std::erase_if(sum, [](const Summand& term) { return term.factor.constant == 0; });
        if (sum.size() > 2 && sum[1].factor.powers.value(input::h) > 0 &&
            std::all_of(sum.begin() + 2, sum.end(), [&](const Summand& term) {
                return term.factor.powers.value(input::h) > sum[1].factor.powers.value(input::h);
            })) {
            const Factor step{1, {{input::h, sum[1].factor.powers.value(input::h)}}};
            const Sum inner = product({sum.begin() + 1, sum.end()}, {{Factor().times(step, -1)}});
            sum = {sum[0], product({closed(inner)}, {{step}})[0]};
        }
        return sum.empty()
                   ? Summand{{0}}
                   : std::accumulate(sum.begin() + 1, sum.end(), sum[0],
                                     [this](const Summand& a, const Summand& b) { return added(a, b); });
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

    Summand added(const Summand& a, const Summand& b) {
        if (!a.rest.empty() && !b.rest.empty() && a.factor == b.factor) {
            const Register left = joined(a);
            return {a.factor, {plus(left, joined(b))}};
        }
        const Register left = whole(a);
        return a.rest.empty() && b.rest.empty()
                   ? Summand{factorOf(builder_.apply(Operation::Add, left, whole(b)))}
                   : Summand{{}, {plus(left, whole(b))}};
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
    Strategy strategy_;
    Register one_;
    std::vector<Sum> values_; ///< By register of the old program.
    std::map<Register, std::pair<Register, Register>> factors_;
    std::map<Register, Register> squares_;
};

/// Of a step in the middle of a run.
int steadyCost(const Program& step) {
    const Reuse reuse = findReuse(step);
    int cost = 0;
    for (std::size_t i = step.invariantCount; i < step.instructions.size(); ++i) {
        cost += reuse.isFirstOnly[input::count + i] || reuse.isLastOnly[input::count + i]
                    ? 0
                    : weightOf(step.instructions[i].operation);
    }
    return cost;
}

} // namespace

Program fuse(const Program& program, std::span<const double> parameters) {
    if (program.hasLoops()) {
        return program;
    }
    std::vector<Program> candidates;
    for (const bool regroups : {false, true}) {
        for (const std::optional<std::size_t> scaled :
             std::initializer_list<std::optional<std::size_t>>{std::nullopt, 0, 1}) {
            candidates.push_back(Fuser({regroups, scaled}).run(program, parameters));
        }
    }
    return *std::ranges::min_element(candidates, {}, steadyCost);
}

} // namespace driftlab
