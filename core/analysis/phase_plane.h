#pragma once

#include "core/experiment/observables.h"
#include "core/timeline/summary.h"

#include <QPointF>

namespace driftlab {

/// The plane in which a system's states are shown: a coordinate across and its rate up.
class PhasePlane {
public:
    explicit PhasePlane(const Experiment& experiment) : experiment_(&experiment) {}

    /// Of the selected element.
    [[nodiscard]] QPointF pointOf(const State& all) const;
    [[nodiscard]] QString coordinateName() const;
    [[nodiscard]] QString rateName() const;

    /// Only where one element has all the energy, and its kinetic energy depends on the speed alone.
    [[nodiscard]] bool hasContours() const {
        return !experiment_->dynamics().coupling && experiment_->system().kinetic.names().contains("v") &&
               !experiment_->system().kinetic.names().contains("x");
    }
    /// The upper half of the curve on which the energy is that of `through`, over a range of the coordinate,
    /// in as many pieces as it has. What the plane does not show is held as it is in `through`.
    [[nodiscard]] std::vector<std::vector<QPointF>> energyContour(const State& through, double time,
                                                                  const Extent& range) const;

    /// The ellipse that a pane with a modified energy stays on; empty for any other.
    [[nodiscard]] std::vector<QPointF> invariantEllipse(std::size_t pane) const;

private:
    [[nodiscard]] QString ofSelected(const QString& name) const;
    /// The state like `model` that lies at a point of the plane.
    [[nodiscard]] State lift(QPointF point, const State& model) const;

    const Experiment* experiment_;
};

} // namespace driftlab
