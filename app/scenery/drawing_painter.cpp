#include "app/scenery/drawing_painter.h"

#include "app/look/stamp.h"
#include <numbers>
#include <numeric>

namespace driftlab {
namespace {

/// A helix seen a little from above, with a straight lead at each end. The far side of the wire is paler.
void drawCoil(QPainter& painter, const QRectF& bounds, QPointF from, QPointF to, double radius,
              const QColor& colour, const Look& look) {
    constexpr int turns = 8;
    constexpr int pointsPerHalfTurn = 5;
    const double length = lengthOf(to - from);
    if (!(length >= 1)) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double lead = std::min(length * 0.15, look.px(9));
    const auto wireAt = [&](double halfTurns) {
        const double angle = std::numbers::pi * halfTurns;
        const double advance =
            lead + (length - 2 * lead) * halfTurns / (2 * turns) + 0.22 * radius * (std::cos(angle) - 1);
        return from + along * advance + across * radius * std::sin(angle);
    };
    const QPen front = look.pen(colour, 1.9);
    for (const int side : {1, 0}) {
        QPolygonF arcs;
        for (int half = side; half <= 2 * turns; half += 2) {
            for (int i = 0; i <= pointsPerHalfTurn; ++i) {
                arcs << wireAt(
                    std::clamp(half - 0.5 + static_cast<double>(i) / pointsPerHalfTurn, 0.0, 2.0 * turns));
            }
            arcs << QPointF(notANumber, notANumber);
        }
        drawClipped(painter, arcs, bounds,
                    side == 1 ? look.pen(mixed(colours::ghost, colours::paper, 0.4), 1.5) : front);
    }
    drawClipped(painter, {from, wireAt(0)}, bounds, front);
    drawClipped(painter, {wireAt(2 * turns), to}, bounds, front);
}

/// A larger disc is not drawn, since QPainter promises nothing for coordinates far outside.
constexpr double largestRadius = 2e4;

void paintDisc(QPainter& painter, const Scenery& scenery, const Drawing& drawing, const Vector& point,
               const QColor& colour) {
    const QPointF centre = scenery.placeOfPoint(point);
    const Look& look = scenery.look();
    if (drawing.radius) {
        const double radius = lengthOf(scenery.placeOfPoint(point + Vector(0, *drawing.radius, 0)) - centre);
        if (radius < largestRadius &&
            isInside(scenery.field().adjusted(-radius, -radius, radius, radius), centre)) {
            painter.setPen(look.pen(colour, 1.6));
            painter.setBrush(faded(colour, 0.35));
            painter.drawEllipse(centre, radius, radius);
        }
    } else if (!isInside(scenery.field(), centre)) {
        return;
    } else if (drawing.colour == Drawing::Colour::Sun) {
        drawStar(painter, centre, look);
    } else {
        drawDot(painter, centre,
                drawing.colour == Drawing::Colour::Pane ? scenery.bodyRadius() : look.px(3.5), colour);
    }
}

void paintDrawing(QPainter& painter, const Scenery& scenery, const Drawing& drawing,
                  const std::vector<Vector>& points, const QColor& ofPane) {
    const QColor colour =
        std::array{colours::accent, ofPane, colours::star}.at(static_cast<std::size_t>(drawing.colour));
    QPolygonF corners;
    for (const Vector& point : points) {
        corners << scenery.placeOfPoint(point);
    }
    if (drawing.shape == Drawing::Shape::Disc) {
        for (qsizetype i = 0; i < corners.size(); ++i) {
            paintDisc(painter, scenery, drawing, points[i], colour);
            paintSideLabels(painter, scenery, {corners[i]}, drawing.labels.mid(i, 1));
        }
        return;
    }
    if (drawing.isClosed || drawing.shape == Drawing::Shape::Polygon) {
        corners << corners.front();
    }
    if (drawing.shape == Drawing::Shape::Spring) {
        for (qsizetype i = 0; i + 1 < corners.size(); ++i) {
            const Scenery::Coil coil = scenery.coilBetween(corners[i], corners[i + 1]);
            drawCoil(painter, scenery.field(), coil.ends.p1(), coil.ends.p2(), coil.radius, colour,
                     scenery.look());
        }
    } else {
        const bool isFinite = std::ranges::all_of(
            corners, [](QPointF corner) { return std::isfinite(corner.x() + corner.y()); });
        if (drawing.shape == Drawing::Shape::Polygon && isFinite) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.22));
            painter.drawPolygon(corners.intersected(QPolygonF(scenery.field())));
        }
        drawClipped(painter, corners, scenery.field(),
                    scenery.look().pen(colour, drawing.shape == Drawing::Shape::Line ? 2.5 : 1.6));
    }
    paintSideLabels(painter, scenery, corners, drawing.labels);
}

/// Where the moving ones begin. A still one that follows them stays in front.
auto firstMoving(const Experiment& experiment) {
    return std::ranges::find_if(experiment.drawings(), [](const CompiledDrawing& drawing) {
        // Labels give way to one another, so they are all placed anew.
        return !drawing.isStill() || drawing.colour == Drawing::Colour::Pane || !drawing.labels.isEmpty();
    });
}

} // namespace

void paintStillDrawings(QPainter& painter, const Scenery& scenery, const Experiment& experiment) {
    if (!scenery.traits().hasDrawings) {
        return;
    }
    for (const CompiledDrawing& drawing : std::span(experiment.drawings().begin(), firstMoving(experiment))) {
        paintDrawing(painter, scenery, drawing, pointsOf(drawing.program, experiment.parameters(), {}, 0),
                     {});
    }
}

void paintMovingDrawings(QPainter& painter, const Scenery& scenery, const PaneContext& context) {
    if (!scenery.traits().hasDrawings) {
        return;
    }
    const Experiment& experiment = context.experiment();
    const State own = scenery.drawnElementOf(context.moment().drawn);
    const double time = experiment.schedule().dividesFrames() ? context.snapshot.time : context.moment().time;
    for (const CompiledDrawing& drawing : std::span(firstMoving(experiment), experiment.drawings().end())) {
        paintDrawing(painter, scenery, drawing, pointsOf(drawing.program, experiment.parameters(), own, time),
                     context.style().colour);
    }
}

void paintSideLabels(QPainter& painter, const Scenery& scenery, const QPolygonF& corners,
                     const QStringList& labels) {
    if (labels.isEmpty()) {
        return;
    }
    const Look& look = scenery.look();
    const qsizetype count = corners.size() - (corners.size() > 1 && corners.isClosed() ? 1 : 0);
    const QPointF middle =
        std::accumulate(corners.begin(), corners.begin() + count, QPointF()) / static_cast<double>(count);
    painter.setFont(look.font(1.1, QFont::Bold));
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const QLineF side(corners[i], corners.value(i + 1, corners[i]));
        const QString label = translated(labels[i]);
        QPointF outward = side.length() > 0 ? QPointF(side.dy(), -side.dx()) / side.length() : QPointF(0, -1);
        outward *= QPointF::dotProduct(outward, side.center() - middle) < -1e-6 ? -1 : 1;
        if (!label.isEmpty() && isInside(scenery.field(), side.center())) {
            scenery.labels().draw(painter, side.center(), look.px(6), label, colours::accent, outward);
        }
    }
}

} // namespace driftlab
