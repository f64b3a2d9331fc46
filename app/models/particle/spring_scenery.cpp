#include "app/models/particle/spring_scenery.h"

namespace driftlab {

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

/// It ends at the ceiling, and at the top of the block.
Scenery::Coil HangingSpringScenery::coilBetween(QPointF from, QPointF to) const {
    const double overhang = look().px(4);
    const double block =
        std::clamp(to.y(), plot().top() - overhang, std::max(plot().top(), plot().bottom()) + overhang);
    return {{from.x(), std::max(from.y(), ceiling()), to.x(), block - bodyRadius()}, look().px(10)};
}

void HangingSpringScenery::paintBody(QPainter& painter, QPointF centre) const {
    const QPointF half(bodyRadius() * 1.25, bodyRadius());
    painter.drawRoundedRect(QRectF(centre - half, centre + half), look().px(3), look().px(3));
}

} // namespace driftlab
