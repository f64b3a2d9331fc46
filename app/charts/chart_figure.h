#pragma once

#include "app/charts/chart_content.h"
#include "core/experiment/experiment.h"

#include <QPainter>

#include <memory>

namespace driftlab {

/// The part of `area` that lies inside the axes.
QRectF plotAreaOf(const ChartContent& content, const QRectF& area, const Look& look);

/// From a chart's unit square to the picture.
inline QPointF placeIn(const QRectF& plotArea, QPointF unit) {
    return {plotArea.left() + unit.x() * plotArea.width(), plotArea.bottom() - unit.y() * plotArea.height()};
}

/// A line for each pane, stacked in a corner of the plot.
void paintPaneNotes(QPainter& painter, QRectF plotArea, Qt::Alignment corner, const Look& look,
                    const Experiment& experiment, const QStringList& notes);

/// Content laid out with Qt Charts. Making one and painting it take milliseconds, so keep the pictures.
class ChartFigure {
public:
    ChartFigure(const ChartContent& content, const QRectF& area, const Look& look);
    ChartFigure(const ChartFigure&) = delete;
    ChartFigure& operator=(const ChartFigure&) = delete;
    ~ChartFigure();

    /// The paper, the axes with their titles, and the predictions.
    void paintAxes(QPainter& painter) const;
    /// Over those.
    void paintCurves(QPainter& painter) const;

private:
    struct Chart;

    void render(QPainter& painter, bool isOfAxes) const;

    std::unique_ptr<Chart> chart_;
    QString xTitle_;
    QString yTitle_;
    QRectF area_;
    QRectF plot_;
    Look look_;
    bool isLow_;
};

} // namespace driftlab
