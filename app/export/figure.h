#pragma once

#include "app/charts/time_chart.h"
#include "app/inspector/explainer.h"
#include "app/panes/arrangement.h"

namespace driftlab {

/// All that a figure is drawn from. The explainer says what it shows; if a part is enlarged there, only that.
struct FigureSource {
    QSize size;
    const Snapshot& snapshot;
    const Explainer& explainer;
    const Framing& framing;
    const Plot& plot;
    ComparisonPtr comparison;
    std::map<QString, Extent> valueAxes; ///< By the id of a chart, in place of the fitted one.

    /// For curves up to the cursor.
    [[nodiscard]] ChartOptions optionsOf(const QString& chart) const;
};

/// The panes and charts without the window's controls, drawn by the window's own painters. Its source must
/// outlive it.
class Figure {
public:
    Figure() = default;
    Q_DISABLE_COPY_MOVE(Figure)
    virtual ~Figure() = default;

    /// How the swarm has to be binned for it, at so many pixels to each of its own.
    [[nodiscard]] virtual Projection projection(double density) const = 0;
    virtual void paint(QPainter& painter) const = 0;
    /// What it had no room for, in a sentence; or empty.
    [[nodiscard]] virtual QString omission() const { return {}; }
};

/// That of the selected pane's picture.
Projection projectionIn(const PaneArrangement& panes, const PaneContext& context, double density);

} // namespace driftlab
