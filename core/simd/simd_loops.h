#pragma once

#include "core/compiler/program.h"

namespace driftlab {

/// The numbers of a block of particles that one loop works on.
template <typename Real>
constexpr int simdWidth = 1024 / sizeof(Real);

/// One instruction over a block. The operands are aligned to 64 bytes.
template <typename Real>
using SimdLoop = void (*)(Real* result, const Real* a, const Real* b, const Real* c);

/// In the widest vectors that this processor has. A first operand that `isSteady` is the same for every
/// particle.
template <typename Real>
SimdLoop<Real> simdLoop(Operation operation, bool isSteady);

/// The two ends of a sum of central forces between one point and a block of others. `places` has a row for
/// each of three components.
template <typename Real>
struct CentralLoops {
    using Point = std::array<Real, 3>;

    /// Writes the square of each distance.
    void (*squares)(Real* result, const Real* places, const Point& from);
    /// Adds up the ways to the others, each times its weight.
    Point (*pull)(const Real* weights, const Real* places, const Point& from);
    /// The same, and adds the ways back, each times its other weight, to three rows of `reactions`.
    Point (*pullAndReact)(const Real* weights, const Real* places, const Point& from,
                          const Real* otherWeights, Real* reactions);
};

template <typename Real>
CentralLoops<Real> centralLoops();

} // namespace driftlab
