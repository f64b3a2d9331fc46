#pragma once

#include "core/devices/survey.h"

namespace driftlab {

/// Particles in the computer's own memory, and the CPU's twins of the swarm kernels. They use every core.
class CpuParticles : public StateBuffer {
public:
    CpuParticles(const BufferShape& shape, QByteArray contents)
        : StateBuffer(shape), bytes(std::move(contents)) {}

    static StepResult advance(const StepJob& job);
    static Survey survey(const SurveyJob& job);

    QByteArray bytes;
};

} // namespace driftlab
