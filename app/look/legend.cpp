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
    painter.setFont(look.font(typeSize * squeeze));
    QPointF end(area.right(), area.center().y());
    for (auto entry = legend.rbegin(); entry != legend.rend(); ++entry) {
        drawLabel(painter, end, Qt::AlignRight | Qt::AlignVCenter, entry->label, colours::muted);
        end.rx() -= QFontMetricsF(painter.font()).horizontalAdvance(entry->label) + squeeze * look.px(gap);
        painter.setPen(look.pen(entry->colour, entry->width, entry->style));
        painter.drawLine(end - QPointF(squeeze * look.px(sampleLength), 0), end);
        end.rx() -= squeeze * look.px(sampleLength + 2 * gap);
    }
}

} // namespace driftlab
