#include "core/experiment/pane_run.h"

namespace driftlab {

std::vector<PaneRun> startPanes(const Experiment& experiment, Precision precision) {
    std::vector<PaneRun> bodies;
    for (const Pane& pane : experiment.panes()) {
        const bool fits = isWithin(pane.start, divergenceLimit(precision));
        const StateVector state =
            pane.stateFrom(pane.start, experiment.parameters(), fits ? precision : Precision::Float64);
        bodies.push_back({state, pane.schedule, fits ? Ending::None : Ending::Diverged,
                          pane.compiled.layout.motionOf(state)});
    }
    return bodies;
}

QString explainEnding(const Experiment& experiment, std::size_t pane, const PaneRun& body) {
    return explainEnding(body.ending, experiment.panes().at(pane), experiment.dynamics(),
                         experiment.parameters(), body.state);
}

} // namespace driftlab
