#include "core/reference/solution.h"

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

} // namespace driftlab
