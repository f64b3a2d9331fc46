#pragma once

#include "app/look/drawing.h"

namespace driftlab {

struct LegendEntry {
    QString label;
    QColor colour = colours::ink;
    double width = 1;
    Qt::PenStyle style = Qt::SolidLine;
    std::optional<std::size_t> pane; ///< Whose marker it bears.
};

using Legend = std::vector<LegendEntry>;

double legendWidth(const Legend& legend, const Look& look);

/// In one line that ends at the right of `area`, in smaller type if it must be.
void drawLegend(QPainter& painter, const QRectF& area, const Look& look, const Legend& legend);

} // namespace driftlab
