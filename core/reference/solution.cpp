#include "core/reference/solution.h"

#include "core/base/words.h"
#include "core/reference/bodies_solution.h"
#include "core/reference/fountain_solution.h"
#include "core/reference/kepler_solution.h"
#include "core/reference/pendulum_solution.h"
#include "core/reference/spring_solution.h"
#include "core/reference/typed_solution.h"

namespace driftlab {

std::vector<State> Solution::outline() const {
    const double interval = period() / outlinePoints;
    std::vector<State> states{initial_};
    for (int i = 0; i < outlinePoints; ++i) {
        const std::optional<State> next = flow(states.back(), i * interval, interval);
        if (!next) {
            break;
        }
        states.push_back(*next);
    }
    return states;
}

void Solution::trackError(ErrorEstimate& /*estimate*/, const State& /*state*/, double /*time*/,
                          double /*duration*/) const {}

Deviation Solution::compare(const State& /*state*/, const State& /*truth*/) const {
    return {};
}

// With z = x − i v/ω in each dimension, this is the argument of the sum of z times the true z's conjugate.
double phaseLead(const State& state, const State& truth, double omega) {
    return std::atan2((glm::dot(state.x, truth.v) - glm::dot(state.v, truth.x)) / omega,
                      glm::dot(state.x, truth.x) + glm::dot(state.v, truth.v) / (omega * omega));
}

QString Solution::warning(double /*frame*/, int /*substeps*/) const {
    return {};
}

std::unique_ptr<Solution> makeSolution(const System& system, const Scene& scene) {
    const SystemSetup& setup = scene.system;
    const auto& values = setup.parameters;
    if (system.solver == u"spring") {
        return std::make_unique<SpringSolution>(setup.initial, values.at("k"), values.at("mass"),
                                                values.at("damping"));
    }
    if (system.solver == u"kepler") {
        return std::make_unique<KeplerSolution>(setup.initial, values.at("gm"));
    }
    if (system.solver == u"pendulum") {
        return std::make_unique<PendulumSolution>(system, scene);
    }
    if (system.solver == u"fountain") {
        return std::make_unique<FountainSolution>(setup);
    }
    if (system.solver == u"bodies") {
        return std::make_unique<BodiesSolution>(system, scene);
    }
    if (system.solver == u"numerical") {
        return std::make_unique<TypedSolution>(system, scene);
    }
    throw InputError(unknownWordMessage(system.solver,
                                        {"spring", "kepler", "pendulum", "fountain", "bodies", "numerical"}));
}

} // namespace driftlab
