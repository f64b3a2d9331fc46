#pragma once

#include "app/charts/chart_figure.h"
#include "app/charts/chart_kind.h"
#include "app/charts/curve_reduction.h"
#include "core/timeline/plot_feed.h"

namespace driftlab {

/// A quantity of every pane against time. The curves are painted once for a plot, the cursor for each frame.
class TimeChart {
public:
    /// The plot must have a summary. `valueZoom` replaces the fitted vertical axis.
    TimeChart(Plot plot, const QString& kindId, const QRectF& area, const Look& look,
              std::optional<Extent> valueZoom = {});

    void paintCurves(QPainter& painter) const;
    /// Pales what lies ahead, and marks each pane's present value.
    void paintCursor(QPainter& painter, const Snapshot& snapshot) const;
    void paintHover(QPainter& painter, QPointF pointer) const;

    /// The time, then a line for each pane and the true motion.
    [[nodiscard]] QStringList valuesAt(qint64 frame) const;

    [[nodiscard]] qint64 frameAt(double pixelX) const;
    [[nodiscard]] double valueAt(double pixelY) const;
    [[nodiscard]] const QRectF& plotArea() const { return plotArea_; }
    [[nodiscard]] const ChartContent& content() const { return content_; }
    [[nodiscard]] const ChartKind& kind() const { return kind_; }

private:
    /// Where a pane went off the chart for good.
    struct Exit {
        std::size_t pane;
        QPointF place;
    };

    [[nodiscard]] std::size_t paneCount() const { return plot_.experiment->panes().size(); }
    [[nodiscard]] std::vector<Column> columnsOf(std::size_t track, Quantity quantity, double sign = 1) const;
    void addCurve(const std::vector<Column>& columns, const QColor& colour, double width,
                  Qt::PenStyle style = Qt::SolidLine);
    void addPane(std::size_t pane);
    void paintMarkers(QPainter& painter) const;
    void paintPresentValues(QPainter& painter, const Snapshot& snapshot) const;

    Plot plot_;
    ChartKind kind_;
    QRectF area_;
    Look look_;
    ChartContent content_;
    QRectF plotArea_;
    std::vector<Exit> exits_;
};

} // namespace driftlab
