#pragma once

#include "core/base/extent.h"
#include "core/bodies/bodies.h"
#include "core/compiler/interpreter.h"
#include "core/systems/system.h"

namespace driftlab {

/// Two bodies that came so close, so fast, that a step could not follow them.
struct ClosePass {
    int first = 0;
    int second = 0;
    double time = 0;
    double distance = 0;
};

/// For each body, its share of the potential energy. Further outputs of 0 make the result as large as a
/// state.
Program compilePotential(const System& system, int dimension);

struct BodyTotals {
    double kinetic = 0;
    Vector momentum{0};
    Vector angularMomentum{0}; ///< About the origin.
};
BodyTotals totalsOf(const Network& network, const State& state);

/// The range of the shares by which links are longer than their rest lengths. Links that rest at a length of
/// 0 have no strain.
Extent strainsOf(const Network& network, const State& state);

/// Looks a `frame` ahead for a pair that passes within the way that it covers in a step of `h`, and pulls
/// hard there. Only few bodies are searched.
std::optional<ClosePass> findClosePass(const Bodies& bodies, std::span<const double> parameters,
                                       const State& state, double time, double frame, double h);

} // namespace driftlab
