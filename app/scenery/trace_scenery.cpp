#include "app/scenery/trace_scenery.h"

#include "app/look/scale.h"

#include <cmath>

namespace driftlab {

Box TraceScenery::framed(const Box& points, const Box& /*opening*/) const {
    const double middle = points.isEmpty() ? 0 : points.centre().y;
    const double half = halfOf(points.isEmpty() ? 0 : points.half().y, middle);
    return Box::around({0, middle, 0}, {half, half, 0});
}

double TraceScenery::column(std::size_t slot) const {
    const double pitch = std::min(2.5 * bodyRadius() + look().px(24),
                                  0.45 * area().width() / static_cast<double>(setup().slots));
    return area().right() - bodyRadius() - look().px(30) -
           pitch * static_cast<double>(setup().slots - 1 - slot);
}

double TraceScenery::paperLeft() const {
    return area().left() + look().px(48);
}

QPolygonF TraceScenery::lineOf(std::span<const Trail::Point> trail) const {
    const double end = head();
    const double pitch = pixelsPerFrame();
    QPolygonF line;
    line.reserve(std::ssize(trail));
    for (const auto& [state, age] : trail) {
        if (age <= setup().traceFrames + 1e-6) {
            line << QPointF(end - age * pitch, heightOf(state.x.x));
        }
    }
    return line;
}

QPointF TraceScenery::bodyAt(const State& state) const {
    const QRectF room = plot();
    const double overhang = look().px(4);
    return {column(setup().slot), std::clamp(heightOf(state.x.x), room.top() - overhang,
                                             std::max(room.top(), room.bottom()) + overhang)};
}

QLineF TraceScenery::velocityArrow(const State& state) const {
    const QPointF base = bodyAt(state) + QPointF(1.25 * bodyRadius() + look().px(11), 0);
    return {base, base - QPointF(0, std::clamp(state.v.x * viewport().scale().y() * setup().arrowTime,
                                               -area().height(), area().height()))};
}

Vector TraceScenery::positionAt(QPointF point, const State& /*state*/) const {
    return {snapped(viewport().unproject(point, Vector(0)).y, viewport().scale().y()), 0, 0};
}

Vector TraceScenery::velocityAt(QPointF arrowTip, const State& state) const {
    const double pixelsPerSpeed = viewport().scale().y() * setup().arrowTime;
    return {snapped((bodyAt(state).y() - arrowTip.y()) / pixelsPerSpeed, pixelsPerSpeed), 0, 0};
}

void TraceScenery::paintBackground(QPainter& painter) const {
    const PainterScope scope(painter);
    // The top is left to the key.
    const QRectF levels = area().adjusted(look().px(10), look().px(28), -look().px(10), -look().px(9));
    const Scale scale{viewport().unproject(levels.bottomLeft(), Vector(0)).y,
                      viewport().unproject(levels.topLeft(), Vector(0)).y};
    const std::vector<Scale::Tick> ticks = scale.ticks(levels.height() / look().px(24));
    // The highest number that leaves room for it bears the name of the axis.
    const QString name = axisName().isEmpty() ? QString() : axisName() + " = ";
    const Scale::Tick* named = nullptr;
    for (const Scale::Tick& tick : ticks) {
        named = widthOf(name + tick.label, look().font()) <= paperLeft() - area().left() - look().px(6)
                    ? &tick
                    : named;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(look().font());
    for (const Scale::Tick& tick : ticks) {
        const double y = std::round(levels.bottom() - tick.position * levels.height());
        painter.setPen(QPen(tick.label == u'0' ? colours::hairline : colours::grid, 1));
        painter.drawLine(QLineF(paperLeft(), y, levels.right(), y));
        const QString label = &tick == named ? name + tick.label : tick.label;
        const double left =
            std::max(area().left(), paperLeft() - look().px(5) - widthOf(label, look().font()));
        drawLabel(painter, {left, y}, Qt::AlignLeft | Qt::AlignVCenter, label, colours::muted);
    }
    for (const Wall& wall : experiment().dynamics().walls) {
        const auto level = [&](double depth) {
            return std::clamp(heightOf(wall.at.x - depth * wall.normal.x), area().top() - 9,
                              area().bottom() + 9);
        };
        const double face = level(0);
        const double back = level(wall.thickness.value_or(1e200));
        const double left = paperLeft();
        const double right = area().right() + 9;
        paintWall(painter, QPolygonF{{left, face}, {right, face}, {right, back}, {left, back}});
    }
}

/// A body that stands aside from the head of its trail is joined to it.
void TraceScenery::paintLink(QPainter& painter, QPointF body) const {
    drawClipped(painter, {QPointF(head(), body.y()), body}, area(), QPen(colours::ghost, 1, Qt::DotLine));
}

} // namespace driftlab
