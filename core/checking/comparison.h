#pragma once

#include "core/compute/device.h"
#include "core/experiment/experiment.h"
#include "core/tables/recording.h"

namespace driftlab {

/// A recording held against a scene's first pane, and against every stock method at that pane's step.
struct Comparison {
    std::shared_ptr<const Recording> recording;
    ExperimentPtr experiment;
    std::vector<qint64> steps; ///< Of the first pane, for each row.

    QString bestMethod;     ///< One of the candidates, or with none, the nearest.
    QStringList candidates; ///< Those that they follow to the digits that they give.
    std::optional<qint64> firstDifferentStep;
    QStringList notes;

    [[nodiscard]] bool matches() const { return !candidates.isEmpty(); }
    /// The first frame at or after that step.
    [[nodiscard]] std::optional<qint64> firstDifference() const;
    /// The row at a step; a component that the file lacks is NaN.
    [[nodiscard]] std::optional<State> stateAt(qint64 step) const;
    /// The result and the notes, in sentences.
    [[nodiscard]] QString verdict() const;
};

/// Computes in float64 on the CPU. Throws InputError when the rows do not fall on the scene's steps.
Comparison compare(const ExperimentPtr& experiment, const std::shared_ptr<const Recording>& recording,
                   const IsCancelled& isCancelled = {});

} // namespace driftlab
