#include "core/run/playthrough.h"

#include <QElapsedTimer>

namespace driftlab {

namespace {

/// To begin with. They come back often enough to show progress.
double framesAtOnce(const Experiment& experiment) {
    double cost = 0;
    for (const Pane& pane : experiment.panes()) {
        cost += pane.step.advance.coupling ? static_cast<double>(stepCost(pane.step.advance)) *
                                                 experiment.forecast(pane).stepsPerFrame
                                           : 0;
    }
    return std::clamp(4e8 / (1 + cost), 1.0, 8192.0);
}

/// Nothing once every schedule is at the frame.
std::optional<std::vector<StepRange>> nextRanges(std::span<PaneRun> panes, qint64 frame) {
    std::vector<StepRange> ranges;
    bool isThere = true;
    for (PaneRun& pane : panes) {
        const std::optional<StepRange> range = pane.schedule.next(frame);
        ranges.push_back(range.value_or(StepRange()));
        isThere = isThere && !range;
    }
    return isThere ? std::nullopt : std::optional(ranges);
}

} // namespace

Playthrough::Playthrough(Engine engine, std::vector<PaneRun> panes)
    : engine_(std::move(engine)), panes_(std::move(panes)), places_(panes_.size()),
      run_(*engine_.device, panes_.size()), pacer_(framesAtOnce(*engine_.experiment), 0.2) {
    Q_ASSERT(panes_.size() == engine_.experiment->panes().size());
}

void Playthrough::resume(std::span<const PaneRun> panes) {
    Q_ASSERT(panes.size() == panes_.size());
    run_.dropQueued();
    for (std::size_t i = 0; i < panes.size(); ++i) {
        const bool isThere = places_[i].isHere && places_[i].isOnDevice && !panes_[i].hasEnded() &&
                             panes[i].state == panes_[i].state;
        places_[i] = {true, isThere};
        panes_[i] = panes[i];
    }
}

Sampling Playthrough::samplingOf(qint64 every, std::optional<int> element) const {
    const Experiment& experiment = *engine_.experiment;
    return {every, element, experiment.isCostly() ? &experiment.summedProgram() : nullptr};
}

void Playthrough::fetch(std::size_t pane) {
    if (!places_[pane].isHere) {
        panes_[pane].state = engine_.device->stateIn(run_.buffer(pane));
        panes_[pane].sums.clear();
        places_[pane].isHere = true;
    }
}

std::vector<StepResult> Playthrough::run(std::span<const StepRange> ranges,
                                         std::span<const Sampling> samplings) {
    const Experiment& experiment = *engine_.experiment;
    Q_ASSERT(ranges.size() == panes_.size() && samplings.size() == panes_.size());
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        const Pane& pane = experiment.panes()[i];
        if (panes_[i].hasEnded() || ranges[i].steps == 0) {
            continue;
        }
        if (!places_[i].isOnDevice) {
            run_.place(i, engine_.device->makeState(pane.step, engine_.precision, panes_[i].state));
        }
        places_[i] = {false, true};
        if (!std::exchange(panes_[i].isStarted, true)) {
            run_.queue(i, {.step = &pane.step,
                           .parameters = experiment.parameters(),
                           .range = {.interval = pane.h},
                           .isStart = true});
        }
        run_.queue(i, {.step = &pane.step,
                       .parameters = experiment.parameters(),
                       .range = ranges[i],
                       .sampling = samplings[i],
                       .tries = pane.step.isRepeated() ? 1 : 0});
    }
    run_.finish(engine_.isCancelled);

    std::vector<StepResult> results(panes_.size());
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        if (panes_[i].hasEnded() || ranges[i].steps == 0) {
            continue;
        }
        results[i] = run_.takeResult(i);
        if (results[i].diverged) {
            fetch(i);
            panes_[i].ending =
                endingOf(experiment.panes()[i], experiment.parameters(), panes_[i].state,
                         ranges[i].timeOf<double>(results[i].steps), ranges[i].h(), engine_.precision);
        }
    }
    return results;
}

std::vector<std::vector<Record>> Playthrough::take(std::span<const StepRange> ranges, int records) {
    std::vector<Sampling> samplings;
    for (const StepRange& range : ranges) {
        samplings.push_back(
            samplingOf(records == 0 ? 0 : range.substeps / recordsInFrame(range.substeps, records)));
    }
    std::vector<std::vector<Record>> passed;
    for (StepResult& result : run(ranges, samplings)) {
        fetch(passed.size());
        passed.push_back(std::move(result.records));
    }
    return passed;
}

