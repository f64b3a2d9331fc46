#include "core/run/engine.h"

#include "core/compiler/program_builder.h"

namespace driftlab {

namespace {

/// A step that changes nothing brings the sums back as its record. They are NaN if the state is out of
/// bounds.
QList<double> sumsOnDevice(const Engine& engine, const State& state, double time) {
    const Experiment& experiment = *engine.experiment;
    Step still{experiment.dynamics().layout};
    ProgramBuilder builder;
    builder.setCoupling(experiment.dynamics().coupling);
    Value outputs = programInputs();
    outputs.resize(still.layout.size());
    still.advance = builder.finish(outputs, still.layout.dimension());

    Run run(*engine.device, 1);
    run.place(0, engine.device->makeState(still, engine.precision,
                                          Layout::vectorOf(state, still.layout.dimension())));
    run.queue(0, {.step = &still,
                  .parameters = experiment.parameters(),
                  .range = {.steps = 1, .startTime = time},
                  .sampling = {1, 0, &experiment.summedProgram()}});
    run.finish(engine.isCancelled);
    const StepResult result = run.takeResult(0);
    return result.diverged ? QList<double>(std::ssize(experiment.summedProgram().outputs), notANumber)
                           : result.records.front().sums;
}

} // namespace

Observables Engine::observables() const {
    return Observables(*experiment, std::bind_front(sumsOnDevice, *this));
}

std::vector<StateVector> Engine::triesBetween(std::size_t pane, const PaneRun& from, const PaneRun& to,
                                              qint64 most) const {
    const Pane& setup = experiment->panes().at(pane);
    const ErrorControl& control = setup.control.value();
    const ErrorControl::Progress end = control.progressIn(to.state);
    ErrorControl::Progress progress = control.progressIn(from.state);
    const double last = std::min(end.tries(), progress.tries() + static_cast<double>(most));
    Trajectory job{&setup.step,
                   experiment->parameters(),
                   precision,
                   from.state,
                   {.interval = setup.h, .startTime = Step::ownClock},
                   1,
                   true};
    std::vector<StateVector> tries;
    for (bool goesOn = true; goesOn && progress.tries() < last && progress.frames <= end.frames;) {
        // A frame has a side step, and often a first run of the step that passes its end. Neither is counted.
        job.range.steps = static_cast<qint64>(last - progress.tries() + 2 * (end.frames - progress.frames));
        const TrajectoryResult result = runTrajectories(*device, {&job, 1}, isCancelled).front();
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

} // namespace driftlab
