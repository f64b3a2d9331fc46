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

    enum class Record : std::uint8_t { Nothing, Frames, Steps };
    /// Takes each body that has not diverged through its range, and returns the states that it passed.
    std::vector<std::vector<StateVector>> advance(std::span<Body> bodies, std::span<const StepRange> ranges,
                                                  Record record) const;
};

} // namespace driftlab
