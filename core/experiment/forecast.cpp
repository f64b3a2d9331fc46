#include "core/experiment/forecast.h"

#include "core/compiler/method_runner.h"
#include "core/experiment/ending.h"
#include "core/experiment/experiment.h"

namespace driftlab {
namespace {

/// Tries the first steps of a pane under error control. It warns if they are very many.
void forecastSteps(Forecast& forecast, const Pane& pane, const Dynamics& dynamics,
                   std::span<const double> parameters) {
    // This runs at every edit, so its work is bounded.
    constexpr double framesTried = 200;
    constexpr double manySteps = 20'000;
    // Among walls, a try may search for dozens of impacts, which the length of its program does not show.
    const qint64 affordable = 1'500'000 / workOf(pane.step.advance) / (dynamics.walls.empty() ? 1 : 20);
    const auto mostTries = static_cast<double>(std::max<qint64>(50, affordable));
    Interpreter<double> tries(pane.step.advance, parameters, pane.h);
    StateVector state = pane.stateFrom(pane.start, parameters, Precision::Float64);
    ErrorControl::Progress progress = pane.control->progressIn(state);
    while (progress.tries() + progress.frames < mostTries && progress.time < framesTried * pane.h &&
           progress.frames < framesTried && progress.trouble == ErrorControl::Trouble::None &&
           isWithin(progress.accepted, divergenceLimit(Precision::Float64))) {
        state = tries.step(state, Step::ownClock);
        progress = pane.control->progressIn(state);
    }

    const bool goesOn = progress.trouble == ErrorControl::Trouble::None && progress.time > 0;
    const double needed =
        goesOn ? progress.tries() * pane.h / std::max(progress.time, progress.frames * pane.h) : 0;
    forecast.stepsPerFrame = 2 + std::min<double>(needed, ErrorControl::mostTries);
    if (needed > manySteps && progress.step * manySteps < pane.h) {
        forecast.warning = Tr::tr("A frame takes about %1 steps.").arg(readableText(needed, 2)) + u' ' +
                           causeOfShortSteps(pane, dynamics, parameters, progress);
    }
}

void applyTheory(Forecast& forecast, const Pane& pane, const Experiment& experiment) {
    const Solution& solution = experiment.solution();
    forecast.warning = solution.warning(pane.schedule.longestInterval(), pane.substeps);
    if (const std::optional<double> omega = solution.restFrequency()) {
        forecast.stability = measureStability(pane.compiled, experiment.parameters(), *omega,
                                              pane.schedule.longestInterval(), pane.substeps);
    }
    if (forecast.stability && forecast.stability->isAlarming()) {
        forecast.warning = forecast.stability->warning(pane.schedule.jitter() > 0);
    }

    // Theory counts on a fixed number of equal steps in each frame.
    const std::optional<QuadraticForm> energy = pane.schedule.isEven() ? solution.energyForm() : std::nullopt;
    const std::optional<StepMatrix> matrix =
        energy ? linearMatrix(pane.compiled, experiment.parameters(), pane.h) : std::nullopt;
    if (!matrix) {
        return;
    }
    const State& start = pane.start;
    forecast.swing =
        matrix->swingFrom(MethodRunner(pane.compiled, experiment.parameters(), pane.h).start(start, 0),
                          experiment.dynamics().dimension);
    // Round-off alone leaves an area-preserving step's factor within a few units of the last place.
    if (forecast.swing && std::abs(forecast.swing->factor - 1) < 3e-15) {
        const auto& [form, factor, first] = *forecast.swing;
        forecast.swing->factor = 1;
        if (std::abs(form(start) - first) <= 1e-9 * first) {
            forecast.modifiedEnergy = {form.xx * energy->vv, form.xv * energy->vv, energy->vv};
        }
    }
}

} // namespace

Forecast forecastOf(const Experiment& experiment, std::size_t index) {
    const Pane& pane = experiment.panes().at(index);
    Forecast forecast{experiment.scene().frame / pane.h};
    if (pane.control) {
        forecastSteps(forecast, pane, experiment.dynamics(), experiment.parameters());
    } else {
        applyTheory(forecast, pane, experiment);
    }
    if (forecast.warning.isEmpty()) {
        forecast.warning = doubtIn(pane.rule, experiment.dynamics().layout);
    }
    if (forecast.warning.isEmpty() && pane.substeps != experiment.scene().panes[index].substeps) {
        forecast.warning = Tr::tr("The substeps have no effect, because the tolerance chooses the steps.");
    }
    return forecast;
}

} // namespace driftlab
