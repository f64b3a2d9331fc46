#include "core/timeline/path.h"
#include "core/timeline/corners.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

State nowhere() {
    return {Vector(notANumber), Vector(notANumber)};
}

double framesInPeriod(const Experiment& experiment) {
    return experiment.solution().period() / experiment.scene().frame;
}

/// Trails of many bodies would hide them, and cost more than the run.
bool hasTrails(const Experiment& experiment) {
    return !experiment.isCrowded();
}

/// Enough for the true motion to look like a curve.
int truePointsInFrame(const Experiment& experiment) {
    if (experiment.dynamics().coupling) {
        return 1;
    }
    return static_cast<int>(std::clamp(std::ceil(48 / framesInPeriod(experiment)), 1.0, 16.0));
}

/// It bounds the points of a fresh trail, which are painted anew for every picture.
int mostInFrame(const Experiment& experiment) {
    return static_cast<int>(std::clamp<qint64>(8192 / trailFrames(experiment), 1, 32));
}

/// Every step if they are few. Otherwise only as many as it takes to show the curve.
int pointsInFrame(const Experiment& experiment, const Pane& pane) {
    const bool isWorthIt = pane.substeps <= mostInFrame(experiment) || truePointsInFrame(experiment) > 1;
    return hasTrails(experiment) && isWorthIt && pane.schedule.dividesFrames()
               ? recordsInFrame(pane.substeps, mostInFrame(experiment))
               : 1;
}

std::vector<Path::Try> triesIn(const Engine& engine, const Block& block, std::size_t pane) {
    const Layout& layout = engine.experiment->panes()[pane].compiled.layout;
    const ErrorControl& control = engine.experiment->panes()[pane].control.value();
    const double frame = engine.experiment->scene().frame;
    const PaneRun& from = block.at(block.first)[pane].run;
    // All the paths of a lasting trail are kept, so this bounds their memory.
    const qint64 perFrame = std::clamp<qint64>(400'000 / lastingFrames(*engine.experiment), 16, 64);
    const qint64 most = 512 + perFrame * (block.last - block.first);
    std::vector<Path::Try> tries;
    ErrorControl::Progress before = control.progressIn(from.state);
    for (const StateVector& state : engine.triesBetween(pane, from, block.at(block.last)[pane].run, most)) {
        const ErrorControl::Progress after = control.progressIn(state);
        tries.push_back({layout.motionOf(before.accepted), layout.motionOf(state), before.time / frame,
                         (before.time + before.step) / frame, after.steps > before.steps});
        before = after;
    }
    return std::ssize(tries) < most ? tries : std::vector<Path::Try>();
}

Path::Track trueTrack(const Experiment& experiment, const Block& block) {
    Path::Track track{truePointsInFrame(experiment)};
    const double interval = experiment.scene().frame / track.perFrame;
    for (qint64 frame = block.first; frame <= block.last; ++frame) {
        const Sample& sample = block.at(frame).back();
        std::optional<State> state = sample.isLive() ? std::optional(sample.state) : std::nullopt;
        track.states.push_back(state.value_or(nowhere()));
        for (int i = 1; i < track.perFrame && frame < block.last; ++i) {
            if (state) {
                state = experiment.solution().flow(
                    *state, experiment.scene().timeOf(frame) + (i - 1) * interval, interval);
            }
            track.states.push_back(state.value_or(nowhere()));
        }
    }
    if (!experiment.dynamics().coupling) {
        track.corners = trueCorners(experiment, track, block.first);
    }
    return track;
}

} // namespace

std::span<const State> Path::within(std::size_t track, FrameRange range) const {
    const int perFrame = tracks.at(track).perFrame;
    const std::vector<State>& states = tracks[track].states;
    const qint64 first = std::max(range.first, frames.first);
    const qint64 last = std::min(range.last, frames.last);
    return first > last
               ? std::span<const State>()
               : std::span(states).subspan((first - frames.first) * perFrame, (last - first) * perFrame + 1);
}

