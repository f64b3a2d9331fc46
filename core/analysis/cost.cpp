#include "core/analysis/cost.h"

#include "core/analysis/worked_step.h"

#include <numeric>

namespace driftlab {

int forceCost(const Experiment& experiment, std::size_t pane) {
    // Away from any special state, such as rest, where different evaluations would agree by chance.
    State state = experiment.scene().system.initial;
    const double nudge = 0.1 * std::max(distance(state, {}), 1e-3);
    for (int i = 0; i < experiment.dynamics().dimension; ++i) {
        state.x[i] += nudge * (0.31 + 0.17 * i);
        state.v[i] += nudge * (0.73 - 0.11 * i);
    }

    const double h = experiment.panes()[pane].h;
    std::vector<ForceProbe> known;
    int cost = 0;
    for (const double time : {0.0, h}) {
        cost = 0;
        const std::vector<WorkedLine> lines = workLines(experiment, pane, state, time);
        for (const WorkedLine& line : lines) {
            for (const ForceProbe& probe : line.forces) {
                const auto repeats = [&](const ForceProbe& earlier) {
                    return earlier.at.x == probe.at.x && earlier.acceleration == probe.acceleration;
                };
                cost += std::ranges::any_of(known, repeats) ? 0 : 1;
                known.push_back(probe);
            }
        }
        state = lines.back().after;
    }
    return cost;
}

Scene withEqualCost(const Experiment& experiment) {
    Scene scene = experiment.scene();
    std::vector<qint64> costs;
    qint64 unit = 1;
    qint64 most = 0;
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        const qint64 cost = costs.emplace_back(forceCost(experiment, pane));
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
