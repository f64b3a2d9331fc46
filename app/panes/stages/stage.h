#pragma once

#include "app/look/drawing.h"
#include "core/scene/camera.h"
#include "core/timeline/snapshot.h"

namespace driftlab {

struct StageSetup {
    const Experiment* experiment = nullptr; ///< Its true motion sets the scale, which all panes thus share.
    QRectF area;
    Look look;
    Camera camera;
};

/// Draws a system's body, and maps between its states and the picture. This base shows the plane, or space
/// seen slightly from the side; a subclass adds the scenery.
class Stage {
public:
    explicit Stage(const StageSetup& setup);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    virtual ~Stage() = default;

    /// What stands behind the body.
    virtual void paintScenery(QPainter& painter) const;
    /// The body with its trail and ghost.
    void paint(QPainter& painter, const PaneMoment& moment, std::size_t pane) const;

    /// `place` as a matrix on (position, 1), for binning a swarm in two or three dimensions.
    [[nodiscard]] virtual glm::dmat4 projection() const;
    /// Whether it heeds the camera.
    [[nodiscard]] virtual bool isTurnable() const { return false; }

    /// Somebody's own states as crosses along the trail, and a larger one for the body. NaN leaves a gap.
    void paintRecorded(QPainter& painter, const PaneMoment& recorded) const;

    /// Where a position is, however far outside the area.
    [[nodiscard]] virtual QPointF place(const Vector& position) const;
    /// Where its body is drawn: at the edge when it is outside.
    [[nodiscard]] virtual QPointF bodyAt(const Vector& position) const;
    [[nodiscard]] virtual QLineF velocityArrow(const State& state) const;

    /// The inverses of those, for dragging. What the picture cannot show is taken from `state`.
    [[nodiscard]] virtual Vector positionAt(QPointF point, const State& state) const;
    [[nodiscard]] virtual Vector velocityAt(QPointF arrowTip, const State& state) const;

    [[nodiscard]] virtual double bodyRadius() const { return look().px(9); }

protected:
    /// How much room the true motion leaves around it for a pane that drifts.
    static constexpr double headroom = 1.6;

    void paintTruePath(QPainter& painter) const;
    /// What ties the body to the scenery.
    virtual void paintLink(QPainter& painter, QPointF body) const;
    virtual void paintBody(QPainter& painter, QPointF centre) const;
    [[nodiscard]] virtual QPolygonF trailOf(const PaneMoment& moment) const;

    [[nodiscard]] const Experiment& experiment() const { return *setup_.experiment; }
    [[nodiscard]] const QRectF& area() const { return setup_.area; }
    [[nodiscard]] const Look& look() const { return setup_.look; }
    /// A velocity's arrow is as long as the way that it covers in this time.
    [[nodiscard]] double arrowTime() const;

    /// A size rounded up in coarse steps, so that a small edit moves the body and not the scale.
    static double framed(double size);
    /// Rounded to what one pixel resolves, so that a drag gives short numbers.
    static double snapped(double value, double pixelsPerUnit);

private:
    void paintDistance(QPainter& painter, const Vector& x, std::size_t pane) const;
    [[nodiscard]] Vector unproject(QPointF offset, double pixelsPerUnit, const Vector& current) const;

    StageSetup setup_;
    QPointF origin_;
    double pixelsPerUnit_ = 1;
};

/// The stage that the system's file names as its painter.
std::unique_ptr<Stage> makeStage(const StageSetup& setup);

/// Space as the plane stages show it, with y running down the picture.
QPointF project(const Vector& vector);

/// A line that fades out towards its start.
void drawFadingTrail(QPainter& painter, const QPolygonF& line, const QRectF& bounds, const QPen& pen);

} // namespace driftlab
