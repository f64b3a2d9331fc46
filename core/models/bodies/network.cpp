#include "core/models/bodies/network.h"

namespace driftlab {

int Network::firstFree() const {
    return static_cast<int>(std::find(isPinned.begin(), isPinned.end(), false) - isPinned.begin()) % count();
}

Vector Network::centreOfMass(const State& all) const {
    Vector sum(0);
    double mass = 0;
    for (int body = 0; body < count(); ++body) {
        sum += masses[body] * positionOf(all, body, dimension);
        mass += masses[body];
    }
    return sum / mass;
}

void Network::add(const State& body, double mass, bool pinned) {
    if (masses.empty()) {
        start = body;
    }
    for (int slot = 0; slot < 2 * dimension && !masses.empty(); ++slot) {
        start.rest << body.at(slot, dimension);
    }
    masses.push_back(mass);
    isPinned.push_back(pinned);
}

} // namespace driftlab
