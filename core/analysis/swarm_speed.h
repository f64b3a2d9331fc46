#pragma once

#include "core/swarm/swarm.h"

namespace driftlab {

/// A ring in two dimensions and float32 at this step, on the unit "spring" or "orbit". Peers run the same.
constexpr double benchmarkStep = 0.01;
ExperimentPtr benchmarkScene(const QString& kind, qint64 particles, const QString& method = "verlet");

struct StepRate {
    /// What round-off in float32 can come to in 10 000 steps.
    static constexpr double allowedError = 0.01;

    double stepsPerSecond = 0; ///< The median of five runs.
    double error = 0;          ///< See `worstError`.
    QByteArray starts;         ///< Of every particle, as x and v in float32, for a peer to run.
};

/// Times a swarm as `simulate --swarm` runs it.
StepRate measureStepRate(Device& device, const Experiment& experiment, qint64 steps);
/// The largest distance of 256 particles, spread over the swarm, from where its method takes them unfused and
/// in float64.
double worstError(const Experiment& experiment, qint64 steps, const QByteArray& starts,
                  const QByteArray& ends);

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
