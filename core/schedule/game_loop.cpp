#include "core/schedule/game_loop.h"

#include "core/base/counter_rng.h"

namespace driftlab {
namespace {

ClockSettings clockOf(const LoopSetup& setup) {
    const bool isCapped = setup.kind == LoopSetup::Kind::Capped;
    return {.step = setup.step,
            .maxElapsed = isCapped && setup.maxElapsed > 0 ? std::optional(setup.maxElapsed) : std::nullopt,
            .maxSteps = isCapped ? std::optional(setup.maxSteps) : std::nullopt,
            .keepsBacklog = setup.keepsBacklog};
}

} // namespace

GameLoop::GameLoop(const LoopSetup& setup) : setup_(setup), clock_(clockOf(setup)) {
    scheduleNext();
}

StepRange GameLoop::showNext(int substeps) {
    const double before = pictureTime();
    StepRange range{.interval = length_, .substeps = substeps, .startTime = simulatedTime_};
    if (setup_.kind == LoopSetup::Kind::Variable) {
        stepsInFrame_ = 1;
        simulatedTime_ += length_;
    } else {
        range = {.interval = setup_.step, .substeps = substeps, .firstStep = steps_ * substeps};
        stepsInFrame_ = clock_.advance(length_).steps;
        simulatedTime_ = static_cast<double>(steps_ + stepsInFrame_) * setup_.step;
    }
    range.steps = stepsInFrame_ * substeps;
    steps_ += stepsInFrame_;
    apparentSpeed_ = (pictureTime() - before) / length_;
    shownAt_ = nextAt_;
    scheduleNext();
    return range;
}

double GameLoop::pictureTime() const {
    return std::max(simulatedTime_ - (1 - blend()) * setup_.step, 0.0);
}

// A frame stays on screen for the display's own period, or for as long as its steps cost if that is longer.
void GameLoop::scheduleNext() {
    const double period =
        (1 + setup_.jitter * CounterRng(setup_.seed, frames_++).signedFraction()) / setup_.displayRate;
    length_ = std::max(period, static_cast<double>(stepsInFrame_) * setup_.stepCost);
    if (const double stallAt = setup_.stallAt + 1e-9; shownAt_ <= stallAt && stallAt < shownAt_ + length_) {
        length_ += setup_.stall;
    }
    nextAt_ = shownAt_ + length_;
}

} // namespace driftlab
