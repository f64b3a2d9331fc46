#pragma once

#include "core/compute/slab.h"

namespace driftlab {

/// Particles in the computer's own memory, and the CPU's twins of the swarm kernels. They use every core.
class CpuSlab : public Slab {
public:
    CpuSlab(const SlabLayout& layout, QByteArray contents) : Slab(layout), bytes(std::move(contents)) {}

    static void advance(const SlabStride& job);
    static Survey survey(const SurveyJob& job);

    QByteArray bytes;
};

} // namespace driftlab
