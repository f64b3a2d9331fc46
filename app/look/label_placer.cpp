#include "app/look/label_placer.h"

#include "app/look/drawing.h"

#include <numbers>

namespace driftlab {

void LabelPlacer::draw(QPainter& painter, QPointF centre, double radius, const QString& text,
                       const QColor& colour, QPointF direction) {
    constexpr int rings = 8;
    const double height = QFontMetricsF(painter.font()).height();
    const QSizeF size(widthOf(text, painter.font()) + 0.2 * height, height);
    const double bearing = std::atan2(direction.y(), direction.x());
    for (int ring = 0; ring < rings; ++ring) {
        for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
            const double angle = bearing + eighths * std::numbers::pi / 4;
            const QPointF way(std::cos(angle), std::sin(angle));
            const QPointF corner = centre + way * (radius + (0.15 + 0.8 * ring) * height);
            const auto side = [](double along) { return std::clamp(1.5 * along, -1.0, 1.0) / 2; };
            QRectF room({}, size);
            room.moveCenter(corner + QPointF(side(way.x()) * size.width(), side(way.y()) * size.height()));
            const QRectF core = room.adjusted(1, 1, -1, -1);
            if (!bounds_.contains(room) ||
                std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(core); })) {
                continue;
            }
            if (ring > 0) {
                painter.setPen(QPen(colours::ghost, 1));
                painter.drawLine(centre + way * radius, corner);
            }
            keepClear(room);
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colours::paper, 0.92));
            painter.drawRoundedRect(room.adjusted(0, 0.1 * height, 0, -0.1 * height), 0.2 * height,
                                    0.2 * height);
            drawLabel(painter, room.center(), Qt::AlignCenter, text, colour);
            return;
        }
    }
}

} // namespace driftlab
