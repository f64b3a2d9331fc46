#pragma once

#include "core/compiler/compiler.h"
#include "core/compiler/interpreter.h"

namespace driftlab {

/// Runs a method on the CPU in float64, for analyses. The method must outlive it.
class MethodRunner {
public:
    MethodRunner(const CompiledMethod& method, std::span<const double> parameters, double h = 0)
        : layout_(&method.layout), start_(method.start, parameters, h), step_(method.advance, parameters, h),
          h_(h) {}

    void configure(std::span<const double> parameters, double h) {
        start_.configure(parameters, h);
        step_.configure(parameters, h);
        h_ = h;
    }

    StateVector start(const State& state, double t) {
        return start_.step(Layout::vectorOf(state, layout_->dimension()), t);
    }
    StateVector step(const StateVector& state, double t) { return step_.step(state, t); }
    /// From a start at the time `t`.
    State run(const State& from, double t, int steps) {
        StateVector state = start(from, t);
        for (int i = 0; i < steps; ++i) {
            state = step(state, t + i * h_);
        }
        return layout_->motionOf(state);
    }

    [[nodiscard]] const Layout& layout() const { return *layout_; }
    [[nodiscard]] double h() const { return h_; }

private:
    const Layout* layout_;
    Interpreter<double> start_;
    Interpreter<double> step_;
    double h_;
};

} // namespace driftlab
