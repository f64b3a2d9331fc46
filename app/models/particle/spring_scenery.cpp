#include "app/models/particle/spring_scenery.h"

#include <numbers>

namespace driftlab {
namespace {

/// A helix seen a little from above, with a straight lead at each end. The far side of the wire is paler.
void drawCoil(QPainter& painter, const QRectF& bounds, QPointF from, QPointF to, double radius,
              const Look& look) {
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
    const QPen front = look.pen(colours::accent, 1.9);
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

} // namespace

Box SpringScenery::opening() const {
    Box box = Scenery::opening();
    box.include(Vector(0));
    return box;
}

void SpringScenery::paintLink(QPainter& painter, QPointF body) const {
    const QPointF pin = viewport().place(Vector(0));
    drawCoil(painter, area(), pin, body, look().px(6), look());
    if (isInside(area(), pin)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::accent);
        painter.drawEllipse(pin, look().px(3.5), look().px(3.5));
    }
}

/// The point of rest stays in the middle.
Box HangingSpringScenery::framed(const Box& points, const Box& opening) const {
    Box both = points;
    both.include(-points.least);
    both.include(-points.most);
    return TraceScenery::framed(both, opening);
}

void HangingSpringScenery::paintBackground(QPainter& painter) const {
    TraceScenery::paintBackground(painter);
    const double left = column(0) - look().px(26);
    const double right = column(setup().slots - 1) + look().px(26);
    const double hatch = look().px(6.5);
    painter.setPen(look().pen(colours::ghost, 1));
    for (int i = 0; left + i * hatch < right - 1; ++i) {
        painter.drawLine(QLineF(left + i * hatch, ceiling(), left + (i + 1) * hatch, ceiling() - hatch));
    }
    painter.setPen(look().pen(colours::accent, 2));
    painter.drawLine(QLineF(left, ceiling(), right, ceiling()));
}

void HangingSpringScenery::paintLink(QPainter& painter, QPointF body) const {
    TraceScenery::paintLink(painter, body);
    drawCoil(painter, area(), {body.x(), ceiling()}, body - QPointF(0, bodyRadius()), look().px(10), look());
}

void HangingSpringScenery::paintBody(QPainter& painter, QPointF centre) const {
    const QPointF half(bodyRadius() * 1.25, bodyRadius());
    painter.drawRoundedRect(QRectF(centre - half, centre + half), look().px(3), look().px(3));
}

} // namespace driftlab
