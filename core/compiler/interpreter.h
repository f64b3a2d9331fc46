#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/program.h"

#include "core/compiler/coupling.h"
#include <algorithm>
#include <bit>
#include <span>

namespace driftlab {

/// Runs a Program on the CPU, rounding every operation to `Real`. The program must outlive it.
template <typename Real>
class Interpreter {
public:
    Interpreter(const Program& program, std::span<const double> parameters, double h = 0)
        : program_(&program), registers_(input::count + program.instructions.size()) {
        for (std::size_t i = 0; i < program.invariantCount; ++i) {
            registers_[input::count + i] =
                static_cast<Real>(std::bit_cast<double>(program.instructions[i].constantBits));
        }
        configure(parameters, h);
    }

    void configure(std::span<const double> parameters, double h) {
        Q_ASSERT(parameters.size() <= maxParameters);
        if (program_->coupling) {
            if (!coupling_ || !std::ranges::equal(parameters, parameters_)) {
                parameters_.assign(parameters.begin(), parameters.end());
                coupling_ =
                    program_->coupling->runnerOf(*program_, parameters, sizeof(Real) == sizeof(float));
            }
            h_ = h;
            return;
        }
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            registers_[input::parameters + i] = static_cast<Real>(parameters[i]);
        }
        registers_[input::h] = static_cast<Real>(h);
        for (std::size_t i = 0; i < program_->invariantCount; ++i) {
            if (program_->instructions[i].operation != Operation::Constant) {
                execute(i);
            }
        }
    }

    void run(const StateVector& state, double t) {
        if (coupling_) {
            coupling_->run(state, outputs_, t, h_, poll);
            return;
        }
        Q_ASSERT(state.size() <= maxStateSize);
        std::ranges::transform(state, &registers_[input::state],
                               [](double value) { return static_cast<Real>(value); });
        registers_[input::t] = static_cast<Real>(t);
        const std::size_t end = program_->instructions.size();
        for (std::size_t i = program_->invariantCount; i < end; ++i) {
            const Instruction& instruction = program_->instructions[i];
            if (instruction.operation < Operation::Assign) {
                execute(i);
            } else if (instruction.operation == Operation::Assign) {
                registers_[instruction.a] = registers_[instruction.b];
            } else if (registers_[instruction.a] != 0) {
                i = instruction.c - input::count;
            }
        }
    }

    [[nodiscard]] Real valueOf(std::size_t source) const { return registers_[source]; }
    [[nodiscard]] double output(std::size_t index) const {
        return coupling_ ? outputs_[static_cast<qsizetype>(index)] : registers_[program_->outputs[index]];
    }

    /// The outputs. For the program of a step, that is the next state.
    StateVector step(const StateVector& state, double t) {
        StateVector next;
        stepInto(next, state, t);
        return next;
    }

    /// The same, into memory that is there already. Getting it anew would take a third of a large cloth's
    /// step.
    void stepInto(StateVector& next, const StateVector& state, double t) {
        if (coupling_) {
            coupling_->run(state, next, t, h_, poll);
            return;
        }
        run(state, t);
        next.resize(std::ssize(program_->outputs));
        std::ranges::transform(program_->outputs, next.begin(),
                               [this](Register source) { return registers_[source]; });
    }

    /// The same, for a program that reads only the motion. One without a coupling reads the first element's.
    void run(const State& state, double t) {
        if (coupling_ || state.rest.size() + qsizetype{2} * program_->dimension <= maxStateSize) {
            run(Layout::vectorOf(state, program_->dimension), t);
        } else {
            run(Layout::vectorOf({state.x, state.v}, program_->dimension), t);
        }
    }
    State step(const State& state, double t) {
        return Layout::motionIn(step(Layout::vectorOf(state, program_->dimension), t), program_->dimension,
                                state.rest.size());
    }

    /// Called during a long run on many bodies. It may throw.
    std::function<void()> poll;

private:
    void execute(std::size_t index) {
        const Instruction& instruction = program_->instructions[index];
        registers_[input::count + index] = evaluate(instruction.operation, registers_[instruction.a],
                                                    registers_[instruction.b], registers_[instruction.c]);
    }

    const Program* program_;
    std::vector<Real> registers_;

    // Only for a program on several bodies.
    std::shared_ptr<CoupledRunner> coupling_;
    std::vector<double> parameters_;
    double h_ = 0;
    StateVector outputs_;
};

// Otherwise the linker could take the copy from a file that is optimised less.
extern template class Interpreter<float>;
extern template class Interpreter<double>;

} // namespace driftlab
