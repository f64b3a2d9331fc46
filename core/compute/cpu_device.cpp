#include "core/compute/cpu_device.h"

#include "core/rule/interpreter.h"

#include <QSysInfo>

namespace driftlab {
namespace {

/// The twin of shaders/trajectory.comp.
template <typename Real>
LegResult runLeg(const Leg& leg) {
    const double h = leg.frame / leg.substeps;
    Interpreter<Real> interpreter(*leg.program, leg.parameters, h);
    qint64 frame = leg.firstStep / leg.substeps;
    qint64 substep = leg.firstStep % leg.substeps;
    LegResult result{.end = leg.start};
    while (result.steps < leg.steps) {
        const Real t = static_cast<Real>(frame) * static_cast<Real>(leg.frame) +
                       static_cast<Real>(substep) * static_cast<Real>(h);
        const State next = interpreter.step(result.end, t);
        if (!isWithin(next, static_cast<Real>(divergenceLimit(leg.precision)))) {
            result.diverged = true;
            break;
        }
        result.end = next;
        ++result.steps;
        if (++substep == leg.substeps) {
            substep = 0;
            ++frame;
        }
        if (leg.recordEvery > 0 && (leg.firstStep + result.steps) % leg.recordEvery == 0) {
            result.records.push_back(next);
        }
    }
    return result;
}

} // namespace

CpuDevice::CpuDevice() : info_{.name = QSysInfo::currentCpuArchitecture()} {}

std::vector<LegResult> CpuDevice::dispatch(std::span<const Leg> legs) {
    std::vector<LegResult> results;
    for (const Leg& leg : legs) {
        results.push_back(leg.precision == Precision::Float32 ? runLeg<float>(leg) : runLeg<double>(leg));
    }
    return results;
}

} // namespace driftlab
