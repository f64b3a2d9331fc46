#pragma once

#include "app/look/drawing.h"
#include "app/look/pane_style.h"

namespace driftlab {

struct LegendEntry {
    enum class Symbol : std::uint8_t { Line, Ring, Arrow, Dot, Cross };

    QString label;
    QColor colour = colours::ink;
    double width = 1;
    Qt::PenStyle style = Qt::SolidLine;
    std::optional<PaneStyle> pane; ///< Whose marker it bears.
    Symbol symbol = Symbol::Line;
    double length = 20; ///< Of the symbol, at the base size.
};

using Legend = std::vector<LegendEntry>;

QSizeF keySize(const Legend& legend, const Look& look, double width);
/// From the top left of `area`, in as many lines as it takes.
void drawKey(QPainter& painter, const QRectF& area, const Look& look, const Legend& legend);

} // namespace driftlab
