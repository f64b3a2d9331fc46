#pragma once

#include "core/compute/device.h"
#include "core/experiment/body.h"

namespace driftlab {

/// Steps all the panes of an experiment on a device, each as its schedule says.
struct Stepper {
    const Experiment* experiment = nullptr;
    Device* device = nullptr;
    Precision precision = Precision::Float64;
    IsCancelled isCancelled;

    /// Takes the bodies on to a frame, and calls `onFrame` when they are at each frame of the way.
    void run(std::span<Body> bodies, qint64 lastFrame, const std::function<void(qint64)>& onFrame) const;

    /// Takes each body that has not diverged through its range. Returns states that it passed, evenly spaced
    /// and up to `records` in each frame's worth of steps.
    std::vector<std::vector<StateVector>> advance(std::span<Body> bodies, std::span<const StepRange> ranges,
                                                  int records) const;
};

/// The largest divisor of `substeps` that is at most `records`.
int recordsInFrame(int substeps, int records);

} // namespace driftlab
