#include "core/experiment/body.h"

namespace driftlab {

std::vector<Body> startBodies(const Experiment& experiment, Precision precision) {
    const Scene& scene = experiment.scene();
    const StateVector motion = StateLayout::vectorOf(scene.system.initial, scene.system.dimension);
    const bool hasDiverged = !isWithin(motion, divergenceLimit(precision));
    std::vector<Body> bodies;
    for (const Pane& pane : experiment.panes()) {
        const StateVector state =
            precision == Precision::Float32 && !hasDiverged
                ? Interpreter<float>(pane.compiled.start, experiment.parameters(), pane.h).step(motion, 0)
                : Interpreter<double>(pane.compiled.start, experiment.parameters(), pane.h).step(motion, 0);
        bodies.push_back({state, pane.schedule, hasDiverged, pane.compiled.layout.motionOf(state)});
    }
    return bodies;
}

} // namespace driftlab
