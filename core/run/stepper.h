#pragma once

#include "core/devices/device.h"
#include "core/experiment/observables.h"

namespace driftlab {

/// Steps all the panes of an experiment on a device, each as its schedule says.
struct Stepper {
    const Experiment* experiment = nullptr;
    Device* device = nullptr;
    Precision precision = Precision::Float64;
    IsCancelled isCancelled;

    /// Takes the bodies on to a frame, and calls `onFrame` when they are at each frame of the way.
    void run(std::span<PaneRun> bodies, qint64 lastFrame, const std::function<void(qint64)>& onFrame) const;

    /// Takes each body that has not diverged through its range. Returns states that it passed, evenly spaced
    /// and up to `records` in each frame's worth of steps.
    std::vector<std::vector<StateVector>> advance(std::span<PaneRun> bodies,
                                                  std::span<const StepRange> ranges, int records) const;
    /// A program that has as many outputs as the state has slots. They are NaN if any is out of bounds.
    [[nodiscard]] StateVector runOnce(const Program& program, StateVector state, double time, double h) const;
    /// They leave the energy of many bodies to the device.
    [[nodiscard]] Observables observables() const;
    /// For a pane under error control: its state after each try on the way between two frames, up to `most`
    /// of them.
    [[nodiscard]] std::vector<StateVector> triesBetween(std::size_t pane, const PaneRun& from,
                                                        const PaneRun& to, qint64 most) const;
};

/// The largest divisor of `substeps` that is at most `records`.
int recordsInFrame(int substeps, int records);

} // namespace driftlab
