#pragma once

#include "core/experiment/observables.h"

namespace driftlab {

/// A choice of what to plot against time.
struct ChartKind {
    QString id; ///< As the command line spells it.
    QString title;
    QString axisTitle;
    Quantity quantity = Quantity::Energy;
    std::optional<Quantity> envelope; ///< Drawn above and below 0.
    bool isError = false;             ///< The true motion has 0, or no value at all, and is not drawn.
    bool isOfSwarm = false;
    bool isFraction = false; ///< It runs from 0 to 1.
    bool isLogarithmic = false;
    bool isPercent = false;
    bool hasTheory = false;
    /// A departure from the true motion much larger than this is clipped. Nothing takes the motion's own
    /// size.
    std::optional<double> naturalSize;
    double leastSpan = 0; ///< Of the axis, so that round-off in what is kept does not pass for a trend.
    QString absence;      ///< Why there is nothing to plot, or empty.
};

/// What can be plotted for this experiment. A new chart is a Quantity and an entry here.
std::vector<ChartKind> chartKinds(const Experiment& experiment);

/// The ids of the two that show best what an experiment is about.
QStringList usualCharts(const Experiment& experiment);

/// The kind with this id, or the first when the experiment has none such.
ChartKind chartKind(const Experiment& experiment, const QString& id);

} // namespace driftlab
