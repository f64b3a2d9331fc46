#include "core/devices/device.h"

#include "core/base/heap.h"
#include <algorithm>

namespace driftlab {
namespace {

/// In additions. It keeps a submission to tens of milliseconds; Windows resets a GPU that is busy for 2 s.
constexpr qint64 submissionBudget = 1'000'000;

} // namespace

QStringList backendIds() {
    return {"vulkan", "metal", "d3d11", "opengl", "cpu"};
}

QString backendId(Backend backend) {
    return backendIds().at(static_cast<int>(backend));
}

QString backendName(Backend backend) {
    return QStringList{"Vulkan", "Metal", "Direct3D 11", "OpenGL", "CPU"}.at(static_cast<int>(backend));
}

QString DeviceInfo::describe(Precision precision) const {
    return QStringList{backendName(backend), name, precisionName(precision)}.join(" · ");
}

qint64 hostMemory() {
    return usableMemory() / 2;
}

qint64 stepCost(const Program& program) {
    if (program.coupling) {
        return workOf(program);
    }
    constexpr qint64 usualRounds = 4;
    qint64 cost = 16; // The loop, the time and the check for divergence.
    std::vector<qint64> costsSoFar(program.instructions.size());
    for (std::size_t i = program.invariantCount; i < program.instructions.size(); ++i) {
        const Instruction& instruction = program.instructions[i];
        costsSoFar[i] = cost += instruction.operation == Operation::Repeat
                                    ? (usualRounds - 1) * (cost - costsSoFar[instruction.c - input::count])
                                    : weightOf(instruction.operation);
    }
    return cost;
}

qint64 Device::stepsPerDispatch(const Program& step) {
    qint64 turns = 1;
    std::vector<qint64> turnsSoFar;
    for (const auto& [operation, a, b, c, mostRounds] : step.instructions) {
        turns += operation == Operation::Repeat
                     ? static_cast<qint64>(mostRounds + 1) * (1 + turns - turnsSoFar[c - input::count])
                     : 0;
        turnsSoFar.push_back(turns);
    }
    return std::clamp<qint64>(3 * maxStepsPerDispatch / turns, 1, maxStepsPerDispatch);
}

std::vector<TrajectoryResult> Device::run(std::span<const TrajectoryJob> trajectories,
                                          const IsCancelled& isCancelled) {
    const auto poll = [&] {
        if (isCancelled && isCancelled()) {
            throw Cancelled();
        }
    };
    std::vector<TrajectoryResult> results;
    for (const TrajectoryJob& trajectory : trajectories) {
        Q_ASSERT(trajectory.range.steps == 0 || trajectory.program->coupling ||
                 trajectory.start.size() == std::ssize(trajectory.program->outputs));
        results.push_back({.end = trajectory.start});
    }
    for (;;) {
        std::vector<std::size_t> unfinished;
        for (std::size_t i = 0; i < trajectories.size(); ++i) {
            if (!results[i].diverged && results[i].steps < trajectories[i].range.steps) {
                unfinished.push_back(i);
            }
        }
        if (unfinished.empty()) {
            return results;
        }
        poll();

        std::vector<TrajectoryJob> parts;
        for (const std::size_t i : unfinished) {
            TrajectoryJob& part = parts.emplace_back(trajectories[i]);
            const qint64 affordable = submissionBudget / (std::ssize(unfinished) * stepCost(*part.program));
            part.start = results[i].end;
            part.range.take(results[i].steps);
            // A device cuts the work of interacting bodies into submissions by itself.
            const qint64 most = part.program->coupling
                                    ? maxStepsPerDispatch
                                    : std::clamp<qint64>(affordable, 1, stepsPerDispatch(*part.program));
            part.poll = poll;
            part.range = part.range.take(most);
            part.tries = part.tries > 0 ? most : 0;
        }
        const std::vector<TrajectoryResult> done = dispatch(parts);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            results[unfinished[part]].append(done[part]);
        }
    }
}

} // namespace driftlab
