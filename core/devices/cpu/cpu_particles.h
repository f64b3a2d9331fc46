#pragma once

#include "core/devices/particles.h"

namespace driftlab {

/// Particles in the computer's own memory, and the CPU's twins of the swarm kernels. They use every core.
class CpuParticles : public ParticleBuffer {
public:
    CpuParticles(const ParticleLayout& layout, QByteArray contents)
        : ParticleBuffer(layout), bytes(std::move(contents)) {}

    static void advance(const ParticleJob& job);
    static Survey survey(const SurveyJob& job);

    QByteArray bytes;
};

} // namespace driftlab
