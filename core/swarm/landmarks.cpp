#include "core/swarm/landmarks.h"

#include <cmath>

namespace driftlab {
namespace {

void addHalfPeriod(std::vector<State>& states, const Solution& solution, const State& start) {
    constexpr int samples = 8;
    const double interval = solution.period() / (2 * samples);
    std::optional<State> state = start;
    for (int i = 0; i <= samples && state; ++i) {
        states.push_back(*state);
        state = solution.flow(*state, i * interval, interval);
    }
}

} // namespace

std::optional<double> escapeRadius(const Experiment& experiment) {
    const Scene& scene = experiment.scene();
    return scene.swarm && scene.swarm->shape == SwarmSetup::Shape::Ring
               ? std::optional(2 * std::hypot(scene.system.initial.x.x, scene.system.initial.x.y))
               : std::nullopt;
}

bool needsPhasePlane(const Experiment& experiment) {
    return experiment.scene().swarm && experiment.scene().system.dimension == 1;
}

std::vector<State> swarmLandmarks(const Experiment& experiment) {
    const Scene& scene = experiment.scene();
    if (!scene.swarm) {
        return {};
    }
    std::vector<State> states{scene.system.initial};
    if (experiment.dynamics().layout.elements() > 1) {
        return states;
    }
    // A cloud thins out towards its edge.
    const double reach = scene.swarm->shape == SwarmSetup::Shape::Cloud ? 0.7 : 1;
    for (int i = 0; i < 2 * scene.system.dimension; ++i) {
        Vector push(0);
        push[i / 2] = i % 2 == 0 ? reach : -reach;
        const auto& [x, v, rest] = scene.system.initial;
        addHalfPeriod(states, experiment.solution(), {x + push * scene.swarm->positionSpread, v, rest});
        addHalfPeriod(states, experiment.solution(), {x, v + push * scene.swarm->velocitySpread, rest});
    }
    return states;
}

} // namespace driftlab
