#include "core/timeline/block.h"

#include <bit>

namespace driftlab {
namespace {

std::vector<std::optional<State>> liveStates(const Checkpoint& checkpoint) {
    std::vector<std::optional<State>> states;
    for (const Sample& sample : std::span(checkpoint.tracks).first(checkpoint.tracks.size() - 1)) {
        states.push_back(sample.isLive() ? std::optional(sample.state) : std::nullopt);
    }
    return states;
}

/// What follows `earlier`: the record at `index`, or the end of the track if the records stop short of it.
Sample follow(Observables& observables, std::size_t pane, const Sample& earlier,
              const TrajectoryResult& result, qint64 index, const Instant& now, const Sample& truth) {
    if (index < std::ssize(result.records)) {
        return observables.measure(pane, result.records[index], now.time, truth, earlier);
    }
    return earlier.isLive() ? Sample::ended(result.end, now.frame) : earlier;
}

Block computeLoopBlock(const Stepper& stepper, const Checkpoint& from, qint64 frames) {
    const Scene& scene = stepper.experiment->scene();
    Observables observables(*stepper.experiment);
    std::vector<LoopedBody> bodies = loopedBodiesOf(from.tracks);
    Block block{from.frame, from.frame + frames, from.tracks.size(), from.tracks};
    block.samples.reserve((frames + 1) * block.trackCount);
    for (qint64 frame = block.first + 1; frame <= block.last; ++frame) {
        const Instant now{frame, scene.timeOf(frame)};
        const std::span<const Sample> earlier = block.at(frame - 1);
        stepper.runLoops(bodies, now.time);
        for (std::size_t pane = 0; pane < bodies.size(); ++pane) {
            block.samples.push_back(observables.measure(pane, bodies[pane], now, earlier[pane]));
        }
        block.samples.push_back(observables.truth(earlier.back(), scene.timeOf(frame - 1), now));
    }
    return block;
}

} // namespace

Block computeBlock(const Stepper& stepper, const Checkpoint& from, qint64 frames) {
    const Scene& scene = stepper.experiment->scene();
    if (scene.isClockLab) {
        return computeLoopBlock(stepper, from, frames);
    }
    const std::vector<TrajectoryResult> results = stepper.run(liveStates(from), from.frame, frames);
    Observables observables(*stepper.experiment);
    Block block{from.frame, from.frame + frames, from.tracks.size(), from.tracks};
    block.samples.reserve((frames + 1) * block.trackCount);
    for (qint64 i = 0; i < frames; ++i) {
        const Instant now{from.frame + i + 1, scene.timeOf(from.frame + i + 1)};
        const std::span<const Sample> earlier = block.at(now.frame - 1);
        // A reference that is computed in steps can take longer than the panes.
        if (i % 32 == 31 && stepper.isCancelled && stepper.isCancelled()) {
            throw Cancelled();
        }
        const Sample truth = observables.truth(earlier.back(), scene.timeOf(now.frame - 1), now);
        for (std::size_t pane = 0; pane < results.size(); ++pane) {
            block.samples.push_back(follow(observables, pane, earlier[pane], results[pane], i, now, truth));
        }
        block.samples.push_back(truth);
    }
    return block;
}

FrameSteps computeSteps(const Stepper& stepper, const Checkpoint& from) {
    const Experiment& experiment = *stepper.experiment;
    const std::vector<TrajectoryResult> results =
        stepper.run(liveStates(from), from.frame, 1, Stepper::Record::Steps);
    Observables observables(experiment);
    FrameSteps inside{.frame = from.frame};
    for (std::size_t pane = 0; pane < results.size(); ++pane) {
        const Pane& setup = experiment.panes()[pane];
        std::vector<FrameSteps::Step> steps{{from.tracks[pane], from.tracks.back()}};
        for (int i = 0; i < setup.substeps; ++i) {
            const Instant now{from.frame + 1, experiment.scene().timeOf(from.frame) + (i + 1) * setup.h};
            const Sample truth = observables.truth(steps.back().truth, now.time - setup.h, now);
            steps.push_back(
                {follow(observables, pane, steps.back().pane, results[pane], i, now, truth), truth});
        }
        inside.panes.push_back(std::move(steps));
    }
    return inside;
}

namespace {

/// In additions, on average. A game loop never takes more steps than fit in the wall time so far.
double costOfFrame(const Experiment& experiment) {
    constexpr double dispatchCost = 20'000;
    const Scene& scene = experiment.scene();
    double frameCost = 0;
    for (std::size_t i = 0; i < scene.panes.size(); ++i) {
        const Pane& pane = experiment.panes()[i];
        frameCost += static_cast<double>(stepCost(pane.compiled.step)) * scene.frame / pane.h;
        frameCost += scene.isClockLab ? dispatchCost * scene.frame * scene.panes[i].loop.displayRate : 0;
    }
    return frameCost;
}

} // namespace

qint64 affordableFrames(const Experiment& experiment) {
    constexpr double budget = 4e8; // In additions: about a second.
    return static_cast<qint64>(std::min<double>(budget / costOfFrame(experiment), maxFrames));
}

qint64 framesPerChunk(const Experiment& experiment) {
    const qint64 affordable = affordableFrames(experiment);
    return static_cast<qint64>(std::bit_floor(static_cast<quint64>(
        std::clamp<qint64>(affordable / 100, std::clamp<qint64>(affordable, 1, 4), 256))));
}

} // namespace driftlab
