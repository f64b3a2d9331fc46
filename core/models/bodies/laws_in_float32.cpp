#include "core/models/bodies/laws_in_float32.h"

#include "core/experiment/float32_fit.h"
#include "core/models/bodies/bodies_model.h"

namespace driftlab {

namespace {

/// Tries a law on some pairs, which also have to be far enough apart for their positions to tell the way
/// between them.
bool holdsLaw(const Experiment& experiment, const Program& law, const std::vector<Link>& pairs,
              const State& state, bool needsRoom) {
    const Network& network = bodiesOf(experiment).network();
    for (const Link& pair : pairs) {
        const Vector first = bodyOf(state, pair.first, network.dimension).x;
        const double length = glm::distance(first, bodyOf(state, pair.second, network.dimension).x);
        std::vector<StateVector> inputs;
        inputs.reserve(strayFactors.size());
        for (const double factor : strayFactors) {
            inputs.push_back({std::pow(factor * length, 2), network.masses[pair.first],
                              network.masses[pair.second], pair.stiffness, pair.restLength});
        }
        if (!isInRange(length) || (needsRoom && length < 10 * leastChange * glm::length(first)) ||
            !keepsDigits(law, experiment.parameters(), inputs)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool lawsHoldInFloat32(const Experiment& experiment, const State& state) {
    constexpr int mostPaired = 24;
    constexpr std::size_t mostLinks = 256;
    const Bodies& bodies = bodiesOf(experiment);
    std::vector<Link> pairs;
    for (int second = 0; second < std::min(bodies.count(), mostPaired); ++second) {
        for (int first = 0; first < second; ++first) {
            pairs.push_back({first, second});
        }
    }
    const std::vector<Link>& all = bodies.network().links;
    std::vector<Link> links;
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / mostLinks) {
        links.push_back(all[i]);
    }
    // In a crowd, some two are always close by chance.
    return holdsLaw(experiment, bodies.linkLaw(), links, state, true) &&
           (!bodies.pairLaw() ||
            holdsLaw(experiment, *bodies.pairLaw(), pairs, state, bodies.count() <= fewElements));
}

} // namespace driftlab
