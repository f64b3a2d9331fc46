#pragma once

#include "core/base/extent.h"
#include "core/compiler/interpreter.h"
#include "core/models/bodies/bodies.h"
#include "core/systems/system.h"

namespace driftlab {

/// Two bodies that came so close, so fast, that a step could not follow them.
struct ClosePass {
    int first = 0;
    int second = 0;
    double time = 0;
    double distance = 0;
};

/// Looks a `frame` ahead for a pair that passes within the way that it covers in a step of `h`, and pulls
/// hard there. Only few bodies are searched.
std::optional<ClosePass> findClosePass(const Bodies& bodies, std::span<const double> parameters,
                                       const State& state, double time, double frame, double h);

} // namespace driftlab
