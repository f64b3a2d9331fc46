#include "core/coupling/graph.h"

#include <QtGlobal>
#include <algorithm>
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

LinkOrder::LinkOrder(const Graph& graph) : byColour(graph.links) {
    std::vector<int> owners;
    for (Link link : graph.links) {
        for (int end = 0; end < 2; ++end) {
            owners.push_back(atBodies.emplace_back(link).first);
            std::swap(link.first, link.second);
        }
    }
    bodyStarts = sortLinks(atBodies, owners, graph.count());
    for (int body = 0; body < graph.count(); ++body) {
        mostAtBody = std::max(mostAtBody, bodyStarts[body + 1] - bodyStarts[body]);
    }
    Q_ASSERT(mostAtBody <= maxLinksAtBody);

    // Each link takes the first colour that neither of its bodies has yet.
    std::vector<std::bitset<std::size_t{2} * maxLinksAtBody>> taken(graph.links.empty() ? 0 : graph.count());
    std::vector<int> colours;
    for (const Link& link : graph.links) {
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
