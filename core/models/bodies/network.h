#pragma once

#include "core/compiler/state.h"
#include "core/coupling/graph.h"
#include <QStringList>
#include <vector>

namespace driftlab {

constexpr int maxBodies = 1 << 20;
constexpr int maxPairedBodies = 1 << 18; ///< With a pair potential.
constexpr int maxLinks = 1 << 20;

/// Bodies and the links between them, each by its index.
struct Network : Graph {
    /// Consecutive bodies that make a cloth, row by row.
    struct Sheet {
        int first = 0;
        int columns = 0;
        int rows = 0;
    };

    int dimension = 2;
    State start;

    QStringList names; ///< Of the first bodies. Some may be empty.

    std::vector<Sheet> sheets;

    /// Its name, or else its number.
    [[nodiscard]] QString nameOf(int body) const {
        return names.value(body).isEmpty() ? QString::number(body + 1) : names[body];
    }
    /// The first body, if all are pinned.
    [[nodiscard]] int firstFree() const;
    [[nodiscard]] Vector centreOfMass(const State& all) const;
    void add(const State& body, double mass, bool pinned);
};

} // namespace driftlab
