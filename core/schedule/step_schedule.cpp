#include "core/schedule/step_schedule.h"

#include <utility>

namespace driftlab {

StepSchedule::StepSchedule(const Scene& scene, std::size_t pane)
    : frameLength_(scene.frame), substeps_(scene.panes.at(pane).tolerance ? 1 : scene.panes[pane].substeps),
      hugeStep_(scene.hugeStep),
      loop_(scene.panes[pane].loop ? std::make_shared<const GameLoop>(*scene.panes[pane].loop) : nullptr) {}

qint64 StepSchedule::evenUntil(qint64 frame) const {
    return std::min(frame, loop_ ? frame_ : hugeStep_.value_or(HugeStep{frame + 1}).frame - 1);
}

qint64 StepSchedule::jumpAfter(qint64 frame) const {
    return hugeStep_ && hugeStep_->frame > frame ? hugeStep_->frame : maxFrames;
}

QVarLengthArray<StepRange, 3> StepSchedule::stretchesBetween(double earlier, double later) const {
    const auto stretch = [](double start, double length) {
        return StepRange{.interval = length, .steps = 1, .startTime = start};
    };
    const double margin = 1e-5 * frameLength_;
    const double jump = hugeStep_ ? timeOf(hugeStep_->frame) : -1;
    if (!hugeStep_ || earlier >= jump - margin || later <= jump - margin) {
        return {stretch(earlier, later - earlier)};
    }
    return {stretch(earlier, jump - earlier), stretch(jump, hugeStep_->length),
            stretch(jump, std::max(later - jump, 0.0))};
}

std::optional<StepRange> StepSchedule::next(qint64 frame) {
    Q_ASSERT(frame >= frame_);
    if (loop_) {
        frame_ = frame;
        if (!loop_->isDue(timeOf(frame))) {
            return std::nullopt;
        }
        const auto later = std::make_shared<GameLoop>(*loop_);
        loop_ = later;
        return later->showNext(substeps_);
    }
    if (hugeStep_ && hugeStep_->frame == frame_) {
        return StepRange{
            .interval = std::exchange(hugeStep_, std::nullopt)->length, .steps = 1, .startTime = time()};
    }
    if (frame == frame_) {
        return std::nullopt;
    }
    const qint64 first = std::exchange(frame_, hugeStep_ ? std::min(frame, hugeStep_->frame) : frame);
    return StepRange{frameLength_, substeps_, first * substeps_, (frame_ - first) * substeps_};
}

} // namespace driftlab
