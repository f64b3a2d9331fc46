#pragma once

#include "core/compiler/state.h"
#include <QStringList>
#include <vector>

namespace driftlab {

constexpr int maxBodies = 1 << 20;
constexpr int maxPairedBodies = 1 << 18; ///< With a pair potential.
constexpr int maxLinks = 1 << 20;
constexpr int maxLinksAtBody = 256;
/// So many fit in one work group of any GPU, and may have a tolerance.
constexpr int fewBodies = 128;

struct Link {
    int first = 0;
    int second = 0;
    double stiffness = 1;
    double restLength = 0;
    double damping = 0;
};

/// Bodies and the links between them, each by its index.
struct Network {
    /// Consecutive bodies that make a cloth, row by row.
    struct Sheet {
        int first = 0;
        int columns = 0;
        int rows = 0;
    };

    int dimension = 2;
    State start;
    std::vector<double> masses;
    std::vector<bool> isPinned;
    QStringList names; ///< Of the first bodies. Some may be empty.
    std::vector<Link> links;
    std::vector<Sheet> sheets;

    [[nodiscard]] int count() const { return static_cast<int>(masses.size()); }
    /// Its name, or else its number.
    [[nodiscard]] QString nameOf(int body) const {
        return names.value(body).isEmpty() ? QString::number(body + 1) : names[body];
    }
    /// The first body, if all are pinned.
    [[nodiscard]] int firstFree() const;
    [[nodiscard]] State centreOfMass(const State& all) const;
    void add(const State& body, double mass, bool pinned);
};

/// The links in the fixed orders in which they are worked through.
struct LinkOrder {
    explicit LinkOrder(const Network& network);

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
