#pragma once

#include "core/swarm/swarm_run.h"

namespace driftlab {

/// Verlet in two dimensions and float32 at this step, on the unit "spring" or "orbit". Peers run the same.
constexpr double benchmarkStep = 0.01;
ExperimentPtr benchmarkScene(const QString& kind, qint64 particles);

struct StepRate {
    /// What round-off in float32 can come to in 10 000 steps.
    static constexpr double allowedError = 0.01;

    double stepsPerSecond = 0; ///< The median of five runs.
    double error = 0;          ///< The largest distance of 64 particles from the same, unfused, in float64.
};

/// Times a swarm as `simulate --swarm` runs it.
StepRate measureStepRate(Device& device, const QString& kind, qint64 particles, qint64 steps);

struct FrameTimes {
    double medianMs = 0;
    double p95Ms = 0;
    qint64 bytes = 0;    ///< Of the device's memory, without checkpoints.
    bool isRight = true; ///< Every picture held every particle, and Verlet kept the mean energy.
};

/// Times frames as the window's worker computes them: three panes of an orbiting ring take 8 substeps, and
/// are measured, binned into 600×480 pixels, read back and smoothed.
FrameTimes measureFrames(Device& device, qint64 particles, int frames);

} // namespace driftlab
