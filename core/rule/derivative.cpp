#include "core/rule/derivative.h"

#include <QtGlobal>
#include <set>

namespace driftlab {
namespace {

/// Of a result by its first operand, or else by its second. Where a root has an infinite slope, it is taken
/// as 0, which is right for the usual `length(v)*v`.
Symbol partial(ProgramBuilder& builder, const Instruction& instruction, const Symbol& result, bool byFirst) {
    const Symbol a(builder, instruction.a);
    const Symbol b(builder, instruction.b);
    const Symbol one = a.number(1);
    switch (instruction.operation) {
    case Operation::Negate: return -one;
    case Operation::Abs: return (a < 0.0).choose(-one, one);
    case Operation::Sqrt: return a.equals(0.0).choose(0.0, a.number(0.5) / result);
    case Operation::Sin: return a.apply(Operation::Cos);
    case Operation::Cos: return -a.apply(Operation::Sin);
    case Operation::Acos:
        return (absolute(a) < one).choose(-one / ((one - a) * (one + a)).apply(Operation::Sqrt), 0.0);
    case Operation::Atan: return one / (one + a * a);
    case Operation::Exp: return result;
    case Operation::Log: return one / a;
    case Operation::Add: return one;
    case Operation::Subtract: return byFirst ? one : -one;
    case Operation::Multiply: return byFirst ? b : a;
    case Operation::Divide: return byFirst ? one / b : -result / b;
    case Operation::Power:
        return a.equals(0.0).choose(byFirst ? b.equals(one) : a.number(0),
                                    result * (byFirst ? b / a : absolute(a).apply(Operation::Log)));
    default:
        Q_ASSERT(instruction.operation == Operation::Floor ||
                 (instruction.operation >= Operation::Less && instruction.operation <= Operation::Equal));
        return a.number(0);
    }
}

} // namespace

Derivative::Derivative(ProgramBuilder& builder, Value outputs, Value variables)
    : builder_(builder), outputs_(std::move(outputs)), variables_(std::move(variables)) {
    const Register first = std::max(std::ranges::min(variables_), input::count);
    std::set<Register> needed(outputs_.begin(), outputs_.end());
    for (Register result = std::ranges::max(outputs_); result >= first; --result) {
        if (needed.contains(result) && std::ranges::count(variables_, result) == 0) {
            between_.push_back(result);
            std::ranges::copy(builder.instructionOf(result).operands(), std::inserter(needed, needed.end()));
        }
    }
    std::ranges::reverse(between_);
}

std::vector<Symbols> Derivative::jacobian() const {
    std::vector<Symbols> rows(outputs_.size());
    for (const Register variable : variables_) {
        const Symbols column = propagate({{variable, Symbol(builder_, builder_.constant(1))}}, false);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].push_back(column[row]);
        }
    }
    return rows;
}

Symbols Derivative::sensitivity() const {
    Changes changes;
    for (const Register variable : variables_) {
        changes.emplace(variable, absolute({builder_, variable}));
    }
    return propagate(changes, true);
}

Symbols Derivative::propagate(Changes changes, bool isBound) const {
    const Symbol zero(builder_, builder_.constant(0));
    const auto changeOf = [&](Register source) {
        return changes.contains(source) ? changes.at(source) : zero;
    };
    for (const Register result : between_) {
        // A copy, since the builder grows.
        const Instruction instruction = builder_.instructionOf(result);
        const Value operands = instruction.operands();
        Symbol change = zero;
        if (instruction.operation == Operation::Select) {
            change = Symbol(builder_, instruction.a).choose(changeOf(instruction.b), changeOf(instruction.c));
        }
        for (std::size_t i = 0; i < operands.size() && instruction.operation != Operation::Select; ++i) {
            if (!changeOf(operands[i]).is(0)) {
                const Symbol slope = partial(builder_, instruction, {builder_, result}, i == 0);
                change = change + (isBound ? absolute(slope) : slope) * changeOf(operands[i]);
            }
        }
        changes.emplace(result, isBound && !change.is(0) ? change + absolute({builder_, result}) : change);
    }
    Symbols result;
    std::ranges::transform(outputs_, std::back_inserter(result), changeOf);
    return result;
}

} // namespace driftlab
