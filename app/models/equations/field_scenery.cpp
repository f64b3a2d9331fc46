#include "app/models/equations/field_scenery.h"

namespace driftlab {
namespace {

QPolygonF latticeIn(const QRectF& area, const Look& look) {
    const int columns = static_cast<int>(area.width() / look.px(27));
    const int rows = static_cast<int>(area.height() / look.px(27));
    QPolygonF points;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            points << area.topLeft() + QPointF(area.width() * (column + 0.5) / columns,
                                               area.height() * (row + 0.5) / rows);
        }
    }
    return points;
}

/// A small arrow through a point.
void addStroke(QList<QLineF>& strokes, QPointF middle, QPointF half) {
    if (std::isfinite(half.x() + half.y())) {
        const QPointF tip = middle + half;
        const QPointF side(-0.35 * half.y(), 0.35 * half.x());
        strokes << QLineF(middle - half, tip) << QLineF(middle + 0.4 * half + side, tip)
                << QLineF(middle + 0.4 * half - side, tip);
    }
}

void drawStrokes(QPainter& painter, const QList<QLineF>& strokes, const Look& look) {
    painter.setPen(thinPen(look, mixed(colours::ghost, colours::paper, 0.5)));
    painter.drawLines(strokes);
}

} // namespace

Vector SlopeField::at(const Vector& point, const State& model, double time) const {
    if (!slope_) {
        program_ = compileSlope(experiment_.dynamics());
        slope_.emplace(program_, experiment_.parameters());
    }
    return slope_->step(State{point, model.v, model.rest}, time).x;
}

bool SlopeField::isSteady() const {
    const Dynamics& dynamics = experiment_.dynamics();
    return std::ssize(dynamics.layout.slotsOfY()) == dynamics.dimension && !dynamics.reads("t");
}

Box FieldScenery::framed(const Box& points, const Box& opening) const {
    if (!isFlat() || points.isEmpty()) {
        return Scenery::framed(points, opening);
    }
    return Box::around(points.centre(), {halfOf(points.half().x, points.centre().x),
                                         halfOf(points.half().y, points.centre().y), 0});
}

QRectF FieldScenery::plot() const {
    return isFlat() ? field().adjusted(look().px(14), look().px(26), -look().px(12), -look().px(14))
                    : Scenery::plot();
}

Vector FieldScenery::positionAt(QPointF point, const State& state) const {
    Vector position = Scenery::positionAt(point, state);
    position.y = snapped(viewport().unproject(point, state.x).y, viewport().scale().y());
    return position;
}

void FieldScenery::paintBackground(QPainter& painter) const {
    if (isFlat()) {
        const Vector least = viewport().unproject(field().bottomLeft(), Vector(0));
        const Vector most = viewport().unproject(field().topRight(), Vector(0));
        Axes{field(), {least.x, most.x}, {least.y, most.y}}.paint(painter, look(),
                                                                  experiment().dynamics().layout.axisName(0),
                                                                  experiment().dynamics().layout.axisName(1));
    } else {
        Scenery::paintBackground(painter);
    }
    if (slopes_.isSteady()) {
        paintField(painter, experiment().scene().system.initial, 0);
    }
}

void FieldScenery::paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t /*pane*/) const {
    if (!slopes_.isSteady() && setup().slot == 0 && moment.sample.isLive()) {
        paintField(painter, moment.drawn, moment.time);
    }
}

void FieldScenery::paintField(QPainter& painter, const State& model, double time) const {
    constexpr int side = 5; // Of the lattice in space.
    std::vector<Vector> points;
    for (const QPointF place : isFlat() ? latticeIn(field(), look()) : QPolygonF()) {
        points.push_back(viewport().unproject(place, Vector(0)));
    }
    for (int i = 0; i < side * side * side && !isFlat(); ++i) {
        const glm::ivec3 cell(i % side, i / side % side, i / (side * side));
        points.push_back(viewport().box().centre() +
                         (Vector(cell) / (side - 1.0) - 0.5) * 1.3 * viewport().box().reach());
    }

    QList<QLineF> strokes;
    for (const Vector& point : points) {
        const Vector rate = slopes_.at(point, model, time);
        // So short a time that the way is straight in perspective too.
        const double moment = 1 / std::hypot(rate.x * viewport().scale().x(), rate.y * viewport().scale().y(),
                                             rate.z * viewport().scale().x());
        const QPointF place = viewport().place(point);
        if (isInside(field(), place)) {
            addStroke(strokes, place, (viewport().place(point + rate * moment) - place) * look().px(6.5));
        }
    }
    drawStrokes(painter, strokes, look());
}

void SlopeTraceScenery::paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t /*pane*/) const {
    const QRectF paper(QPointF(paperLeft(), plot().top()), QPointF(column(0), plot().bottom()));
    const double pixelsPerTime = pixelsPerFrame() / experiment().scene().frame;
    QList<QLineF> strokes;
    for (const QPointF place : setup().slot == 0 ? latticeIn(paper, look()) : QPolygonF()) {
        const double time = moment.time - (head() - place.x()) / pixelsPerTime;
        const QPointF way(pixelsPerTime,
                          -slopes_.at({viewport().unproject(place, Vector(0)).y, 0, 0}, {}, time).x *
                              viewport().scale().y());
        addStroke(strokes, place, way * (look().px(6.5) / lengthOf(way)));
    }
    drawStrokes(painter, strokes, look());
}

} // namespace driftlab
