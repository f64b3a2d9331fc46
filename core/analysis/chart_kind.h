#pragma once

#include "core/experiment/observables.h"

namespace driftlab {

/// A choice of what to plot against time.
struct ChartKind {
    QString id; ///< As the command line spells it.
    QString title;
    QString axisTitle;
    Quantity quantity = Quantity::Energy;
    int components = 1;               ///< So many quantities, from that one on.
    std::optional<Quantity> envelope; ///< Drawn above and below 0.
    bool isError = false;             ///< The true motion has 0, or no value at all, and is not drawn.
    bool showsTruth = true;           ///< Unless it is an error.
    bool isOfSwarm = false;
    bool isFraction = false; ///< It runs from 0 to 1.
    bool isLogarithmic = false;
    bool isPercent = false;
    bool hasTheory = false;
    bool hasFit = false; ///< Each curve gets a GrowthFit.
    double depth = 1e-3; ///< How far below the lowest peak a logarithmic axis reaches.
    /// A departure from the true motion much larger than this is clipped. Nothing takes the motion's own
    /// size.
    std::optional<double> naturalSize;
    double leastSpan = 0; ///< Of the axis, so that round-off in what is kept does not pass for a trend.
    double roundOff = 0;  ///< Values this small are drawn as if they were 0.
    QString absence;      ///< Why there is nothing to plot, or empty.
};

/// What can be plotted for this experiment. Each of its observables that has a title is among them.
std::vector<ChartKind> chartKinds(const Experiment& experiment);

/// The ids of those that show best what an experiment is about.
QStringList openingCharts(const Experiment& experiment);
/// The reverse of `plotId`.
std::optional<qsizetype> plotIndexOf(const QString& id);
/// "x", "y" or "z".
inline QChar componentName(int component) {
    return static_cast<char16_t>(u'x' + component);
}

/// The kind with this id, or the first when the experiment has none such.
ChartKind chartKind(const Experiment& experiment, const QString& id);

} // namespace driftlab
