#pragma once

#include "core/rule/program.h"

#include <map>
#include <optional>

namespace driftlab {

/// Collects instructions, folding constants and sharing repeats. It never reorders arithmetic.
class ProgramBuilder {
public:
    Register constant(double value);
    Register apply(Operation operation, Register a, Register b = 0, Register c = 0);

    [[nodiscard]] std::optional<double> constantIn(Register source) const;
    /// Each counts by its weight, since a driver takes minutes to compile thousands of sines.
    [[nodiscard]] std::size_t operationCount() const { return operationCount_; }

    /// Keeps what the outputs need, with the instructions that no step changes first.
    [[nodiscard]] Program finish(const std::vector<Register>& outputs, int dimension) const;

private:
    [[nodiscard]] std::size_t size() const { return instructions_.size(); }
    Register add(const Instruction& instruction);

    std::vector<Instruction> instructions_;
    std::map<Instruction, Register> known_;
    std::size_t operationCount_ = 0;
};

} // namespace driftlab
