#pragma once

#include "core/coupling/topology.h"

namespace driftlab {

/// Runs a program's passes with SIMD, and on every core if the bodies are many. The bits do not depend on the
/// number of cores. The program must outlive it.
std::unique_ptr<CoupledRunner> makePassRunner(const Topology& topology, const Program& program,
                                              std::span<const double> parameters, bool isFloat32);

} // namespace driftlab
