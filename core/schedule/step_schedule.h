#pragma once

#include "core/scene/scene.h"
#include "core/schedule/game_loop.h"

#include <QVarLengthArray>
#include <memory>

namespace driftlab {

/// The one source of which steps a pane takes, and when: even substeps, a huge step among them, or a game
/// loop. It is a value, and is saved with every checkpoint. Under error control each frame is one step, which
/// ErrorControl divides further. Frames count from the last restart.
class StepSchedule {
public:
    StepSchedule() = default;
    StepSchedule(const Scene& scene, std::size_t pane);

    /// Removes the next steps on the way to a frame, and returns them; nothing once it is there.
    std::optional<StepRange> next(qint64 frame);
    /// The furthest frame, up to `frame`, that is reached by nothing but the same number of equal steps in
    /// each frame.
    [[nodiscard]] qint64 evenUntil(qint64 frame) const;

    /// The first frame after this one at which the state jumps, or maxFrames.
    [[nodiscard]] qint64 jumpAfter(qint64 frame) const;
    /// The stretches of time that are simulated between two times on the timeline, each as one step. A huge
    /// step that lies between is one of them.
    [[nodiscard]] QVarLengthArray<StepRange, 3> stretchesBetween(double earlier, double later) const;

    [[nodiscard]] qint64 frame() const { return frame_; }
    /// How much time its steps have simulated.
    [[nodiscard]] double time() const { return loop_ ? loop_->simulatedTime() : timeOf(frame_); }
    /// What a pane's substeps divide: a frame, or a game loop's step while its display keeps its rate.
    [[nodiscard]] double usualInterval() const { return loop_ ? loop_->setup().usualStep() : frameLength_; }
    /// The same at its longest, but for a stall: jitter draws out the steps of a variable loop.
    [[nodiscard]] double longestInterval() const { return usualInterval() * (1 + jitter()); }
    /// The fraction by which the length of a step varies.
    [[nodiscard]] double jitter() const {
        return loop_ && loop_->setup().kind == LoopSetup::Kind::Variable ? loop_->setup().jitter : 0;
    }
    /// How many ranges a frame adds, on average. Even frames share one.
    [[nodiscard]] double rangesPerFrame() const {
        return loop_ ? frameLength_ * loop_->setup().displayRate : 0;
    }
    /// Whether a frame is the pane's substeps, so that a cursor can stand between them.
    [[nodiscard]] bool dividesFrames() const { return !loop_; }
    /// Whether every frame from here on has the same number of equal steps.
    [[nodiscard]] bool isEven() const { return !loop_ && !hugeStep_; }
    /// Null unless a game loop decides the steps.
    [[nodiscard]] const GameLoop* loop() const { return loop_.get(); }

private:
    [[nodiscard]] double timeOf(qint64 frame) const { return static_cast<double>(frame) * frameLength_; }

    double frameLength_ = 0;
    int substeps_ = 1;
    qint64 frame_ = 0;
    std::optional<HugeStep> hugeStep_; ///< Until it has been taken.
    std::shared_ptr<const GameLoop> loop_;
};

} // namespace driftlab
