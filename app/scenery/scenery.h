#pragma once

#include "app/look/drawing.h"
#include "app/look/label_placer.h"
#include "app/look/legend.h"
#include "app/scenery/viewport.h"
#include "core/lesson/views.h"
#include "core/timeline/snapshot.h"

#include <QLineF>

#include <memory>

class QMenu;

namespace driftlab {

class Document;
struct PaneContext;

/// Where a scenery is drawn, and what it has in view.
struct ScenerySetup {
    QRectF area;
    Look look;
    Box box;
    Camera camera;
    double arrowTime = 1; ///< A velocity's arrow is as long as the way that it covers in this time.
    std::size_t slot = 0; ///< Of the bodies that share the picture.
    std::size_t slots = 1;
    double frame = 0;       ///< Of the picture, since the last restart.
    double traceFrames = 1; ///< How many a trace has room for.
};

/// The picture of a kind of system: where its states lie, and its scenery. This base shows the plane or
/// space.
class Scenery {
public:
    struct Traits {
        Viewport::Fit fit = Viewport::Fit::Equal;
        bool isWide = false;    ///< It wants more width than height.
        bool keepsTrail = true; ///< A trail stays where it was drawn.
        bool isDraggable = true;
        bool hasDrawings = true; ///< Its coordinates are those in which the scene's drawings are written.
        bool hangs = false;      ///< It swings about a point at its top, and so is twice as wide as high.

        /// The width over the height that it would like.
        [[nodiscard]] double aspect() const { return hangs ? 2 : (isWide ? 1.4 : 1); }
    };
    /// How a spring is drawn, in the painter's coordinates.
    struct Coil {
        QLineF ends;
        double radius = 0;
    };

    explicit Scenery(const Experiment& experiment) : experiment_(experiment) {}
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;
    virtual ~Scenery() = default;

    [[nodiscard]] virtual Traits traits() const;
    /// In the picture's own coordinates, as are the boxes below.
    [[nodiscard]] virtual Vector pointOf(const State& state) const { return state.x; }
    /// The motion that drawings read: the selected element's, as the picture shows it.
    [[nodiscard]] virtual State drawnElementOf(const State& state) const {
        return experiment_.selectedIn(state);
    }
    /// What has to be in view of a state.
    [[nodiscard]] virtual Box boxOf(const State& state) const;
    /// What is in view from the start.
    [[nodiscard]] virtual Box opening() const;
    /// A box that shows some points well. It has a size, even if they have none.
    [[nodiscard]] virtual Box framed(const Box& points, const Box& opening) const;
    /// What stays in place when the camera draws back from a box.
    [[nodiscard]] virtual Vector anchorOf(const Box& box) const { return box.centre(); }

    /// A velocity's arrow is as long as the way that it covers in this time.
    [[nodiscard]] double arrowTime() const;
    /// Names what its coordinates mean. A camera's bounds make sense only while it stays the same.
    [[nodiscard]] virtual QString subject() const;

