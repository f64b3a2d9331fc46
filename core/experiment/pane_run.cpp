#include "core/experiment/pane_run.h"

namespace driftlab {

std::vector<PaneRun> startPanes(const Experiment& experiment, Precision precision) {
    std::vector<PaneRun> runs;
    for (const Pane& pane : experiment.panes()) {
        const bool fits = isWithin(pane.start, divergenceLimit(precision));
        const StateVector state =
            pane.stateFrom(pane.start, experiment.parameters(), fits ? precision : Precision::Float64);
        runs.push_back({state,
                        pane.schedule,
                        fits ? Ending::None : Ending::Diverged,
                        !experiment.isCostly(),
                        {},
                        pane.compiled.layout.motionOf(state)});
    }
    return runs;
}

QString explainEnding(const Experiment& experiment, std::size_t pane, const PaneRun& run) {
    return explainEnding(run.ending, experiment.panes().at(pane), experiment.dynamics(),
                         experiment.parameters(), run.state);
}

} // namespace driftlab