void Playthrough::play(qint64 lastFrame, const OnFrame& onFrame, const Wanted& wanted,
                       const OnFrame& onProgress) {
    const OnFrame hear = onFrame ? onFrame : [](qint64) {};
    // The records of a stretch have to fit in memory.
    const qint64 mostRecords =
        wanted.element ? 8192 : std::clamp<qint64>((32 << 20) / engine_.experiment->frameBytes(), 1, 8192);
    for (qint64 frame = panes_.front().schedule.frame(); frame < lastFrame;
         frame = panes_.front().schedule.frame()) {
        if (engine_.isCancelled && engine_.isCancelled()) {
            throw Cancelled();
        }
        qint64 stop = frame + std::min(static_cast<qint64>(std::min<double>(pacer_.budget(), maxFrames)),
                                       mostRecords * wanted.every);
        // A last frame that is no multiple is a stretch of its own.
        stop = std::min(stop,
                        lastFrame % wanted.every == 0 || frame + 1 == lastFrame ? lastFrame : lastFrame - 1);
        for (const PaneRun& pane : panes_) {
            stop = pane.schedule.evenUntil(stop);
        }
        QElapsedTimer timer;
        timer.start();
        if (stop > frame) {
            playEven(stop, hear, {frame + 1 == lastFrame ? 1 : wanted.every, wanted.element});
            pacer_.learn(static_cast<double>(stop - frame), timer.nsecsElapsed());
        } else {
            playFrame(frame + 1);
            hear(frame + 1);
        }
        if (onProgress) {
            onProgress(panes_.front().schedule.frame());
        }
    }
}

void Playthrough::playEven(qint64 lastFrame, const OnFrame& onFrame, const Wanted& wanted) {
    const qint64 first = panes_.front().schedule.frame();
    std::vector<StepRange> ranges;
    std::vector<Sampling> samplings;
    for (const PaneRun& pane : panes_) {
        ranges.push_back(StepSchedule(pane.schedule).next(lastFrame).value());
        samplings.push_back(samplingOf(wanted.every * ranges.back().substeps, wanted.element));
    }
    const std::vector<StepResult> results = run(ranges, samplings);

    // A pane that has ended in this stretch is live until its frame comes.
    const std::vector<PaneRun> ends = panes_;
    std::vector<qint64> endFrames(panes_.size(), lastFrame + 1);
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        if (results[i].diverged) {
            endFrames[i] = first + 1 + results[i].steps / ranges[i].substeps;
            panes_[i].ending = Ending::None;
        }
    }
    for (qint64 frame = first; frame < lastFrame;) {
        const qint64 before = frame;
        frame = std::min((frame / wanted.every + 1) * wanted.every, lastFrame);
        for (const qint64 end : endFrames) {
            frame = end > before ? std::min(frame, end) : frame;
        }
        const bool isWanted = frame % wanted.every == 0;
        for (std::size_t i = 0; i < panes_.size(); ++i) {
            PaneRun& pane = panes_[i];
            pane.schedule.next(frame);
            if (frame == endFrames[i]) {
                pane.state = ends[i].state;
                pane.ending = ends[i].ending;
            } else if (isWanted && !pane.hasEnded()) {
                const Record& record = results[i].records.at(frame / wanted.every - first / wanted.every - 1);
                pane.state = record.state;
                pane.sums = record.sums;
                places_[i].isHere = frame == lastFrame && !wanted.element;
            }
        }
        if (isWanted || std::ranges::count(endFrames, frame) > 0) {
            onFrame(frame);
        }
    }
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        places_[i].isHere = places_[i].isHere || panes_[i].hasEnded();
    }
}

void Playthrough::playFrame(qint64 frame) {
    const std::vector<Sampling> none(panes_.size());
    while (std::optional<std::vector<StepRange>> ranges = nextRanges(panes_, frame)) {
        // An interpolating loop also needs the state before its last step.
        std::vector<StepRange> earlier(panes_.size());
        std::vector<std::size_t> interpolated;
        for (std::size_t i = 0; i < panes_.size(); ++i) {
            StepRange& range = (*ranges)[i];
            if (const GameLoop* loop = panes_[i].schedule.loop();
                loop != nullptr && loop->isInterpolated() && range.steps > 0) {
                earlier[i] = range.take(range.steps - range.substeps);
                interpolated.push_back(i);
            }
        }
        run(earlier, none);
        for (const std::size_t i : interpolated) {
            fetch(i);
            panes_[i].before = engine_.experiment->dynamics().layout.motionOf(panes_[i].state);
        }
        run(*ranges, none);
    }
    for (std::size_t i = 0; i < panes_.size(); ++i) {
        fetch(i);
    }
}

int recordsInFrame(int substeps, int records) {
    Q_ASSERT(substeps > 0 && records > 0);
    int divisor = std::min(substeps, records);
    while (substeps % divisor != 0) {
        --divisor;
    }
    return divisor;
}

} // namespace driftlab