std::vector<std::pair<double, const State*>> Path::pointsWithin(std::size_t track, FrameRange range) const {
    std::vector<std::pair<double, const State*>> points;
    const auto first = static_cast<double>(std::max(range.first, frames.first));
    for (const State& state : within(track, range)) {
        points.emplace_back(first + static_cast<double>(points.size()) / tracks[track].perFrame, &state);
    }
    const auto even = std::ssize(points);
    const auto addBetween = [&](double time, const State& state) {
        if (even > 0 && time > first && time < points[even - 1].first) {
            points.emplace_back(time, &state);
        }
    };
    // A track has either tries or corners.
    for (const Try& step : tracks[track].tries) {
        if (step.isAccepted) {
            addBetween(step.end, step.to);
        }
    }
    for (const auto& [time, state] : tracks[track].corners) {
        addBetween(time, state);
    }
    std::inplace_merge(points.begin(), points.begin() + even, points.end(),
                       [](const auto& a, const auto& b) { return a.first < b.first; });
    return points;
}

Path tracePath(const Engine& engine, const Block& block) {
    const Experiment& experiment = *engine.experiment;
    std::vector<PaneRun> runs = block.checkpoint(block.first).runs();
    std::vector<StepRange> ranges(runs.size());
    Path path{{block.first, block.last}};
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        const Pane& setup = experiment.panes()[pane];
        const bool isEven =
            runs[pane].schedule.evenUntil(block.last) == block.last && block.last > block.first;
        const int perFrame = isEven ? pointsInFrame(experiment, setup) : 1;
        Path::Track& track = path.tracks.emplace_back(
            Path::Track{perFrame, isEven && perFrame == setup.substeps && !setup.control});
        if (setup.control) {
            track.tries = triesIn(engine, block, pane);
        }
        for (qint64 frame = block.first; frame <= (perFrame == 1 ? block.last : block.first); ++frame) {
            const Sample& sample = block.at(frame)[pane];
            track.states.push_back(sample.isLive() ? sample.shown() : nowhere());
        }
        ranges[pane] =
            perFrame == 1 ? StepRange() : runs[pane].schedule.next(block.last).value_or(StepRange());
    }
    std::vector<std::vector<Record>> records(runs.size());
    if (std::ranges::any_of(ranges, [](const StepRange& range) { return range.steps > 0; })) {
        records = Playthrough(engine, runs).take(ranges, mostInFrame(experiment));
    }
    for (std::size_t pane = 0; pane < runs.size(); ++pane) {
        Path::Track& track = path.tracks[pane];
        for (const Record& record : records[pane]) {
            track.states.push_back(experiment.dynamics().layout.motionOf(record.state));
        }
        track.states.resize((block.last - block.first) * track.perFrame + 1, nowhere());
        if (track.hasEveryStep && !experiment.dynamics().coupling &&
            experiment.scene().panes[pane].contact == Contact::Swept) {
            track.corners = impactCorners(experiment, track, block.first);
        }
    }
    path.tracks.push_back(trueTrack(experiment, block));
    return path;
}

qint64 trailFrames(const Experiment& experiment) {
    if (!hasTrails(experiment)) {
        return 1;
    }
    const qint64 run = experiment.scene().restartEvery > 0 ? experiment.scene().restartEvery : maxFrames;
    return static_cast<qint64>(std::clamp(std::min(3 * framesInPeriod(experiment), static_cast<double>(run)),
                                          24.0, experiment.schedule().dividesFrames() ? 1024.0 : 4096.0));
}

qint64 lastingFrames(const Experiment& experiment) {
    if (!hasTrails(experiment)) {
        return 4;
    }
    const qint64 mostPoints = 65'536 / (1 + experiment.dynamics().layout.elements() / 4);
    int finest = truePointsInFrame(experiment);
    for (const Pane& pane : experiment.panes()) {
        finest = std::max(finest, pointsInFrame(experiment, pane));
    }
    const qint64 most =
        experiment.dynamics().coupling
            ? std::min(mostPoints / finest, 2 * affordableFrames(experiment))
            : std::min({mostPoints / finest, 128 * framesPerChunk(experiment), affordableFrames(experiment)});
    return std::max(trailFrames(experiment), static_cast<qint64>(std::min(100 * framesInPeriod(experiment),
                                                                          static_cast<double>(most))));
}

qint64 cameraLookaheadFrames(const Experiment& experiment) {
    constexpr double seconds = 0.8;
    return std::min({static_cast<qint64>(seconds * experiment.scene().framesPerSecond),
                     16 * framesPerChunk(experiment), affordableFrames(experiment) / 4});
}

} // namespace driftlab
