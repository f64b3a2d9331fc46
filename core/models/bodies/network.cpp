#include "core/models/bodies/network.h"

namespace driftlab {

int Network::firstFree() const {
    return static_cast<int>(std::find(isPinned.begin(), isPinned.end(), false) - isPinned.begin()) % count();
}

State Network::centreOfMass(const State& all) const {
    State sum;
    double mass = 0;
    for (int body = 0; body < count(); ++body) {
        const State own = bodyOf(all, body, dimension);
        sum.x += masses[body] * own.x;
        sum.v += masses[body] * own.v;
        mass += masses[body];
    }
    return scaled(sum, 1 / mass);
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
