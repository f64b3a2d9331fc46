#include "core/schedule/fixed_step_clock.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

FixedStepClock::Tick FixedStepClock::advance(double elapsedSeconds) {
    const double elapsed = std::max(elapsedSeconds, 0.0);
    const double counted = std::min(elapsed, settings_.maxElapsed.value_or(elapsed));
    accumulator_ += counted / settings_.step;
    // Without the allowance, round-off would make some steps one tick late.
    const auto due = static_cast<qint64>(std::floor(accumulator_ + 1e-9));
    const qint64 steps = std::min(due, settings_.maxSteps.value_or(due));
    const qint64 settled = settings_.keepsBacklog ? steps : due;
    accumulator_ = std::max(accumulator_ - static_cast<double>(settled), 0.0);
    return {steps, elapsed - counted + static_cast<double>(settled - steps) * settings_.step};
}

} // namespace driftlab
