#pragma once

#include "core/model/meter.h"

namespace driftlab {

/// A choice of what to plot against time.
struct ChartKind {
    QString id; ///< As the command line spells it.
    QString title;
    QString axisTitle;
    Quantity quantity = Quantity::Energy;
    std::optional<Quantity> envelope; ///< Drawn above and below 0.
    bool isError = false;             ///< The true motion has 0.
    bool isLogarithmic = false;
    bool isPercent = false;
    bool hasTheory = false;
    /// A departure from the true motion much larger than this is clipped. Nothing takes the motion's own
    /// size.
    std::optional<double> naturalSize;
    QString absence; ///< Why there is nothing to plot, or empty.
};

/// What can be plotted for this experiment. A new chart is a Quantity and an entry here.
std::vector<ChartKind> chartKinds(const Experiment& experiment);

/// The kind with this id, or the first when the experiment has none such.
ChartKind chartKind(const Experiment& experiment, const QString& id);

} // namespace driftlab
