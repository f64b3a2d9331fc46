#pragma once

#include "core/diagnosis/homework/replay.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// How the rows are spaced, going by the file alone.
struct RowSpacing {
    StepCounts counts;    ///< Of `interval` since the first row; null if no interval divides them all.
    double interval = 1;  ///< In the time column's unit, or else in frames, or else in rows.
    double tolerance = 0; ///< Of the interval.
    double first = 0;     ///< The time or frame of the first row.
};

RowSpacing spacingOf(const Recording& recording);

/// The rows on the steps of an experiment's first pane.
struct Placing {
    StepCounts steps; ///< In rising order; null if a row lies between steps.
    std::size_t badRow = 0;
};

/// Without a time or a frame, the rows are a frame apart. Throws InputError for frames that make no sense.
Placing placeRows(const Recording& recording, const Experiment& experiment);

} // namespace driftlab
