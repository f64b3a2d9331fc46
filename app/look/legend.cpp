#include "app/look/legend.h"

namespace driftlab {
namespace {

constexpr double typeSize = 0.88;
constexpr double sampleLength = 20;
constexpr double gap = 4;

} // namespace

double legendWidth(const Legend& legend, const Look& look) {
    double width = 0;
    for (const LegendEntry& entry : legend) {
        width += QFontMetricsF(look.font(typeSize)).horizontalAdvance(entry.label) +
                 look.px(sampleLength + 3 * gap);
    }
    return width;
}

void drawLegend(QPainter& painter, const QRectF& area, const Look& look, const Legend& legend) {
    const double squeeze = std::min(1.0, area.width() / std::max(legendWidth(legend, look), 1.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look.font(squeeze < 1 ? 0.95 * typeSize * squeeze : typeSize));
    QPointF start(area.right() - squeeze * legendWidth(legend, look), area.center().y());
    for (const LegendEntry& entry : legend) {
        start.rx() += squeeze * look.px(2 * gap);
        painter.setPen(look.pen(entry.colour, entry.width, entry.style));
        painter.drawLine(start, start + QPointF(squeeze * look.px(sampleLength), 0));
        if (entry.pane) {
            drawPaneMarker(painter, *entry.pane, start + QPointF(squeeze * look.px(sampleLength / 2), 0),
                           look.px(3.5));
        }
        start.rx() += squeeze * look.px(sampleLength + gap);
        drawLabel(painter, start, Qt::AlignLeft | Qt::AlignVCenter, entry.label, colours::muted);
        start.rx() += squeeze * QFontMetricsF(look.font(typeSize)).horizontalAdvance(entry.label);
    }
}

} // namespace driftlab
