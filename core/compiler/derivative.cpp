#include "core/compiler/derivative.h"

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
    case Operation::InverseSqrt: return result * result * result * -0.5;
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
        const Symbols column = propagate({{variable, Symbol(builder_, builder_.constant(1))}}, Mode::Own);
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
    return propagate(changes, Mode::Bound);
}

Symbols Derivative::along(const Symbols& rates) const {
    Changes changes;
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        changes.emplace(variables_[i], rates.at(i));
    }
    return propagate(changes, Mode::Coupled);
}

Symbols Derivative::propagate(Changes changes, Mode mode) const {
    for (const Register result : between_) {
        if (const Symbol change = changeOf(result, changes, mode); !change.is(0)) {
            changes.emplace(result, mode == Mode::Bound ? change + absolute({builder_, result}) : change);
        }
    }
    Symbols rates;
    for (const Register output : outputs_) {
        rates.push_back(changes.contains(output) ? changes.at(output)
                                                 : Symbol(builder_, builder_.constant(0)));
    }
    return rates;
}

Symbol Derivative::changeOf(Register result, const Changes& changes, Mode mode) const {
    const Symbol zero(builder_, builder_.constant(0));
    const auto known = [&](Register source) { return changes.contains(source) ? changes.at(source) : zero; };
    // A copy, since the builder grows.
    const Instruction instruction = builder_.instructionOf(result);
    switch (instruction.operation) {
    case Operation::Select:
        return Symbol(builder_, instruction.a).choose(known(instruction.b), known(instruction.c));
    case Operation::Gathered: return mode == Mode::Own ? zero : gatheredChange(instruction, changes, mode);
    case Operation::Argument:
    case Operation::Gather: return zero;
    default: break;
    }
    const Value operands = instruction.operands();
    Symbol change = zero;
    for (std::size_t i = 0; i < operands.size(); ++i) {
        if (!known(operands[i]).is(0)) {
            const Symbol slope = partial(builder_, instruction, {builder_, result}, i == 0);
            change = change + (mode == Mode::Bound ? absolute(slope) : slope) * known(operands[i]);
        }
    }
    return change;
}

Symbol Derivative::gatheredChange(const Instruction& gathered, const Changes& changes, Mode mode) const {
    Term term = builder_.termOf(gathered.a);
    Value arguments = builder_.argumentsOf(gathered.a);
    const int count = term.arguments;
    Value moving;
    for (int i = 0; i < count; ++i) {
        if (changes.contains(arguments[i])) {
            moving.push_back(i);
            arguments.push_back(changes.at(arguments[i]).id());
        }
    }
    if (moving.empty()) {
        return {builder_, builder_.constant(0)};
    }
    Q_ASSERT(term.kind == Term::Kind::Pairs || term.kind == Term::Kind::Links);
    term.arguments = static_cast<int>(arguments.size());
    term.weight = {};
    ProgramBuilder builder;
    Value inputs = programInputs();
    std::iota(&inputs[Term::Own + count], &inputs[Term::Own + 2 * count], Term::Own + term.arguments);
    Value variables;
    Changes seeds;
    for (const Register first : {Register{Term::Own}, static_cast<Register>(Term::Own + term.arguments)}) {
        for (Register i = 0; i < moving.size(); ++i) {
            seeds.emplace(variables.emplace_back(first + moving[i]), Symbol(builder, first + count + i));
        }
    }
    const Derivative inner(builder, builder.splice(term.each, inputs), variables);
    term.each = builder.finish(valueOf(inner.propagate(seeds, mode)), term.each.dimension);
    return {builder_, builder_.gather(term, arguments).at(gathered.constantBits)};
}

Program sensitivityOf(const Program& program, int slots) {
    ProgramBuilder builder;
    const Value inputs = programInputs();
    const Derivative derivative(builder, builder.splice(program, inputs),
                                {inputs.begin(), inputs.begin() + slots});
    return builder.finish(valueOf(derivative.sensitivity()), program.dimension);
}

} // namespace driftlab
