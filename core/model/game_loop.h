#pragma once

#include "core/base/fixed_step_clock.h"
#include "core/model/step_range.h"

#include <QStringList>

#include <cstdint>

namespace driftlab {

/// A pane's simulated display and game loop in the clock laboratory. Times are in seconds.
struct LoopSetup {
    /// One step as long as the last frame took; fixed steps from an accumulator; the same with a clamp and a
    /// cap.
    enum class Kind : std::uint8_t { Variable, Fixed, Capped };

    Kind kind = Kind::Fixed;
    double displayRate = 60; ///< Hertz.
    double jitter = 0;       ///< The fraction of its length by which a frame may come early or late.
    std::uint32_t seed = 1;
    double stall = 0;    ///< Added once,
    double stallAt = 1;  ///< to the frame that is on screen at this time.
    double stepCost = 0; ///< Wall time that a step takes.
    double step = 1.0 / 120;
    double maxElapsed = 0.25; ///< 0 is no clamp.
    qint64 maxSteps = 8;
    bool keepsBacklog = false;
    bool interpolates = false;

    bool operator==(const LoopSetup&) const = default;

    /// The length of a step while the display keeps its rate.
    [[nodiscard]] double usualStep() const { return kind == Kind::Variable ? 1 / displayRate : step; }
    /// As files spell them, in the order of the enumeration.
    static QStringList kindIds() { return {"variable", "fixed", "capped"}; }
};

/// Decides when a simulated display shows its frames, and which steps each one takes. None of that depends on
/// the physics or on real time.
class GameLoop {
public:
    explicit GameLoop(const LoopSetup& setup);

    /// Whether another frame appears by this wall time.
    [[nodiscard]] bool isDue(double wallTime) const { return nextAt_ <= wallTime + 1e-9; }
    /// Goes on to that frame, and returns its steps, each divided into `substeps`. There may be none.
    StepRange showNext(int substeps);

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
