#include "core/bodies/network.h"
#include <bitset>
#include <numeric>

namespace driftlab {

namespace {

/// A stable counting sort. Returns where each key starts, and the end.
std::vector<int> sortLinks(std::vector<Link>& links, const std::vector<int>& keys, int keyCount) {
    std::vector<int> starts(keyCount + 1);
    for (const int key : keys) {
        ++starts[key + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> places = starts;
    std::vector<Link> sorted(links.size());
    for (std::size_t i = 0; i < links.size(); ++i) {
        sorted[places[keys[i]]++] = links[i];
    }
    links = std::move(sorted);
    return starts;
}

} // namespace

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

LinkOrder::LinkOrder(const Network& network) : byColour(network.links) {
    std::vector<int> owners;
    for (Link link : network.links) {
        for (int end = 0; end < 2; ++end) {
            owners.push_back(atBodies.emplace_back(link).first);
            std::swap(link.first, link.second);
        }
    }
    bodyStarts = sortLinks(atBodies, owners, network.count());
    for (int body = 0; body < network.count(); ++body) {
        mostAtBody = std::max(mostAtBody, bodyStarts[body + 1] - bodyStarts[body]);
    }
    Q_ASSERT(mostAtBody <= maxLinksAtBody);

    // Each link takes the first colour that neither of its bodies has yet.
    std::vector<std::bitset<std::size_t{2} * maxLinksAtBody>> taken(network.links.empty() ? 0
                                                                                          : network.count());
    std::vector<int> colours;
    for (const Link& link : network.links) {
        int& colour = colours.emplace_back();
        while (taken[link.first][colour] || taken[link.second][colour]) {
            ++colour;
        }
        taken[link.first].set(colour);
        taken[link.second].set(colour);
    }
    colourStarts = sortLinks(byColour, colours, colours.empty() ? 0 : std::ranges::max(colours) + 1);
}

} // namespace driftlab
