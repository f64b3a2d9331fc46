#include "core/models/bodies/force_law.h"
#include "core/compiler/derivative.h"
#include "core/compiler/lowering.h"
#include <bit>
#include <set>

namespace driftlab {

namespace {

/// A constant times powers of registers.
struct PowerProduct {
    double constant = 1;
    std::map<Register, double> powers;

    [[nodiscard]] PowerProduct times(const PowerProduct& other) const {
        PowerProduct product{constant * other.constant, powers};
        for (const auto& [base, power] : other.powers) {
            product.powers[base] += power;
        }
        std::erase_if(product.powers, [](const auto& entry) { return entry.second == 0; });
        return product;
    }
    [[nodiscard]] PowerProduct toThe(double exponent) const {
        PowerProduct result{std::pow(constant, exponent), powers};
        for (auto& entry : result.powers) {
            entry.second *= exponent;
        }
        return result;
    }
};

PowerProduct plain(Register base, double power = 1) {
    return {1, {{base, power}}};
}

/// Rewrites a potential in the square of the distance, with its products gathered. The slope of 1/sqrt(r^2 +
/// e^2) then comes out as the cube of one inverse root, as it would be written by hand.
class LawWriter {
public:
    explicit LawWriter(const Program& potential) {
        for (const Register source : programInputs()) {
            values_.push_back(plain(source, source == law::Square ? 0.5 : 1));
        }
        for (const Instruction& instruction : potential.instructions) {
            values_.push_back(rewrite(instruction));
        }
        energy_ = values_[potential.outputs[0]];
    }

    // The force on a body is 2 dU/d(r²) times the vector to the other.
    Program law() {
        PowerProduct scale{2 * energy_.constant, {{law::OwnMass, -1}}};
        PowerProduct rest;
        Value moving;
        for (const auto& [base, power] : energy_.powers) {
            PowerProduct& part =
                reads(base, {law::Square, law::OtherMass, law::Stiffness, law::RestLength}) ? rest : scale;
            part = part.times(plain(base, power));
            if (reads(base, {law::Square})) {
                moving.push_back(base);
            }
        }
        const double common = moving.empty() ? 1 : rest.powers.at(moving[0]);
        scale.constant *= common;
        Symbol weight(builder_, builder_.constant(0));
        for (const Register base : moving) {
            const Symbol slope = Derivative(builder_, {base}, {law::Square}).jacobian()[0][0];
            weight = weight + whole(rest.times({rest.powers.at(base) / common, {{base, -1}}})) * slope;
        }
        return builder_.finish(valueOf({whole(scale), weight, whole(energy_)}), 1);
    }

private:
    PowerProduct rewrite(const Instruction& instruction) {
        const PowerProduct a = values_[instruction.a];
        const PowerProduct b = values_[instruction.b];
        switch (instruction.operation) {
        case Operation::Constant: return {std::bit_cast<double>(instruction.constantBits)};
        case Operation::Negate: return a.times({-1});
        case Operation::Multiply: return product(a, b);
        case Operation::Divide: return product(a, b.toThe(-1));
        case Operation::Sqrt: return raised(a, 0.5);
        case Operation::Power:
            if (b.powers.empty()) {
                return raised(a, b.constant);
            }
            break;
        default: break;
        }
        std::array<Register, 3> operands{};
        std::ranges::transform(instruction.operands(), operands.begin(),
                               [this](Register operand) { return whole(values_[operand]).id(); });
        // With the steady part first, the square's own sum can start from it.
        if (instruction.operation == Operation::Add && operands[0] == law::Square) {
            std::swap(operands[0], operands[1]);
        }
        return plain(builder_.apply(instruction.operation, operands[0], operands[1], operands[2]));
    }

    /// High powers are not taken apart, since those of a small length would leave float32's range.
    PowerProduct product(const PowerProduct& a, const PowerProduct& b) {
        const PowerProduct gathered = a.times(b);
        const bool isHigh = std::ranges::any_of(gathered.powers,
                                                [](const auto& entry) { return std::abs(entry.second) > 3; });
        return isHigh ? plain(whole(a).id()).times(plain(whole(b).id())) : gathered;
    }

    /// Only the square itself is known not to be negative.
    PowerProduct raised(const PowerProduct& a, double exponent) {
        const bool isOfSquare = a.constant > 0 && a.powers.size() == 1 && a.powers.contains(law::Square);
        return isOfSquare ? a.toThe(exponent) : plain(whole(a).id(), exponent);
    }

    Symbol whole(const PowerProduct& value) {
        Symbol result(builder_, builder_.constant(value.constant));
        for (const auto& [id, power] : value.powers) {
            const Symbol base(builder_, id);
            const double halves = std::abs(2 * power);
            if (halves != std::floor(halves) || halves > 16) {
                result = result * base.apply(Operation::Power, power);
                continue;
            }
            const bool isRoot = power != std::floor(power);
            const Symbol factor =
                isRoot ? base.apply(power < 0 ? Operation::InverseSqrt : Operation::Sqrt) : base;
            Symbol repeated = factor;
            for (int left = static_cast<int>(isRoot ? halves : halves / 2); left > 1; --left) {
                repeated = repeated * factor;
            }
            result = power < 0 && !isRoot ? result / repeated : result * repeated;
        }
        return result;
    }

    [[nodiscard]] bool reads(Register result, const std::set<Register>& inputs) const {
        std::set<Register> open{result};
        while (!open.empty() && *open.rbegin() >= input::count) {
            const Register last = open.extract(*open.rbegin()).value();
            std::ranges::copy(builder_.instructionOf(last).operands(), std::inserter(open, open.end()));
        }
        return std::ranges::any_of(open, [&](Register source) { return inputs.contains(source); });
    }

    ProgramBuilder builder_;
    std::vector<PowerProduct> values_; ///< By register of the potential.
    PowerProduct energy_;
};

Register lowerPotential(ProgramBuilder& builder, const Expression& potential, const QStringList& parameters,
                        bool isOfLink) {
    Scope scope;
    for (qsizetype i = 0; i < parameters.size(); ++i) {
        scope[parameters[i]] = {static_cast<Register>(input::parameters + i)};
    }
    const QStringList names{"r", "m1", "m2", "k", "rest"};
    for (Register i = 0; i <= (isOfLink ? law::RestLength : law::OtherMass); ++i) {
        scope[names[i]] = {i};
    }
    const Dynamics none;
    return Lowering(builder, none, programInputs()).lowerScalar(potential, scope);
}

} // namespace

Program deriveLaw(const Expression& potential, const QStringList& parameters, bool isOfLink) {
    ProgramBuilder builder;
    return LawWriter(builder.finish({lowerPotential(builder, potential, parameters, isOfLink)}, 1)).law();
}

Program deriveTension(const Expression& potential, const QStringList& parameters) {
    ProgramBuilder builder;
    const auto slopeOf = [&](Register value) {
        return Derivative(builder, {value}, {law::Square}).jacobian()[0][0].id();
    };
    const Register tension = slopeOf(lowerPotential(builder, potential, parameters, true));
    return builder.finish({tension, slopeOf(tension)}, 1);
}

} // namespace driftlab
