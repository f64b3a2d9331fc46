#pragma once

#include "app/look/look.h"
#include "app/look/scale.h"

#include <QPolygonF>

namespace driftlab {

/// A line, or with a `floor`, a band. Its points run from 0 to 1 across and up the plot.
struct Curve {
    QPolygonF points;
    QPolygonF floor;
    QColor colour;
    double width = 2;
    Qt::PenStyle style = Qt::SolidLine;
    bool isPrediction = false; ///< It is known before the run.
};

/// Everything that a chart is laid out from.
struct ChartContent {
    QString xTitle;
    QString yTitle;
    bool mayCoverCurves = true; ///< In a low chart, the title of the time axis may stand inside the plot.
    Scale x;
    Scale y;
    std::vector<Curve> curves; ///< Back to front.
};

} // namespace driftlab
