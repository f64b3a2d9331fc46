#pragma once

#include <vector>

namespace driftlab {

constexpr int maxLinksAtBody = 256;

struct Link {
    int first = 0;
    int second = 0;
    double stiffness = 1;
    double restLength = 0;
    double damping = 0;
};

/// The constants that the terms of a coupled program read, by the index of each element.
struct Graph {
    std::vector<double> masses;
    std::vector<bool> isPinned;
    std::vector<Link> links;

    [[nodiscard]] int count() const { return static_cast<int>(masses.size()); }
};

/// The links in the fixed orders in which they are worked through.
struct LinkOrder {
    explicit LinkOrder(const Graph& graph);

    /// Each link appears at both of its bodies, with that one first. Those of a body lie between its start
    /// and the next body's.
    std::vector<Link> atBodies;
    std::vector<int> bodyStarts;
    int mostAtBody = 0;
    /// No two links of one colour share a body, so they can be projected at the same time.
    std::vector<Link> byColour;
    std::vector<int> colourStarts;
};

} // namespace driftlab
