#pragma once

#include "core/compiler/program_builder.h"
#include <variant>

namespace driftlab {

/// A register of a program that is being built, with arithmetic, so that algorithms read as formulas. Terms
/// that are known to be 0 and factors of 1 are left out, which keeps a sparse matrix cheap.
class Symbol {
public:
    /// The other side of an operation may be a plain number.
    class Operand;

    Symbol(ProgramBuilder& builder, Register id) : builder_(&builder), id_(id) {}

    [[nodiscard]] Register id() const { return id_; }
    [[nodiscard]] ProgramBuilder& builder() const { return *builder_; }
    [[nodiscard]] bool is(double value) const { return builder_->constantIn(id_) == value; }
    /// Another, in the same program.
    [[nodiscard]] Symbol number(double value) const { return {*builder_, builder_->constant(value)}; }
    [[nodiscard]] Symbol apply(Operation operation) const {
        return {*builder_, builder_->apply(operation, id_)};
    }
    [[nodiscard]] Symbol apply(Operation operation, const Operand& other) const;

    Symbol operator-() const { return is(0) ? *this : apply(Operation::Negate); }
    Symbol operator+(const Operand& other) const;
    Symbol operator-(const Operand& other) const;
    Symbol operator*(const Operand& other) const;
    Symbol operator/(const Operand& other) const;

    /// A condition is 1 or 0. A comparison with NaN is not to be relied on, since a GPU may assume that there
    /// is none.
    Symbol operator<(const Operand& other) const;
    Symbol operator<=(const Operand& other) const;
    [[nodiscard]] Symbol equals(const Operand& other) const;
    Symbol operator!() const;
    Symbol operator&(const Operand& other) const;
    Symbol operator|(const Operand& other) const;
    [[nodiscard]] Symbol choose(const Operand& ifSo, const Operand& otherwise) const;

private:
    [[nodiscard]] Symbol symbolOf(const Operand& operand) const;

    ProgramBuilder* builder_;
    Register id_;
};

class Symbol::Operand : public std::variant<Symbol, double> {
public:
    using std::variant<Symbol, double>::variant;
};

using Symbols = std::vector<Symbol>;

Symbols symbolsOf(ProgramBuilder& builder, std::span<const Register> registers);
Value valueOf(const Symbols& symbols);
/// Adds a program, from this state and at this time and step, and returns its outputs.
Symbols stepFrom(ProgramBuilder& builder, const Program& program, const Symbols& state, const Symbol& t,
                 const Symbol& h);

/// The sums of up to three values over all bodies. With one body, they are the values.
Symbols totals(const Symbols& values);
/// Whether a condition holds for any body.
Symbol anyBody(const Symbol& condition);

inline Symbol absolute(const Symbol& a) {
    return a.apply(Operation::Abs);
}
inline Symbol roundOff(const Symbol& a) {
    return a.apply(Operation::RoundOff);
}
inline Symbol larger(const Symbol& a, const Symbol::Operand& b) {
    return (a < b).choose(b, a);
}
inline Symbol smaller(const Symbol& a, const Symbol::Operand& b) {
    return (a < b).choose(a, b);
}

} // namespace driftlab
