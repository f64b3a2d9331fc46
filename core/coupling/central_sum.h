#pragma once

#include "core/simd/simd_interpreter.h"

#include <QVarLengthArray>
#include <functional>

namespace driftlab {

/// The columns of a sum of central forces over all pairs. Each has a number for every body.
template <typename Real>
struct CentralColumns {
    std::span<const Real> masses;
    QVarLengthArray<const Real*, 3> places; ///< One for each axis.
    QVarLengthArray<Real*, 3> sums;         ///< Likewise.
};

/// Gives each body the sum of the ways to all others, each times its weight. `weights` runs a Term::weight.
/// Each pair is taken once, on every core, and the order of the sum depends only on the count. `poll` is
/// called now and then, and may throw.
template <typename Real>
void sumCentralForces(const CentralColumns<Real>& columns, const Program& weight,
                      SimdInterpreter<Real>& weights, const std::function<void()>& poll);

} // namespace driftlab
