#include "app/look/axes.h"

namespace driftlab {

QRectF Axes::plotIn(const QRectF& area, const Look& look) {
    const QRectF plot = area.adjusted(look.px(54), look.px(5), -look.px(14), -look.px(35));
    return QRectF(plot.topLeft(), plot.size().expandedTo({1, 1})).toRect();
}

QPointF Axes::place(QPointF value) const {
    return {plot.left() + x.positionOf(value.x()) * plot.width(),
            plot.bottom() - y.positionOf(value.y()) * plot.height()};
}

QPointF Axes::valueAt(QPointF point) const {
    return {x.valueAt((point.x() - plot.left()) / plot.width()),
            y.valueAt((plot.bottom() - point.y()) / plot.height())};
}

QPolygonF Axes::place(const std::vector<QPointF>& values) const {
    QPolygonF points;
    for (const QPointF value : values) {
        points << place(value);
    }
    return points;
}

void Axes::paint(QPainter& painter, const Look& look, const QString& xTitle, const QString& yTitle) const {
    const PainterScope scope(painter);
    const QPen rule(colours::ghost, 1);
    const double tickLength = look.px(3);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(look.font());
    painter.setPen(rule);
    painter.drawPolyline(QPolygonF{plot.topLeft(), plot.bottomLeft(), plot.bottomRight()});
    for (const Scale::Tick& tick : x.ticks(plot.width() / look.px(55))) {
        const QPointF foot(plot.left() + tick.position * plot.width(), plot.bottom() + tickLength);
        painter.setPen(rule);
        painter.drawLine(foot, foot - QPointF(0, tickLength));
        drawLabel(painter, foot, Qt::AlignHCenter | Qt::AlignTop, tick.label, colours::muted);
    }
    for (const Scale::Tick& tick : y.ticks(plot.height() / look.px(35))) {
        const QPointF foot(plot.left() - tickLength, plot.bottom() - tick.position * plot.height());
        painter.setPen(rule);
        painter.drawLine(foot, foot + QPointF(tickLength, 0));
        drawLabel(painter, foot - QPointF(tickLength, 0), Qt::AlignRight | Qt::AlignVCenter, tick.label,
                  colours::muted);
    }
    painter.setFont(look.font());
    drawLabel(painter, {plot.center().x(), plot.bottom() + look.px(17)}, Qt::AlignHCenter | Qt::AlignTop,
              xTitle, colours::ink);
    painter.translate(plot.left() - look.px(52), plot.center().y());
    painter.rotate(-90);
    drawLabel(painter, {}, Qt::AlignHCenter | Qt::AlignTop, yTitle, colours::ink);
}

} // namespace driftlab
