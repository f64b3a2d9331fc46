#include "app/look/drawing.h"

#include <QFontMetricsF>

#include <array>
#include <numbers>

namespace driftlab {
namespace {

struct Shape {
    int corners;
    double turn;  ///< Of the first corner from straight up, in corners.
    double reach; ///< So that all look about as large.
    double notch; ///< How far every second corner reaches, for stars.
};

constexpr std::array<Shape, 8> shapes{{{3, 0, 1.35, 1},
                                       {4, 0.5, 1.25, 1},
                                       {20, 0, 1, 1},
                                       {4, 0, 1.25, 1},
                                       {3, 0.5, 1.35, 1},
                                       {10, 0, 1.4, 0.5},
                                       {8, 1, 1.45, 0.42},
                                       {5, 0, 1.15, 1}}};

} // namespace

void drawMarker(QPainter& painter, std::size_t pane, QPointF centre, double radius, const QColor& fill) {
    const Shape& shape = shapes.at(pane % shapes.size());
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + shape.turn) / shape.corners;
        outline << centre + radius * shape.reach * (corner % 2 == 1 ? shape.notch : 1) *
                                QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(outline);
}

void drawPaneMarker(QPainter& painter, std::size_t pane, QPointF centre, double radius) {
    drawMarker(painter, pane, centre, radius * 1.35, colours::paper);
    drawMarker(painter, pane, centre, radius, paneColour(pane));
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    const double length = lengthOf(to - from);
    if (!(length > 0.5)) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(length, 4.5 * pen.widthF());
    const QPointF neck = to - along * head;
    painter.setPen(pen);
    painter.drawLine(from, neck + along * 0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{to, neck + across * head * 0.45, neck - across * head * 0.45});
}

void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment sides, const QString& text,
               const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(QRectF(anchor, QSizeF(0, 0)),
                     static_cast<int>(sides) | Qt::TextDontClip | Qt::TextSingleLine, text);
}

QRectF drawTag(QPainter& painter, QPointF centre, const QRectF& bounds, const QString& text,
               const QColor& colour) {
    const QFontMetricsF metrics(painter.font());
    const double padding = metrics.height() * 0.3;
    QRectF plate(0, 0, metrics.horizontalAdvance(text) + 2 * padding, metrics.height() + padding / 2);
    plate.moveCenter(centre);
    plate.moveLeft(std::max(bounds.left(), std::min(plate.left(), bounds.right() - plate.width())));
    plate.moveTop(std::max(bounds.top(), std::min(plate.top(), bounds.bottom() - plate.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours::paper, 0.88));
    painter.drawRoundedRect(plate, padding, padding);
    drawLabel(painter, plate.center(), Qt::AlignCenter, text, colour);
    return plate;
}

void drawNotice(QPainter& painter, const QRectF& area, const QString& text, const Look& look) {
    const QMarginsF padding(look.px(7), look.px(3), look.px(7), look.px(3));
    constexpr int flags = Qt::TextWordWrap | Qt::AlignTop | Qt::AlignLeft;
    painter.setFont(look.font(0.92));
    QRectF words = area.marginsRemoved(padding);
    words.setHeight(std::min(words.height(), painter.boundingRect(words, flags, text).height()));
    painter.fillRect(words.marginsAdded(padding), faded(colours::caution, 0.92));
    painter.setPen(colours::ink);
    painter.drawText(words, flags, text);
}

QPointF pulledInto(const QRectF& bounds, QPointF point) {
    const QPointF offset = point - bounds.center();
    const double excess = std::max(std::abs(offset.x()) / std::max(bounds.width() / 2, 1.0),
                                   std::abs(offset.y()) / std::max(bounds.height() / 2, 1.0));
    if (!std::isfinite(excess)) {
        return bounds.topRight();
    }
    return excess > 1 ? bounds.center() + offset / excess : point;
}

// Liang and Barsky: each side narrows the part of a segment, from 0 to 1, that is inside.
std::vector<QPolygonF> clipPolyline(const QPolygonF& line, const QRectF& bounds) {
    std::vector<QPolygonF> pieces;
    bool isOpen = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF from = line[i - 1];
        const QPointF step = line[i] - from;
        double enter = 0;
        double leave = std::isfinite(step.x() + step.y()) ? 1 : -1;
        for (const auto& [toward, room] :
             {std::pair(-step.x(), from.x() - bounds.left()), std::pair(step.x(), bounds.right() - from.x()),
              std::pair(-step.y(), from.y() - bounds.top()),
              std::pair(step.y(), bounds.bottom() - from.y())}) {
            if (toward < 0) {
                enter = std::max(enter, room / toward);
            } else if (toward > 0) {
                leave = std::min(leave, room / toward);
            } else if (room < 0) {
                leave = -1;
            }
        }
        if (enter < leave) {
            if (!isOpen || enter > 0) {
                pieces.push_back({pulledInto(bounds, from + enter * step)});
            }
            pieces.back() << pulledInto(bounds, from + leave * step);
        }
        isOpen = enter < leave && leave == 1;
    }
    return pieces;
}

} // namespace driftlab
