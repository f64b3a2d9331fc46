#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/wall.h"
#include "core/language/syntax.h"

#include "core/compiler/coupling.h"
#include <numeric>

namespace driftlab {

/// What a rule needs to know of the system that it steps.
struct Dynamics {
    int dimension = 1;
    QStringList parameters;
    Expression acceleration;
    Rule afterVelocity; ///< The system's own lines, which follow each assignment to `v`,
    Rule afterStep;     ///< and those that end each step.

    /// First-order equations take the place of all three. The line for a variable `a` assigns `a'`.
    Rule equations;
    QStringList variables; ///< In the order written, which is their order in `y`.
    std::vector<int> variableSlots;

    std::vector<Wall> walls;    ///< Steps bounce off these,
    std::vector<Wall> supports; ///< and these only bear a body that rests on them, for the true motion.

    /// With these, the acceleration above is an outside field, and they add their own.
    std::shared_ptr<const Coupling> coupling;
    int sweeps = 1;           ///< Of `project`.
    bool isProjected = false; ///< The rule calls that, so links exert no force but their damping.

    /// What one body would see if there were no others.
    [[nodiscard]] Dynamics alone() const {
        Dynamics own = *this;
        own.coupling.reset();
        return own;
    }
    [[nodiscard]] bool isFirstOrder() const { return !variables.isEmpty(); }
    /// Without any memory.
    [[nodiscard]] Layout layout() const {
        return Layout(dimension, std::max(0, static_cast<int>(variables.size()) - 2 * dimension),
                      coupling ? coupling->count() : 1);
    }
    /// The slot of each component of `y`, the whole state.
    [[nodiscard]] std::vector<int> slotsOfY() const {
        std::vector<int> all(std::size_t{2} * dimension);
        std::iota(all.begin(), all.end(), 0);
        return isFirstOrder() ? variableSlots : all;
    }
    /// Of a component of x.
    [[nodiscard]] QString axisName(int axis) const {
        return isFirstOrder()
                   ? variables.value(std::ranges::find(variableSlots, axis) - variableSlots.begin())
                   : QString(QChar(u'x' + axis));
    }
};

} // namespace driftlab
