#pragma once

#include "core/scene/scene.h"
#include "core/schedule/game_loop.h"

namespace driftlab {

/// The steps that take one pane from frame to frame, whatever sets them: substeps, a huge step or a game
/// loop.
class Schedule {
public:
    /// The scene must outlive it.
    Schedule(const Scene& scene, std::size_t pane);

    /// The next range on the way to a frame; nothing once it is there.
    std::optional<StepRange> next(qint64 frame);

    [[nodiscard]] double simulatedTime() const {
        return loop_ ? loop_->simulatedTime() : scene_->timeOf(frame_);
    }

private:
    const Scene* scene_;
    int substeps_;
    std::optional<GameLoop> loop_;
    qint64 frame_ = 0;
    std::optional<HugeStep> hugeStep_; ///< Until it has been taken.
};

} // namespace driftlab
