#pragma once

#include "core/scene/loop_setup.h"
#include "core/schedule/fixed_step_clock.h"
#include "core/schedule/step_range.h"

#include <QStringList>

#include <cstdint>

namespace driftlab {

/// Decides when a simulated display shows its frames, and which steps each one takes. None of that depends on
/// the physics or on real time.
class GameLoop {
public:
    explicit GameLoop(const LoopSetup& setup);

    /// Whether another frame appears by this wall time.
    [[nodiscard]] bool isDue(double wallTime) const { return nextAt_ <= wallTime + 1e-9; }
    /// Goes on to that frame, and returns its steps, each divided into `substeps`. There may be none.
    StepRange showNext(int substeps);

    [[nodiscard]] const LoopSetup& setup() const { return setup_; }
    [[nodiscard]] qint64 steps() const { return steps_; }
    [[nodiscard]] qint64 stepsInFrame() const { return stepsInFrame_; }
    [[nodiscard]] double simulatedTime() const { return simulatedTime_; }
    /// How far the picture is from the state before the last step to the state after it.
    [[nodiscard]] double blend() const { return isInterpolated() ? clock_.fraction() : 1; }
    [[nodiscard]] bool isInterpolated() const {
        return setup_.interpolates && setup_.kind != LoopSetup::Kind::Variable;
    }
    /// The simulated time between the last two pictures, over the wall time between them. Smooth motion
    /// has 1.
    [[nodiscard]] double apparentSpeed() const { return apparentSpeed_; }
    /// What the accumulator holds, with the time since the frame appeared.
    [[nodiscard]] double owedAt(double wallTime) const {
        return clock_.owed() + qMax(wallTime - shownAt_, 0.0);
    }

private:
    [[nodiscard]] double pictureTime() const;
    void scheduleNext();

    LoopSetup setup_;
    FixedStepClock clock_;
    std::uint32_t frames_ = 0;
    double shownAt_ = 0;
    double length_ = 0; ///< Of the frame on screen.
    double nextAt_ = 0;
    qint64 steps_ = 0;
    qint64 stepsInFrame_ = 0;
    double simulatedTime_ = 0;
    double apparentSpeed_ = 1;
};

} // namespace driftlab