    /// All that follows needs it.
    void aim(const ScenerySetup& setup);
    [[nodiscard]] const ScenerySetup& setup() const { return *setup_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    [[nodiscard]] const Look& look() const { return setup_->look; }
    /// For the labels that move. The sceneries of one picture share it.
    [[nodiscard]] LabelPlacer& labels() const { return *labels_; }
    void shareLabelsWith(const Scenery& other) { labels_ = other.labels_; }
    /// The part of the area in which bodies move.
    [[nodiscard]] virtual QRectF field() const { return area(); }
    /// How the device is to bin a swarm, in the painter's coordinates.
    [[nodiscard]] virtual Projection projection() const { return {{}, viewport_.matrix()}; }

    /// Where a state is, however far outside the field.
    [[nodiscard]] virtual QPointF place(const State& state) const { return viewport_.place(pointOf(state)); }
    /// Where a point of a drawing is.
    [[nodiscard]] virtual QPointF placeOfPoint(const Vector& point) const { return viewport_.place(point); }
    [[nodiscard]] virtual Coil coilBetween(QPointF from, QPointF to) const;
    /// A point that is not finite makes a gap.
    [[nodiscard]] virtual QPolygonF lineOf(std::span<const Trail::Point> trail) const;
    /// One for each body that leaves a trail.
    [[nodiscard]] virtual std::vector<QPolygonF> linesOf(std::span<const Trail::Point> trail) const {
        return {lineOf(trail)};
    }
    /// Where a body is drawn: at the edge when it is outside.
    [[nodiscard]] virtual QPointF bodyAt(const State& state) const;
    [[nodiscard]] virtual double bodyRadius() const { return look().px(8); }
    [[nodiscard]] virtual bool hasArrow() const {
        return traits().isDraggable && experiment_.dynamics().hasVelocity();
    }
    [[nodiscard]] virtual QLineF velocityArrow(const State& state) const;
    /// The inverses of those, for dragging. What the picture cannot show is taken from `state`.
    [[nodiscard]] virtual Vector positionAt(QPointF point, const State& state) const;
    [[nodiscard]] virtual Vector velocityAt(QPointF arrowTip, const State& state) const;

    /// The element that is drawn at a point, if any.
    [[nodiscard]] virtual std::optional<int> elementAt(QPointF point, const State& state) const;
    /// These edit the scene that it shows. A drag moves the selected element, or the tip of its arrow.
    virtual void select(Scene& /*scene*/, int /*element*/) const {}
    virtual void dragBody(Scene& scene, QPointF point) const;
    virtual void dragArrow(Scene& scene, QPointF tip) const;
    /// Offers what can be done at a point.
    virtual void fillMenu(QMenu& /*menu*/, Document& /*document*/, const State& /*drawn*/,
                          QPointF /*point*/) const {}

    /// What depends only on the experiment and the viewport.
    virtual void paintBackground(QPainter& painter) const;
    /// What depends on the moment too, behind the trails.
    virtual void paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const;
    /// What joins the body to its trail.
    virtual void paintLink(QPainter& painter, QPointF body) const;
    /// With the painter's pen and brush.
    virtual void paintBody(QPainter& painter, QPointF centre) const;
    /// Where the true motion is.
    virtual void paintTruth(QPainter& painter, const State& truth) const;
    /// A pane's elements, in front of everything else.
    virtual void paintElements(QPainter& painter, const PaneContext& context) const;
    /// Says what its own lines are.
    [[nodiscard]] virtual Legend key(const PaneMoment& /*moment*/, std::size_t /*pane*/) const { return {}; }

protected:
    /// The way that a state has come, and the velocity of its arrow.
    [[nodiscard]] virtual std::pair<Box, Vector> reachOf(const State& state) const {
        return {{state.x, state.x}, state.v};
    }
    /// Where the box goes.
    [[nodiscard]] virtual QRectF plot() const;
    void paintOutline(QPainter& painter) const;
    void paintWalls(QPainter& painter) const;
    /// A part of a wall, in the painter's coordinates.
    void paintWall(QPainter& painter, const QPolygonF& outline) const;
    /// An arrow from the body's rim, so that its tip can be grabbed apart from the body, even at rest.
    [[nodiscard]] QLineF arrowFromRim(QPointF body, QPointF offset) const;
    /// The inverse: the offset of an arrow with this tip.
    [[nodiscard]] QPointF offsetFromRim(QPointF body, QPointF tip) const;

    [[nodiscard]] const Experiment& experiment() const { return experiment_; }

    [[nodiscard]] const QRectF& area() const { return setup_->area; }

    /// Rounded to what one pixel resolves, so that a drag gives short numbers.
    static double snapped(double value, double pixelsPerUnit);
    /// Half the size of a range, or if it has next to none, something that suits its place.
    static double halfOf(double half, double centre);

private:
    void paintGrid(QPainter& painter) const;
    [[nodiscard]] QPolygonF outlineOf(const Wall& wall) const;
    [[nodiscard]] Box axisLine(int axis) const;
    void paintAxesInSpace(QPainter& painter) const;

    const Experiment& experiment_;
    std::optional<ScenerySetup> setup_;
    Viewport viewport_;
    std::shared_ptr<LabelPlacer> labels_;
};

/// The picture that the experiment's model has for a view.
std::unique_ptr<Scenery> makeScenery(const Experiment& experiment, View view);

} // namespace driftlab
