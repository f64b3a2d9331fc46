#include "core/compute/stepper.h"

namespace driftlab {
namespace {

/// Takes each pane that has not diverged through a range of its own, and adds that to its result.
template <typename RangeOf>
void extend(const Stepper& stepper, std::vector<TrajectoryResult>& results, const RangeOf& rangeOf,
            std::optional<Stepper::Record> record) {
    std::vector<TrajectoryJob> trajectories;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Pane& pane = stepper.experiment->panes()[i];
        const int spacing = record == Stepper::Record::Frames ? pane.substeps : 1;
        trajectories.push_back({.program = &pane.compiled.step,
                                .parameters = stepper.experiment->parameters(),
                                .precision = stepper.precision,
                                .start = results[i].end,
                                .range = results[i].diverged ? StepRange() : rangeOf(i),
                                .recordEvery = record ? spacing : 0});
    }
    const std::vector<TrajectoryResult> done = stepper.device->run(trajectories, stepper.isCancelled);
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i].append(done[i]);
    }
}

} // namespace

std::vector<TrajectoryResult> Stepper::run(std::span<const std::optional<State>> starts, qint64 firstFrame,
                                           qint64 frames, Record record) const {
    const Scene& scene = experiment->scene();
    std::vector<TrajectoryResult> results(starts.size());
    std::ranges::transform(starts, results.begin(), [](const std::optional<State>& start) {
        return TrajectoryResult{.end = start.value_or(State()), .diverged = !start};
    });
    const auto runBetween = [&](qint64 from, qint64 to) {
        extend(
            *this, results,
            [&](std::size_t pane) {
                const int substeps = scene.panes[pane].substeps;
                return StepRange{scene.frame, substeps, from * substeps, (to - from) * substeps};
            },
            record);
    };
    const qint64 lastFrame = firstFrame + frames;
    if (scene.hugeStep && scene.hugeStep->frame > firstFrame && scene.hugeStep->frame <= lastFrame) {
        runBetween(firstFrame, scene.hugeStep->frame);
        for (TrajectoryResult& result : results) {
            // That frame's record is the state after the huge step.
            result.records.resize(result.records.size() - (result.diverged ? 0 : 1));
        }
        extend(
            *this, results,
            [&](std::size_t) {
                return StepRange{.interval = scene.hugeStep->length,
                                 .steps = 1,
                                 .startTime = scene.timeOf(scene.hugeStep->frame)};
            },
            Record::Steps);
        firstFrame = scene.hugeStep->frame;
    }
    runBetween(firstFrame, lastFrame);
    return results;
}

void Stepper::runLoops(std::span<LoopedBody> bodies, double wallTime) const {
    while (std::ranges::any_of(bodies, [&](const LoopedBody& body) { return body.loop.isDue(wallTime); })) {
        if (isCancelled && isCancelled()) {
            throw Cancelled();
        }
        std::vector<StepRange> ranges;
        std::vector<TrajectoryResult> results;
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            GameLoop& loop = bodies[i].loop;
            ranges.push_back(loop.isDue(wallTime) ? loop.showNext(experiment->panes()[i].substeps)
                                                  : StepRange());
            results.push_back({.end = bodies[i].state, .diverged = bodies[i].hasDiverged});
        }
        // An interpolating loop also needs the state before its last step.
        extend(
            *this, results,
            [&](std::size_t i) {
                return ranges[i].take(bodies[i].loop.isInterpolated()
                                          ? std::max<qint64>(ranges[i].steps - ranges[i].substeps, 0)
                                          : 0);
            },
            std::nullopt);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            bodies[i].before = ranges[i].steps > 0 ? results[i].end : bodies[i].before;
        }
        extend(*this, results, [&](std::size_t i) { return ranges[i]; }, std::nullopt);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            bodies[i].state = results[i].end;
            bodies[i].hasDiverged = results[i].diverged;
        }
    }
}

} // namespace driftlab
