#pragma once

#include "app/look/axes.h"
#include "app/scenery/scenery.h"
#include "core/analysis/phase_plane.h"

namespace driftlab {

/// The phase plane, scaled so that the true motion's loop is round. Behind the trail lie the true energy's
/// contour and the ellipse that the method keeps to.
class PhaseScenery : public Scenery {
public:
    explicit PhaseScenery(const Experiment& experiment) : Scenery(experiment), plane_(experiment) {}

    [[nodiscard]] Traits traits() const override {
        return {.fit = Viewport::Fit::Square, .isDraggable = false, .hasDrawings = false};
    }
    [[nodiscard]] Vector pointOf(const State& state) const override;
    [[nodiscard]] Box opening() const override;
    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;

    [[nodiscard]] QString subject() const override {
        return Scenery::subject() + QString::number(experiment().elements().selected);
    }

    [[nodiscard]] QRectF field() const override { return Axes::plotIn(area(), look()); }
    [[nodiscard]] Projection projection() const override { return {{}, viewport().matrix(), true}; }
    [[nodiscard]] QPolygonF lineOf(std::span<const Trail::Point> trail) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(7); }

    void paintBackground(QPainter& painter) const override;
    void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const override;
    [[nodiscard]] Legend key(const PaneMoment& moment, std::size_t pane) const override;

protected:
    [[nodiscard]] QRectF plot() const override {
        return field().adjusted(look().px(10), look().px(10), -look().px(10), -look().px(10));
    }

private:
    [[nodiscard]] Axes axes() const;
    [[nodiscard]] bool wraps() const { return experiment().system().phasePlane == System::PhasePlane::Angle; }
    /// The other dimensions are held as the true motion has them, so the contour then needs that motion.
    [[nodiscard]] bool isSlice() const;
    [[nodiscard]] bool hasContour(const PaneMoment& moment) const;

    PhasePlane plane_;
};

/// The curve on which the energy is that of `through`, across the axes' range.
void drawEnergyContour(QPainter& painter, const Axes& axes, const Experiment& experiment,
                       const State& through, double time, const QPen& pen);

} // namespace driftlab
