#pragma once

#include "core/experiment/observables.h"
#include "core/run/run.h"

namespace driftlab {

/// An experiment on a device, in a precision: what any computation of its panes needs.
struct Engine {
    const Experiment* experiment = nullptr;
    Device* device = nullptr;
    Precision precision = Precision::Float64;
    IsCancelled isCancelled;

    /// They leave the sums of a costly system to the device.
    [[nodiscard]] Observables observables() const;

    /// For a pane under error control: its state after each try on the way between two frames, up to `most`
    /// of them.
    [[nodiscard]] std::vector<StateVector> triesBetween(std::size_t pane, const PaneRun& from,
                                                        const PaneRun& to, qint64 most) const;
};

} // namespace driftlab
