#include "core/models/bodies/stretch.h"

#include "core/compiler/method_runner.h"
#include "core/models/bodies/bodies_model.h"
#include "core/models/bodies/totals.h"

namespace driftlab {
namespace {

constexpr int trialFrames = 100;
constexpr double unseenStretch = 0.01;

/// Runs a pane with other settings, within one budget for all runs.
class StretchTrials {
public:
    StretchTrials(const Experiment& experiment, std::size_t pane) : experiment_(experiment), pane_(pane) {}

    /// The greatest stretch at a frame. The run stops once that passes `enough`. Nothing when the budget is
    /// spent.
    std::optional<double> stretchWith(int iterations, int substeps, double enough) {
        const Pane& pane = experiment_.panes()[pane_];
        Dynamics dynamics = experiment_.dynamics();
        dynamics.sweeps = iterations;
        const CompiledMethod method =
            compileRule(pane.rule, dynamics, experiment_.scene().panes[pane_].contact);
        const double frameWork = static_cast<double>(workOf(method.advance)) * substeps;
        if (frameWork * trialFrames > budget_) {
            return std::nullopt;
        }
        MethodRunner runner(method, experiment_.parameters(), experiment_.scene().frame / substeps);
        StateVector state = runner.start(pane.start, 0);
        double stretch = 0;
        for (int frame = 0; frame < trialFrames && stretch <= enough; ++frame) {
            for (int step = 0; step < substeps; ++step) {
                state = runner.step(state, (frame * substeps + step) * runner.h());
            }
            if (!isWithin(state, divergenceLimit(Precision::Float64))) {
                return std::nullopt;
            }
            stretch = std::max(
                stretch, strainsOf(bodiesOf(experiment_).network(), method.layout.motionOf(state)).most);
            budget_ -= frameWork;
        }
        return stretch;
    }

private:
    const Experiment& experiment_;
    std::size_t pane_;
    double budget_ = 6e7; ///< In instructions: some tens of milliseconds.
};

} // namespace

QString stretchWarning(const Experiment& experiment, std::size_t pane) {
    const PaneSetup& setup = experiment.scene().panes.at(pane);
    if (bodiesOf(experiment).network().links.empty() || !calls(experiment.panes()[pane].rule, "project") ||
        setup.tolerance) {
        return {};
    }
    constexpr double any = std::numeric_limits<double>::infinity();
    StretchTrials trials(experiment, pane);
    const std::optional<double> own = trials.stretchWith(setup.iterations, setup.substeps, any);
    if (!own) {
        return {};
    }

    // The stretch that the method adds falls fourfold as the substeps double. What stays is the links' own.
    int substeps = setup.substeps;
    double cured = *own;
    while (cured > unseenStretch && 2 * substeps <= maxSubsteps) {
        const std::optional<double> finer = trials.stretchWith(setup.iterations, 2 * substeps, any);
        if (!finer || *finer > 0.75 * cured) {
            break;
        }
        substeps *= 2;
        cured = *finer;
    }
    if (cured > *own / 2) {
        return {};
    }

    const QString fault = Tr::tr("In the first %1 frames, links stretch by up to %2.")
                              .arg(QString::number(trialFrames), percentText(*own).remove(u'+'));
    const double goal = std::max(unseenStretch, 1.25 * cured);
    for (int iterations = 2 * setup.iterations; iterations < 2 * maxIterations; iterations *= 2) {
        const int tried = std::min(iterations, maxIterations);
        const std::optional<double> stretch = trials.stretchWith(tried, setup.substeps, goal);
        if (!stretch) {
            break;
        }
        if (*stretch <= goal) {
            return fault + u' ' +
                   Tr::tr("With %1 iterations or %2 substeps, that falls to %3.")
                       .arg(QString::number(tried), QString::number(substeps),
                            percentText(std::max(cured, *stretch)).remove(u'+'));
        }
    }
    return fault + u' ' +
           Tr::tr("With %1 substeps, that falls to %2.")
               .arg(QString::number(substeps), percentText(cured).remove(u'+'));
}

} // namespace driftlab
