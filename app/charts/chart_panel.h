#pragma once

#include "app/charts/chart_canvas.h"

class QComboBox;
class QToolButton;

namespace driftlab {

/// A chart under a heading that chooses what it plots.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Timeline& timeline, PlotFeed& feed, const QString& kindId);

private:
    void listKinds();

    const Timeline& timeline_;
    ChartCanvas* canvas_;
    QComboBox* kinds_;
    QToolButton* resetZoom_;
    QWidget* legend_;
};

/// Names the lines of a chart that are not panes, at the right of `area`.
void paintLegend(QPainter& painter, const QRectF& area, const Look& look, const ChartKind& kind);

} // namespace driftlab
