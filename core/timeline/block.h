#pragma once

#include "core/experiment/observables.h"
#include "core/run/playthrough.h"

namespace driftlab {

/// Every track at one frame: the panes in order, then the true motion. A run can go on from it.
struct Checkpoint {
    qint64 frame = 0;
    std::vector<Sample> tracks;

    [[nodiscard]] std::vector<PaneRun> runs() const;
};

/// Every track at each frame from `first` to `last`, both included.
struct Block {
    qint64 first = 0;
    qint64 last = 0;
    std::size_t trackCount = 0;
    std::vector<Sample> samples;

    [[nodiscard]] std::span<const Sample> at(qint64 frame) const {
        return std::span(samples).subspan((frame - first) * trackCount, trackCount);
    }
    [[nodiscard]] Checkpoint checkpoint(qint64 frame) const {
        return {frame, {at(frame).begin(), at(frame).end()}};
    }
};

/// The inside of one frame: for each pane, from its start to its end, every step beside the true motion.
struct FrameSteps {
    struct Step {
        Sample pane;
        Sample truth;
        double time = 0;
    };

    qint64 frame = 0;
    std::vector<std::vector<Step>> panes;
};

/// A playthrough that is kept from one block to the next keeps its states on the device.
Block computeBlock(Playthrough& playthrough, const Checkpoint& from, qint64 frames);
Block computeBlock(const Engine& engine, const Checkpoint& from, qint64 frames);
FrameSteps computeSteps(const Engine& engine, const Checkpoint& from);

/// How many frames one store of them may hold, such as the checkpoints. It can be 0.
qint64 framesThatFit(const Experiment& experiment);

/// How many frames may be computed before anybody has asked for them. It can be 0.
qint64 affordableFrames(const Experiment& experiment);

/// How many frames of this experiment are quick to compute together: a power of two.
qint64 framesPerChunk(const Experiment& experiment);

} // namespace driftlab
