#pragma once

#include "core/devices/device.h"
#include "core/devices/memory_claim.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// A swarm needs more memory than its device has.
class SwarmTooLarge : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// Of the start of one particle of the scene's swarm.
BufferShape birthShape(const Experiment& experiment);

/// What the copies of a pane run, in as few operations as may be.
Step fastSwarmStep(const Experiment& experiment, std::size_t pane);

/// How a scene's swarm is laid out on a device.
struct SwarmPlan {
    static constexpr qint64 mostCheckpoints = 32;

    /// Throws SwarmTooLarge.
    SwarmPlan(const Experiment& experiment, const DeviceInfo& device);

    std::vector<Step> steps; ///< One for each pane.
    qint64 count = 0;        ///< In a pane.
    Precision precision = Precision::Float32;
    std::vector<BufferShape> buffers; ///< Of the births. For a patch, the last holds its outline.
    bool hasOutline = false;
    qint64 birthBytes = 0;
    qint64 stateBytes = 0;            ///< Of all the panes, and so of a checkpoint.
    std::optional<MemoryClaim> claim; ///< For the panes and their starting states.
    qint64 checkpoints = 0;           ///< As many copies of all the panes as there was room for.
};

} // namespace driftlab
