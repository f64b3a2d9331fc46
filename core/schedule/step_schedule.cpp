#include "core/schedule/step_schedule.h"

namespace driftlab {

Schedule::Schedule(const Scene& scene, std::size_t pane)
    : scene_(&scene), substeps_(scene.panes[pane].substeps), hugeStep_(scene.hugeStep) {
    if (scene.isClockLab) {
        loop_.emplace(scene.panes[pane].loop);
    }
}

std::optional<StepRange> Schedule::next(qint64 frame) {
    if (loop_) {
        return loop_->isDue(scene_->timeOf(frame)) ? std::optional(loop_->showNext(substeps_)) : std::nullopt;
    }
    if (hugeStep_ && hugeStep_->frame == frame_) {
        return StepRange{.interval = std::exchange(hugeStep_, std::nullopt)->length,
                         .steps = 1,
                         .startTime = scene_->timeOf(frame_)};
    }
    if (frame == frame_) {
        return std::nullopt;
    }
    const qint64 first = std::exchange(frame_, hugeStep_ ? std::min(frame, hugeStep_->frame) : frame);
    return StepRange{scene_->frame, substeps_, first * substeps_, (frame_ - first) * substeps_};
}

} // namespace driftlab
