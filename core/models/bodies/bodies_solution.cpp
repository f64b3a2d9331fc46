#include "core/models/bodies/bodies_solution.h"
#include "core/models/bodies/bodies.h"
#include "core/models/bodies/bodies_model.h"
#include <numbers>
#include <numeric>

namespace driftlab {

namespace {

constexpr int mostFollowed = 40;

/// The time that the bodies would take to circle their centre of mass, at their mean distance and speed.
double turningTime(const Network& network) {
    State centre{network.centreOfMass(network.start)};
    const double mass = std::accumulate(network.masses.begin(), network.masses.end(), 0.0);
    for (int body = 0; body < network.count(); ++body) {
        centre.v += network.masses[body] / mass * bodyOf(network.start, body, network.dimension).v;
    }
    double distances = 0;
    double speeds = 0;
    for (int body = 0; body < network.count(); ++body) {
        const State own = bodyOf(network.start, body, network.dimension);
        distances += glm::distance(own.x, centre.x);
        speeds += glm::distance(own.v, centre.v);
    }
    return speeds > 0 ? 2 * std::numbers::pi * distances / speeds : std::numeric_limits<double>::infinity();
}

} // namespace

BodiesSolution::BodiesSolution(const System& system, const Scene& scene, bool conservesEnergy)
    : NumericalSolution(system, scene), conservesEnergy_(conservesEnergy), outline_{initial()} {
    const Bodies& bodies = bodiesOf(system);
    period_ = std::clamp(turningTime(bodies.network()), 20 * scene.frame, 300 * scene.frame);
    if (bodies.count() > mostFollowed) {
        return;
    }
    // This runs at every edit, so its work is bounded.
    int tries = 2 * triesPerFrame();
    for (int frame = 0; frame * scene.frame < period_ / 2; ++frame) {
        const std::optional<State> next =
            flowWithin(outline_.back(), frame * scene.frame, scene.frame, tries);
        if (!next) {
            break;
        }
        outline_.push_back(*next);
    }
    // One that took more than a few milliseconds for a frame would hold up the panes.
    isKnown_ = outline_.size() > 4;
}

std::optional<State> BodiesSolution::flow(const State& from, double time, double duration) const {
    return isKnown_ ? NumericalSolution::flow(from, time, duration) : std::nullopt;
}

// A close pass takes many more steps than the frames around it.
int BodiesSolution::triesFor(double duration) const {
    return 16 * NumericalSolution::triesFor(duration);
}

} // namespace driftlab
