#include "core/run/stepper.h"

namespace driftlab {
namespace {

/// Their records must fit in memory, and come often enough to show progress.
qint64 framesAtOnce(const Experiment& experiment) {
    double cost = 0;
    for (const Pane& pane : experiment.panes()) {
        cost += pane.step.advance.coupling
                    ? static_cast<double>(stepCost(pane.step.advance)) * pane.stepsPerFrame
                    : 0;
    }
    return std::clamp<qint64>(
        std::min((32 << 20) / experiment.frameBytes(), static_cast<qint64>(4e8 / (1 + cost))), 1, 8192);
}

/// Nothing once every schedule is at the frame.
std::optional<std::vector<StepRange>> nextRanges(std::span<PaneRun> bodies, qint64 frame) {
    std::vector<StepRange> ranges;
    bool isThere = true;
    for (PaneRun& body : bodies) {
        const std::optional<StepRange> range = body.schedule.next(frame);
        ranges.push_back(range.value_or(StepRange()));
        isThere = isThere && !range;
    }
    return isThere ? std::nullopt : std::optional(ranges);
}

/// Puts a body in one of the states that it passed, or after the last of them, where it stopped.
void replay(PaneRun& body, const std::vector<StateVector>& passed, std::size_t index, const PaneRun& last) {
    body.ending = index < passed.size() ? Ending::None : last.ending;
    body.state = body.hasEnded() ? last.state : passed[index];
}

void finishFrame(const Stepper& stepper, std::span<PaneRun> bodies, qint64 frame) {
    while (std::optional<std::vector<StepRange>> ranges = nextRanges(bodies, frame)) {
        // An interpolating loop also needs the state before its last step.
        std::vector<StepRange> earlier(bodies.size());
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (const GameLoop* loop = bodies[i].schedule.loop(); loop != nullptr && loop->isInterpolated()) {
                StepRange& range = (*ranges)[i];
                earlier[i] = range.take(std::max<qint64>(range.steps - range.substeps, 0));
            }
        }
        stepper.advance(bodies, earlier, 0);
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if ((*ranges)[i].steps > 0) {
                bodies[i].before = stepper.experiment->panes()[i].compiled.layout.motionOf(bodies[i].state);
            }
        }
        stepper.advance(bodies, *ranges, 0);
    }
}

} // namespace

std::vector<std::vector<StateVector>> Stepper::advance(std::span<PaneRun> bodies,
                                                       std::span<const StepRange> ranges, int records) const {
    Q_ASSERT(bodies.size() == experiment->panes().size() && ranges.size() == bodies.size());
    std::vector<TrajectoryJob> jobs;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const int spacing =
            records == 0 ? 0 : ranges[i].substeps / recordsInFrame(ranges[i].substeps, records);
        const Pane& pane = experiment->panes()[i];
        if (pane.startsOnDevice && ranges[i].firstStep == 0 && ranges[i].steps > 0 && !bodies[i].hasEnded()) {
            const StateVector started =
                runOnce(pane.compiled.start,
                        StateVector(bodies[i].state.begin(),
                                    bodies[i].state.begin() + pane.compiled.layout.wholeSize()),
                        0, pane.h);
            std::ranges::copy(started, bodies[i].state.begin());
        }
        jobs.push_back({&pane.step.advance, experiment->parameters(), precision, bodies[i].state,
                        bodies[i].hasEnded() ? StepRange() : ranges[i], spacing, pane.control ? 1 : 0});
    }
    std::vector<std::vector<StateVector>> passed;
    for (TrajectoryResult& result : device->run(jobs, isCancelled)) {
        PaneRun& body = bodies[passed.size()];
        body.state = result.end;
        if (const StepRange& range = ranges[passed.size()]; result.diverged) {
            body.ending = endingOf(experiment->panes()[passed.size()], experiment->parameters(), body.state,
                                   range.timeOf<double>(result.steps), range.h(), precision);
        }
        passed.push_back(std::move(result.records));
    }
    return passed;
}

StateVector Stepper::runOnce(const Program& program, StateVector state, double time, double h) const {
    const TrajectoryJob job{
        &program, experiment->parameters(), precision, std::move(state), {h, 1, 0, 1, time}};
    TrajectoryResult result = device->run({&job, 1}, isCancelled).front();
    if (result.diverged) {
        std::ranges::fill(result.end, notANumber);
    }
    return result.end;
}

Observables Stepper::observables() const {
    return Observables(*experiment, std::bind_front(&Stepper::runOnce, *this));
}

std::vector<StateVector> Stepper::triesBetween(std::size_t pane, const PaneRun& from, const PaneRun& to,
                                               qint64 most) const {
    const Pane& setup = experiment->panes().at(pane);
    const ErrorControl& control = setup.control.value();
    const ErrorControl::Progress end = control.progressIn(to.state);
    ErrorControl::Progress progress = control.progressIn(from.state);
    const double last = std::min(end.tries(), progress.tries() + static_cast<double>(most));
    TrajectoryJob job{&setup.step.advance,
                      experiment->parameters(),
                      precision,
                      from.state,
                      {.interval = setup.h, .startTime = ErrorControl::ownClock},
                      1};
    std::vector<StateVector> tries;
    for (bool goesOn = true; goesOn && progress.tries() < last && progress.frames <= end.frames;) {
        // A frame has a side step, and often a first run of the step that passes its end. Neither is counted.
        job.range.steps = static_cast<qint64>(last - progress.tries() + 2 * (end.frames - progress.frames));
        const TrajectoryResult result = device->run({&job, 1}, isCancelled).front();
        for (const StateVector& state : result.records) {
            const double before = progress.tries();
            progress = control.progressIn(state);
            if (progress.tries() > before && progress.tries() <= last) {
                tries.push_back(state);
            }
        }
        job.start = result.end;
        goesOn = !result.diverged;
    }
    return tries;
}

int recordsInFrame(int substeps, int records) {
    Q_ASSERT(substeps > 0 && records > 0);
    int divisor = std::min(substeps, records);
    while (substeps % divisor != 0) {
        --divisor;
    }
    return divisor;
}

void Stepper::run(std::span<PaneRun> bodies, qint64 lastFrame,
                  const std::function<void(qint64)>& onFrame) const {
    const qint64 atOnce = framesAtOnce(*experiment);
    for (qint64 frame = bodies.front().schedule.frame(); frame < lastFrame;) {
        if (isCancelled && isCancelled()) {
            throw Cancelled();
        }
        qint64 stop = std::min(lastFrame, frame + atOnce);
        for (const PaneRun& body : bodies) {
            stop = body.schedule.evenUntil(stop);
        }
        if (stop > frame) {
            std::vector<PaneRun> ahead(bodies.begin(), bodies.end());
            const auto records = advance(ahead, *nextRanges(ahead, stop), 1);
            for (std::size_t done = 0; frame < stop; ++done) {
                ++frame;
                for (std::size_t i = 0; i < bodies.size(); ++i) {
                    bodies[i].schedule.next(frame);
                    replay(bodies[i], records[i], done, ahead[i]);
                }
                onFrame(frame);
            }
        } else {
            finishFrame(*this, bodies, ++frame);
            onFrame(frame);
        }
    }
}

} // namespace driftlab
