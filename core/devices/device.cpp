#include "core/devices/device.h"

#include "core/base/heap.h"
#include <algorithm>

namespace driftlab {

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

} // namespace driftlab
