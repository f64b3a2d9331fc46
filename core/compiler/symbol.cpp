#include "core/compiler/symbol.h"

namespace driftlab {

Symbol Symbol::symbolOf(const Operand& operand) const {
    return operand.index() == 0 ? std::get<Symbol>(operand) : number(std::get<double>(operand));
}

Symbol Symbol::apply(Operation operation, const Operand& other) const {
    return {*builder_, builder_->apply(operation, id_, symbolOf(other).id_)};
}

Symbol Symbol::operator+(const Operand& other) const {
    if (is(0) || symbolOf(other).is(0)) {
        return is(0) ? symbolOf(other) : *this;
    }
    return apply(Operation::Add, other);
}

Symbol Symbol::operator-(const Operand& other) const {
    if (is(0) || symbolOf(other).is(0)) {
        return is(0) ? -symbolOf(other) : *this;
    }
    return apply(Operation::Subtract, other);
}

Symbol Symbol::operator*(const Operand& other) const {
    const Symbol factor = symbolOf(other);
    if (is(0) || factor.is(1)) {
        return *this;
    }
    return is(1) || factor.is(0) ? factor : apply(Operation::Multiply, factor);
}

Symbol Symbol::operator/(const Operand& other) const {
    return is(0) || symbolOf(other).is(1) ? *this : apply(Operation::Divide, other);
}

Symbol Symbol::operator<(const Operand& other) const {
    return apply(Operation::Less, other);
}

Symbol Symbol::operator<=(const Operand& other) const {
    return apply(Operation::LessOrEqual, other);
}

Symbol Symbol::equals(const Operand& other) const {
    return apply(Operation::Equal, other);
}

Symbol Symbol::operator!() const {
    return number(1) - *this;
}

Symbol Symbol::operator&(const Operand& other) const {
    return *this * other;
}

Symbol Symbol::operator|(const Operand& other) const {
    return symbolOf(other).is(0) ? *this : choose(1.0, other);
}

Symbol Symbol::choose(const Operand& ifSo, const Operand& otherwise) const {
    const Symbol first = symbolOf(ifSo);
    const Symbol second = symbolOf(otherwise);
    if (builder_->constantIn(id_) || first.id_ == second.id_) {
        return is(0) ? second : first;
    }
    return {*builder_, builder_->apply(Operation::Select, id_, first.id_, second.id_)};
}

Symbols symbolsOf(ProgramBuilder& builder, std::span<const Register> registers) {
    Symbols symbols;
    for (const Register source : registers) {
        symbols.emplace_back(builder, source);
    }
    return symbols;
}

Value valueOf(const Symbols& symbols) {
    Value value(symbols.size());
    std::ranges::transform(symbols, value.begin(), &Symbol::id);
    return value;
}

Symbols totals(const Symbols& values) {
    ProgramBuilder& builder = values.at(0).builder();
    const auto count = static_cast<int>(values.size());
    return builder.isCoupled()
               ? symbolsOf(builder, builder.gather({Term::Kind::Total, count, count}, valueOf(values)))
               : values;
}

Symbol anyBody(const Symbol& condition) {
    return condition.builder().isCoupled() ? condition.number(0) < totals({condition})[0] : condition;
}

Symbols stepFrom(ProgramBuilder& builder, const Program& program, const Symbols& state, const Symbol& t,
                 const Symbol& h) {
    Value inputs = programInputs();
    std::ranges::copy(valueOf(state), inputs.begin() + input::state);
    inputs[input::t] = t.id();
    inputs[input::h] = h.id();
    return symbolsOf(builder, builder.splice(program, inputs));
}

} // namespace driftlab
