#pragma once

#include "core/compiler/coupling.h"
#include "core/compiler/layout.h"
#include "core/compiler/wall.h"
#include "core/language/syntax.h"
#include <QStringList>
#include <memory>

namespace driftlab {

/// The rates of a system whose only equation is v′ = acceleration.
inline Rule ratesOf(const Expression& acceleration) {
    return {{.targets = {{.kind = Expression::Kind::Name, .text = "v'"}},
             .assignment = "=",
             .values = {acceleration},
             .span = acceleration.span}};
}

/// What a rule needs to know of the system that it steps.
struct Dynamics {
    Layout layout = Layout::ofBodies(1); ///< Of the motion alone.
    QStringList parameters;
    /// The line for a field `a` assigns `a'`, and other lines name values for those below. A position has no
    /// line, since its rate is the velocity.
    Rule rates;
    Rule afterVelocity;         ///< The system's own lines, which follow each assignment to `v`,
    Rule afterStep;             ///< and those that end each step.
    std::vector<Wall> walls;    ///< Steps bounce off these,
    std::vector<Wall> supports; ///< and these only bear a body that rests on them, for the true motion.
    /// How an element reads the others, which adds to its rates. Null if it reads none.
    std::shared_ptr<const Coupling> coupling;
    int sweeps = 1;           ///< Of `project`.
    bool isProjected = false; ///< The rule calls that, so links exert no force but their damping.
    int dimension = layout.dimension();

    /// What one element would see if there were no others.
    [[nodiscard]] Dynamics alone() const {
        Dynamics own = *this;
        if (std::exchange(own.coupling, nullptr)) {
            own.layout = Layout::ofBodies(dimension);
        }
        return own;
    }

    /// Whether the motion is split into a position and a velocity, as `accel` and walls need.
    [[nodiscard]] bool hasVelocity() const { return layout.has(Layout::Role::Velocity); }
    [[nodiscard]] const Expression& acceleration() const {
        Q_ASSERT(hasVelocity());
        return rates.back().values.front();
    }
    [[nodiscard]] bool reads(const QString& name) const {
        return std::ranges::any_of(
            rates, [&](const Statement& line) { return line.values.front().names().contains(name); });
    }
};

} // namespace driftlab
