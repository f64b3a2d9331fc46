#pragma once

#include "app/charts/time_chart.h"

#include "app/look/access.h"

namespace driftlab {

/// A live chart. A click seeks, a drag or the wheel zooms, and a right click resets the zoom.
class ChartCanvas : public PaintedWidget {
    Q_OBJECT

public:
    ChartCanvas(Timeline& timeline, ChartData& chartData, QString kindId);

    void setKind(const QString& id);
    void setTheoryShown(bool shown);
    void setFutureShown(bool shown);
    void setConcealing(bool conceals);
    void setRecorded(const ComparisonPtr& comparison);
    [[nodiscard]] QString accessibleValue() const override;
    [[nodiscard]] const QString& kindId() const { return options_.kindId; }

    [[nodiscard]] Legend legend() const;
    [[nodiscard]] const std::optional<Extent>& valueZoom() const { return options_.valueZoom; }

    [[nodiscard]] bool isZoomed() const { return chartData_.isZoomed() || options_.valueZoom; }

    /// As last painted; null until the first data have arrived.
    [[nodiscard]] const TimeChart* chart() const { return chart_.get(); }

Q_SIGNALS:
    /// The data, the kind or the zoom changed.
    void reshaped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void invalidate();
    void layOut();
    void updateNearCursor();
    /// The box being dragged out; it is as tall as the plot until the drag is tall enough to mean a height.
    [[nodiscard]] std::optional<QRectF> selection() const;

    Timeline& timeline_;
    ChartData& chartData_;
    ChartOptions options_;
    bool showsFuture_ = false;
    bool conceals_ = false;
    bool isAtGoal_ = false; ///< The curves then bear their numbers.
    double cursorX_ = 0;    ///< Where the cursor was last painted.
    std::unique_ptr<TimeChart> chart_;
    QPixmap past_; ///< What is shown before the cursor. It is null when the chart has to be laid out again.
    QPixmap future_;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> pressPoint_;
};

} // namespace driftlab
