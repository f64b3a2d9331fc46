#pragma once

#include "app/charts/chart_figure.h"
#include "app/charts/curve_reduction.h"
#include "app/look/legend.h"
#include "core/analysis/chart_kind.h"
#include "core/diagnosis/homework/comparison.h"
#include "core/timeline/chart_data.h"

namespace driftlab {

/// Where the title of the time axis goes: beside a low chart to save room, always below, or nowhere.
enum class TimeTitle : std::uint8_t { Fitting, Below, None };

struct ChartOptions {
    QString kindId;
    bool showsTheory = false;
    std::optional<Extent> valueZoom; ///< Replaces the fitted vertical axis.
    /// Where the curves end. A clip would not do, since Qt Charts replaces it with its own.
    qint64 lastFrame = maxFrames;
    ComparisonPtr recorded; ///< The user's own rows, if any are laid over the curves.
    TimeTitle timeTitle = TimeTitle::Fitting;
};

/// Names the lines of a chart that are not panes.
Legend legendOf(const Experiment& experiment, const ChartOptions& options);

/// A quantity of every pane against time. The curves are painted once for a plot, the cursor for each frame.
class TimeChart {
public:
    /// The plot must have a summary.
    TimeChart(Plot plot, const ChartOptions& options, const QRectF& area, const Look& look);

    /// Curves are drawn as they happen: the caller shows those before the cursor, and may show the rest
    /// paler.
    void paintAxes(QPainter& painter) const;
    void paintCurves(QPainter& painter) const;
    static constexpr double futureOpacity = 0.28;
    /// Marks each pane's present value. While a question is open, it hides the range of the axis too.
    void paintCursor(QPainter& painter, const Snapshot& snapshot, bool conceals = false) const;
    /// The fitted slopes up to a frame, and what theory predicts. The cursor comes with them.
    void paintNotes(QPainter& painter, std::optional<qint64> lastFrame) const;
    void paintHover(QPainter& painter, QPointF pointer) const;

    /// The time, then a line for each pane and the true motion.
    [[nodiscard]] QStringList valuesAt(qint64 frame) const;

    [[nodiscard]] double cursorX(const Snapshot& snapshot) const;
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
    [[nodiscard]] PaneStyle styleOf(std::size_t pane) const {
        return driftlab::styleOf(*plot_.experiment, pane);
    }
    void paintMarkers(QPainter& painter) const;
    void paintRecorded(QPainter& painter) const;
    /// Of the run so far, so that they give nothing away.
    void paintFits(QPainter& painter, qint64 lastFrame) const;
    void markFurtherComponents(QPainter& painter, std::size_t pane, const Sample& sample, double x) const;
    /// Whether the tag of a pane that has ended belongs at the top, where its curve last was.
    [[nodiscard]] bool endsHigh(std::size_t pane) const;
    /// Returns the room that their tags leave.
    QRectF paintPresentValues(QPainter& painter, const Snapshot& snapshot) const;
    /// Each curve's last value and its peak, in numbers.
    void paintResults(QPainter& painter, const Snapshot& snapshot, const QRectF& room) const;

    Plot plot_;
    ChartKind kind_;
    qint64 lastFrame_;
    QRectF area_;
    Look look_;
    ChartContent content_;
    QRectF plotArea_;
    std::unique_ptr<ChartFigure> figure_;
    std::vector<Exit> exits_;
    QPolygonF recorded_;      ///< Times and values.
    QStringList predictions_; ///< For each pane, when theory is shown.
};

} // namespace driftlab
