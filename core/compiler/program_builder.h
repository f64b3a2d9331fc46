#pragma once

#include "core/compiler/program.h"

#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <span>

namespace driftlab {

/// The registers of a scalar (one), a vector (one for each dimension) or a whole state.
using Value = std::vector<Register>;

/// Each input of a Program, as it is.
inline Value programInputs() {
    Value inputs(input::count);
    std::iota(inputs.begin(), inputs.end(), 0);
    return inputs;
}

/// Of a Gather among some instructions.
Value argumentsOf(std::span<const Instruction> instructions, Register gather);

/// Collects instructions, folding constants and sharing repeats. It never reorders arithmetic.
class ProgramBuilder {
public:
    Register constant(double value);
    Register apply(Operation operation, Register a, Register b = 0, Register c = 0);

    /// Adds a whole program, with these registers for its inputs, and returns its outputs.
    Value splice(const Program& program, const Value& inputs);

    /// Makes it a program for each of these bodies. A program that is added brings its own.
    void setCoupling(std::shared_ptr<const Coupling> coupling) { coupling_ = std::move(coupling); }
    [[nodiscard]] bool isCoupled() const { return coupling_ != nullptr; }
    Value gather(const Term& term, const Value& arguments);
    /// Both are of a Gather.
    [[nodiscard]] const Term& termOf(Register gather) const {
        return terms_.at(instructionOf(gather).constantBits);
    }
    [[nodiscard]] Value argumentsOf(Register gather) const {
        return driftlab::argumentsOf(instructions_, gather);
    }

    struct Round {
        Value next;
        Register goesOn = 0;
    };
    struct LoopEnd {
        Value values;
        Register rounds = 0;
        /// A loop over constants is run at once. These are then its variables after each round.
        std::vector<std::vector<double>> history;
    };
    /// Repeats `body` on variables that start as `first`: once, and then while it goes on, up to
    /// `mostRounds`. What the body makes must not be used after it.
    LoopEnd loop(const Value& first, int mostRounds, const std::function<Round(const Value&)>& body);

    [[nodiscard]] std::optional<double> constantIn(Register source) const;
    /// Of a register that is not an input.
    [[nodiscard]] const Instruction& instructionOf(Register result) const {
        return instructions_.at(result - input::count);
    }
    /// Each counts by its weight, since a driver takes minutes to compile thousands of sines.
    [[nodiscard]] std::size_t operationCount() const { return operationCount_; }

    /// Keeps what the outputs need, with the instructions that no step changes first.
    [[nodiscard]] Program finish(const std::vector<Register>& outputs, int dimension) const;

private:
    [[nodiscard]] std::size_t size() const { return instructions_.size(); }
    Register add(const Instruction& instruction);
    Register addToLoop(const Instruction& instruction);
    std::uint64_t indexOf(const Term& term);
    /// The history of the last loop. Nothing if it reads more than constants.
    [[nodiscard]] std::optional<std::vector<std::vector<double>>> runLoop(const Value& variables) const;

    std::vector<Instruction> instructions_;
    std::map<Instruction, Register> known_;
    std::size_t operationCount_ = 0;
    std::shared_ptr<const Coupling> coupling_;
    std::vector<Term> terms_;
};

} // namespace driftlab
