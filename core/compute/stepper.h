#pragma once

#include "core/compute/device.h"
#include "core/experiment/observables.h"

namespace driftlab {

/// Steps all the panes of an experiment on a device.
struct Stepper {
    const Experiment* experiment = nullptr;
    Device* device = nullptr;
    Precision precision = Precision::Float64;
    IsCancelled isCancelled;

    enum class Record : std::uint8_t { Frames, Steps };

    /// Runs `frames` frames from the panes' states at `firstFrame`. A pane with no state is left out, and
    /// has an empty result.
    [[nodiscard]] std::vector<TrajectoryResult> run(std::span<const std::optional<State>> starts,
                                                    qint64 firstFrame, qint64 frames,
                                                    Record record = Record::Frames) const;

    /// For the clock laboratory: shows every frame that the panes' displays have due by a wall time.
    void runLoops(std::span<LoopedBody> bodies, double wallTime) const;
};

} // namespace driftlab
