#include "app/look/legend.h"

#include "app/look/stamp.h"

namespace driftlab {
namespace {

constexpr double sampleLength = 20;
constexpr double gap = 4;

void drawSymbol(QPainter& painter, const LegendEntry& entry, QPointF start, const Look& look) {
    const QPointF end = start + QPointF(look.px(sampleLength), 0);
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

} // namespace

double legendWidth(const Legend& legend, const Look& look) {
    double width = 0;
    for (const LegendEntry& entry : legend) {
        width += QFontMetricsF(look.font()).horizontalAdvance(entry.label) + look.px(sampleLength + 3 * gap);
    }
    return width;
}

void drawLegend(QPainter& painter, const QRectF& area, const Look& look, const Legend& legend) {
    const double symbols = static_cast<double>(legend.size()) * look.px(sampleLength + 3 * gap);
    const double width = legendWidth(legend, look);
    const double kept = width > area.width() ? std::max(0.0, area.width() - symbols) / (width - symbols) : 2;
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF start(std::max(area.right() - width, area.left()), area.center().y());
    for (const LegendEntry& entry : legend) {
        start.rx() += look.px(2 * gap);
        drawSymbol(painter, entry, start, look);
        start.rx() += look.px(sampleLength + gap);
        const double length = QFontMetricsF(look.font()).horizontalAdvance(entry.label);
        drawFitted(painter, {start, QSizeF(kept * length, 0)}, look.font(), entry.label, colours::muted);
        start.rx() += std::min(kept, 1.0) * length;
    }
}

void drawKey(QPainter& painter, const QRectF& area, const Look& look, const Legend& legend) {
    const QFontMetricsF metrics(look.font());
    QPointF start(area.left(), area.top() + metrics.height() / 2);
    for (const LegendEntry& entry : legend) {
        const double width = look.px(sampleLength + gap) + widthOf(entry.label, look.font());
        if (start.x() > area.left() && start.x() + width > area.right()) {
            start = {area.left(), start.y() + metrics.height()};
        }
        drawStamp(
            painter, start, {-1, -metrics.height() / 2, width + 3, metrics.height()},
            qHashMulti(0, entry.label, look.font(), entry.colour.rgba(), colours::muted.rgba(), lineWeight()),
            [&](QPainter& own) {
                own.setFont(look.font());
                drawSymbol(own, entry, {}, look);
                drawLabel(own, {look.px(sampleLength + gap), 0}, Qt::AlignLeft | Qt::AlignVCenter,
                          entry.label, colours::muted);
            });
        start.rx() += width + look.px(2 * gap);
    }
}

} // namespace driftlab
