#include "app/look/legend.h"

#include "app/look/stamp.h"

namespace driftlab {
namespace {

constexpr double symbolGap = 4;

void drawSymbol(QPainter& painter, const LegendEntry& entry, QPointF start, const Look& look) {
    const QPointF end = start + QPointF(look.px(entry.length), 0);
    const QPen pen = look.pen(entry.colour, entry.width, entry.style);
    painter.setPen(pen);
    painter.setBrush(entry.symbol == LegendEntry::Symbol::Dot ? QBrush(entry.colour) : QBrush());
    switch (entry.symbol) {
    case LegendEntry::Symbol::Line: painter.drawLine(start, end); break;
    case LegendEntry::Symbol::Ring: painter.drawEllipse((start + end) / 2, look.px(6), look.px(6)); break;
    case LegendEntry::Symbol::Arrow: drawArrow(painter, start, end, pen); break;
    case LegendEntry::Symbol::Cross: drawCross(painter, (start + end) / 2, look.px(3.5), pen); break;
    case LegendEntry::Symbol::Dot: painter.drawEllipse((start + end) / 2, look.px(2), look.px(2)); break;
    }
    if (entry.pane) {
        drawPaneMarker(painter, *entry.pane, (start + end) / 2, look.px(3.5));
    }
}

double entryWidth(const LegendEntry& entry, const Look& look) {
    return look.px(entry.length + symbolGap) + widthOf(entry.label, look.font());
}

/// The top left of each entry, in lines of some width.
std::vector<QPointF> keyPlaces(const Legend& legend, const Look& look, double width) {
    std::vector<QPointF> places;
    QPointF start;
    for (const LegendEntry& entry : legend) {
        if (start.x() > 0 && start.x() + entryWidth(entry, look) > width) {
            start = {0, start.y() + QFontMetricsF(look.font()).height()};
        }
        places.push_back(start);
        start.rx() += entryWidth(entry, look) + look.px(2 * symbolGap);
    }
    return places;
}

} // namespace

QSizeF keySize(const Legend& legend, const Look& look, double width) {
    const std::vector<QPointF> places = keyPlaces(legend, look, width);
    QSizeF size(0, 0);
    for (std::size_t i = 0; i < places.size(); ++i) {
        size = size.expandedTo({places[i].x() + entryWidth(legend[i], look),
                                places[i].y() + QFontMetricsF(look.font()).height()});
    }
    return size;
}

void drawKey(QPainter& painter, const QRectF& area, const Look& look, const Legend& legend) {
    const QFontMetricsF metrics(look.font());
    const std::vector<QPointF> places = keyPlaces(legend, look, area.width());
    for (const LegendEntry& entry : legend) {
        const double width = entryWidth(entry, look);
        const QPointF start =
            area.topLeft() + places[&entry - legend.data()] + QPointF(0, metrics.height() / 2);
        drawStamp(painter, start, {-1, -metrics.height() / 2, width + 3, metrics.height()},
                  qHashMulti(0, entry.label, look.font(), entry.colour.rgba(), colours::muted.rgba(),
                             lineWeight(), int{entry.style}, entry.length,
                             entry.pane.value_or(PaneStyle()).marker),
                  [&](QPainter& own) {
                      own.setFont(look.font());
                      drawSymbol(own, entry, {}, look);
                      drawLabel(own, {look.px(entry.length + symbolGap), 0}, Qt::AlignLeft | Qt::AlignVCenter,
                                entry.label, colours::muted);
                  });
    }
}

} // namespace driftlab
