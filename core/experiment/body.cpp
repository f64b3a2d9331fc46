#include "core/experiment/body.h"

namespace driftlab {

std::vector<Body> startBodies(const Experiment& experiment, Precision precision) {
    std::vector<Body> bodies;
    for (const Pane& pane : experiment.panes()) {
        const bool fits = isWithin(pane.start, divergenceLimit(precision));
        const StateVector state =
            pane.stateFrom(pane.start, experiment.parameters(), fits ? precision : Precision::Float64);
        bodies.push_back({state, pane.schedule, fits ? Ending::None : Ending::Diverged,
                          pane.compiled.layout.motionOf(state)});
    }
    return bodies;
}

QString explainEnding(const Experiment& experiment, std::size_t pane, const Body& body) {
    return explainEnding(body.ending, experiment.panes().at(pane), experiment.dynamics(),
                         experiment.parameters(), body.state);
}

} // namespace driftlab
