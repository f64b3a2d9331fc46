#include "core/analysis/cost.h"
#include "core/compiler/method_runner.h"
#include "core/numerics/force_cost.h"

#include <numeric>

namespace driftlab {

int forceCost(const Experiment& experiment, std::size_t pane) {
    const Pane& setup = experiment.panes().at(pane);
    if (setup.control) {
        return *setup.forceCost;
    }
    if (experiment.dynamics().coupling) {
        return forceCost(setup.rule, experiment.dynamics(), experiment.parameters());
    }
    const CompiledMethod& method = setup.compiled;
    Interpreter<double> first(method.checkedStep, experiment.parameters(), setup.h);
    first.run(
        MethodRunner(method, experiment.parameters(), setup.h).start(experiment.scene().system.initial, 0),
        0);
    return forceCost(setup.rule, experiment.dynamics(), experiment.parameters()) +
           static_cast<int>(first.output(method.checkedLayout().slotOf(field::extraForces)));
}

Scene withEqualCost(const Experiment& experiment) {
    Scene scene = experiment.scene();
    std::vector<qint64> costs;
    qint64 unit = 1;
    qint64 most = 0;
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        const qint64 cost =
            costs.emplace_back(experiment.panes()[pane].control ? 0 : forceCost(experiment, pane));
        unit = std::min(std::lcm(unit, std::max<qint64>(cost, 1)), maxFrames);
        most = std::max(most, cost * scene.panes[pane].substeps);
    }
    const qint64 budget = (most + unit - 1) / unit * unit;
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        if (costs[pane] > 0) {
            scene.panes[pane].substeps = static_cast<int>(std::min(budget / costs[pane], maxFrames));
        }
    }
    return scene;
}

} // namespace driftlab
