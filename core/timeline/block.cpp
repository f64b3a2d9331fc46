#include "core/timeline/block.h"

#include <bit>

namespace driftlab {
namespace {

/// In additions, on average. A game loop never takes more steps than fit in the wall time so far.
double costOfFrame(const Experiment& experiment) {
    constexpr double dispatchCost = 20'000;
    double frameCost = 0;
    for (const Pane& pane : experiment.panes()) {
        frameCost +=
            static_cast<double>(stepCost(pane.step.advance)) * experiment.forecast(pane).stepsPerFrame;
        frameCost += dispatchCost * pane.schedule.rangesPerFrame();
    }
    return frameCost;
}

/// Each shows its accepted state, and holds the length of the step that is accepted next.
std::vector<StateVector> acceptedSteps(const Engine& engine, std::size_t pane, const PaneRun& from,
                                       const PaneRun& to) {
    const ErrorControl& control = engine.experiment->panes()[pane].control.value();
    const std::vector<StateVector> tries = engine.triesBetween(pane, from, to, maxSubsteps);
    std::vector<StateVector> accepted;
    double count = control.progressIn(from.state).steps;
    for (const StateVector& state : tries) {
        const ErrorControl::Progress progress = control.progressIn(state);
        if (std::exchange(count, progress.steps) != progress.steps) {
            accepted.emplace_back();
        }
        if (!accepted.empty()) {
            std::ranges::copy(progress.accepted, (accepted.back() = state).begin());
        }
    }
    return accepted;
}

} // namespace

std::vector<PaneRun> Checkpoint::runs() const {
    std::vector<PaneRun> runs(tracks.size() - 1);
    std::ranges::transform(std::span(tracks).first(runs.size()), runs.begin(), &Sample::run);
    return runs;
}

Block computeBlock(const Engine& engine, const Checkpoint& from, qint64 frames) {
    Playthrough playthrough(engine, from.runs());
    return computeBlock(playthrough, from, frames);
}

Block computeBlock(Playthrough& playthrough, const Checkpoint& from, qint64 frames) {
    const Engine& engine = playthrough.engine();
    Q_ASSERT(frames >= 0);
    const Scene& scene = engine.experiment->scene();
    Observables observables = engine.observables();
    playthrough.resume(from.runs());
    const std::vector<PaneRun>& runs = playthrough.panes();
    Block block{from.frame, from.frame + frames, from.tracks.size(), from.tracks};
    block.samples.reserve((frames + 1) * block.trackCount);
    playthrough.play(block.last, [&](qint64 frame) {
        // A reference that is computed in steps can take longer than the panes.
        if (frame % 32 == 0 && engine.isCancelled && engine.isCancelled()) {
            throw Cancelled();
        }
        const Instant now{frame, scene.timeOf(frame)};
        const std::span<const Sample> earlier = block.at(frame - 1);
        const Sample truth = observables.truth(earlier.back(), scene.timeOf(frame - 1), now);
        for (std::size_t pane = 0; pane < runs.size(); ++pane) {
            block.samples.push_back(observables.measure(pane, runs[pane], now, truth, earlier[pane]));
        }
        block.samples.push_back(truth);
        measureGaps(std::span(block.samples).last(block.trackCount));
    });
    return block;
}

FrameSteps computeSteps(const Engine& engine, const Checkpoint& from) {
    const Experiment& experiment = *engine.experiment;
    Playthrough playthrough(engine, from.runs());
    const std::vector<PaneRun>& runs = playthrough.panes();
    std::vector<StepRange> ranges(runs.size());
    std::ranges::transform(runs, ranges.begin(), [&](PaneRun run) {
        return run.schedule.next(from.frame + 1).value_or(StepRange());
    });
    const auto records = playthrough.take(ranges, maxSubsteps);
    Observables observables = engine.observables();
    FrameSteps inside{.frame = from.frame};
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        const Pane& setup = experiment.panes()[pane];
        const double start = experiment.scene().timeOf(from.frame);
        std::vector<FrameSteps::Step> steps{{from.tracks[pane], from.tracks.back(), start}};
        const auto add = [&](const PaneRun& run, double time) {
            const Instant now{from.frame + 1, time};
            const Sample truth = observables.truth(steps.back().truth, steps.back().time, now);
            steps.push_back({observables.measure(pane, run, now, truth, steps.back().pane), truth, time});
        };
        if (setup.control) {
            for (const StateVector& state : acceptedSteps(engine, pane, from.tracks[pane].run, runs[pane])) {
                add({state, runs[pane].schedule}, setup.control->progressIn(state).time);
            }
        }
        for (int i = 0; i < setup.substeps && !setup.control; ++i) {
            add(i < std::ssize(records[pane]) ? PaneRun{.state = records[pane][i].state,
                                                        .schedule = runs[pane].schedule,
                                                        .sums = records[pane][i].sums}
                                              : runs[pane],
                start + (i + 1) * setup.h);
        }
        inside.panes.push_back(std::move(steps));
    }
    return inside;
}

qint64 framesThatFit(const Experiment& experiment) {
    return std::min<qint64>(hostMemory() / 8, 256 << 20) / experiment.frameBytes();
}

qint64 affordableFrames(const Experiment& experiment) {
    constexpr double budget = 4e8; // In additions: about a second.
    const auto frames = static_cast<qint64>(std::min<double>(budget / costOfFrame(experiment), maxFrames));
    return experiment.dynamics().coupling ? std::min(frames, framesThatFit(experiment)) : frames;
}

qint64 framesPerChunk(const Experiment& experiment) {
    const qint64 affordable = affordableFrames(experiment);
    return static_cast<qint64>(std::bit_floor(static_cast<quint64>(std::clamp<qint64>(
        affordable / 100, std::clamp<qint64>(affordable / (experiment.dynamics().coupling ? 16 : 1), 1, 4),
        256))));
}

} // namespace driftlab
