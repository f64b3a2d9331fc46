#pragma once

#include "core/compiler/symbol.h"

#include <map>

namespace driftlab {

/// The exact derivatives of some registers by others, as further instructions. No loop may lie between the
/// two.
class Derivative {
public:
    Derivative(ProgramBuilder& builder, Value outputs, Value variables);

    /// A row for each output, and a column for each variable. What a body gathers from others is held fixed.
    [[nodiscard]] std::vector<Symbols> jacobian() const;
    /// The rate of each output when the variables of all bodies move at these rates.
    [[nodiscard]] Symbols along(const Symbols& rates) const;
    /// For each output, how far it can move if every variable, and every result on the way, is wrong by its
    /// own size. Rounding moves it by that times the precision's epsilon.
    [[nodiscard]] Symbols sensitivity() const;

private:
    /// The change of each register that depends on the variables.
    using Changes = std::map<Register, Symbol>;

    enum class Mode : std::uint8_t { Own, Coupled, Bound };

    [[nodiscard]] Symbols propagate(Changes changes, Mode mode) const;
    [[nodiscard]] Symbol changeOf(Register result, const Changes& changes, Mode mode) const;
    /// The change of a gathered result is gathered too, with a term that is the derivative of its own.
    [[nodiscard]] Symbol gatheredChange(const Instruction& gathered, const Changes& changes, Mode mode) const;

    ProgramBuilder& builder_;
    Value outputs_;
    Value variables_;
    Value between_; ///< The results on the way from the variables to the outputs, in order.
};

/// A program whose outputs are the sensitivities of another's, to the first `slots` of the state.
Program sensitivityOf(const Program& program, int slots);

} // namespace driftlab
