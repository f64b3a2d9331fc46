#pragma once

#include "core/experiment/observables.h"
#include "core/timeline/snapshot.h"

namespace driftlab {

/// One evaluation of the force.
struct ForceProbe {
    State at;
    double time = 0;
    Vector acceleration{0}; ///< Of first-order equations, the rate of x.
};

struct WorkedLine {
    QString numbers; ///< "v = 0 + (−1)·0.1 = −0.1"
    State after;
    std::vector<ForceProbe> forces;
    /// The same text in pieces: one string for words, or one for each component of a vector.
    std::vector<QStringList> pieces;
};

/// A step with the numbers put into each line, worked in float64 from the tree that the kernel came from,
/// beside what the true motion does from the same state.
struct WorkedStep {
    State whole; ///< Of all bodies, before the step. The other states are the selected body's.
    State before;
    double time = 0;
    double h = 0;
    std::vector<WorkedLine> lines;
    std::optional<State> truth;
    double energyChange = 0;
    double trueEnergyChange = 0;

    [[nodiscard]] const State& after() const { return lines.back().after; }
};

/// Not if a step would hold up the window.
bool canWorkStep(const Experiment& experiment, std::size_t pane);

WorkedStep workStep(const Experiment& experiment, std::size_t pane, const NextStep& next);

} // namespace driftlab
