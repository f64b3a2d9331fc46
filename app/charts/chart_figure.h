#pragma once

#include "app/charts/chart_content.h"

#include <QPainter>

namespace driftlab {

/// The part of `area` that lies inside the axes.
QRectF plotAreaOf(const ChartContent& content, const QRectF& area, const Look& look);

/// From a chart's unit square to the picture.
inline QPointF placeIn(const QRectF& plotArea, QPointF unit) {
    return {plotArea.left() + unit.x() * plotArea.width(), plotArea.bottom() - unit.y() * plotArea.height()};
}

/// A line for each pane, stacked in a corner of the plot.
void paintPaneNotes(QPainter& painter, QRectF plotArea, Qt::Alignment corner, const Look& look,
                    const QStringList& notes);

/// Lays the content out with Qt Charts and paints it. This takes milliseconds, so keep the result.
void paintChart(QPainter& painter, const QRectF& area, const Look& look, const ChartContent& content);

} // namespace driftlab
