#include "core/swarm/swarm_plan.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/fusion.h"
#include "core/compiler/merging.h"

namespace driftlab {
namespace {

constexpr qint64 outlineCorners = 16'384;

/// Copies of several bodies, and copies that choose their steps, each cost many times as much.
qint64 usualCount(const Experiment& experiment, const DeviceInfo& device) {
    const qint64 count = device.isHardwareGpu ? 1'000'000 : 100'000;
    return experiment.dynamics().layout.elements() > 1 || experiment.hasErrorControl() ? count / 10 : count;
}

QString gigabytes(qint64 bytes) {
    return readableText(static_cast<double>(bytes) / 1e9, 3);
}

} // namespace

BufferShape birthShape(const Experiment& experiment) {
    BufferShape shape{experiment.dynamics().layout.flattened(),
                      experiment.precision().value_or(Precision::Float32), 1};
    if (experiment.system().isMortal()) {
        shape.layout.add(field::life, 1, Layout::Role::Control, Layout::Over::Run);
    }
    return shape;
}

Step fastSwarmStep(const Experiment& experiment, std::size_t pane) {
    const Pane& own = experiment.panes().at(pane);
    Step step = own.swarmStep;
    // A controller counts on each of its roundings.
    if (step.isRepeated()) {
        return step;
    }
    step.advance = fuse(step.advance, experiment.parameters());
    return own.schedule.isEven() ? mergingHalfSteps(step, experiment.parameters()) : step;
}

SwarmPlan::SwarmPlan(const Experiment& experiment, const DeviceInfo& device) {
    const Scene& scene = experiment.scene();

    count = scene.swarm->count;
    hasOutline = scene.swarm->shape == SwarmSetup::Shape::Patch;
    BufferShape shape = birthShape(experiment);
    precision = shape.precision;
    // The starting states are kept as well, once for all panes.
    qint64 bytesEach = shape.bytes();
    // Every GPU allows 128 MiB a binding, and 65 535 groups a dispatch.
    qint64 mostInBuffer = 1 << 21;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        const qint64 bytes = shape.under(steps.emplace_back(fastSwarmStep(experiment, pane))).bytes();
        bytesEach += bytes;
        mostInBuffer = std::min(mostInBuffer, (qint64{128} << 20) / bytes);
    }
    const auto mostIn = [&](qint64 bytes) {
        return std::max<qint64>(bytes / bytesEach - (hasOutline ? outlineCorners : 0), 0);
    };
    if (count == 0) {
        // Not from what is free, or an export would run another swarm than the window's.
        count = std::clamp<qint64>(mostIn(device.memory), 1, usualCount(experiment, device));
    }
    for (qint64 first = 0; first < count; first += mostInBuffer) {
        shape.count = std::min(count - first, mostInBuffer);
        buffers.push_back(shape);
    }
    if (hasOutline) {
        shape.count = outlineCorners;
        buffers.push_back(shape);
    }
    for (const BufferShape& buffer : buffers) {
        birthBytes += buffer.bytes();
        stateBytes += buffer.count * bytesEach - buffer.bytes();
    }
    claim = MemoryClaim::take(device, birthBytes + stateBytes);
    if (const qint64 left = MemoryClaim::freeBytes(device); !claim) {
        throw SwarmTooLarge(
            Tr::tr(
                "a swarm of %1 in each pane needs %2 GB, and %3 has %4 GB for it; the most that fit are %5")
                .arg(countText(count), gigabytes(count * bytesEach), device.name, gigabytes(left),
                     countText(mostIn(left))));
    }
    const qint64 budget = std::min(MemoryClaim::checkpointAllowance(device), MemoryClaim::freeBytes(device));
    checkpoints = std::clamp<qint64>(budget / stateBytes, 0, mostCheckpoints);
}

} // namespace driftlab
