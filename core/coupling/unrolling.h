#pragma once

#include "core/compiler/step.h"
#include <optional>

namespace driftlab {

/// Writes out a coupled program for every element and every term, as a plain program on a whole state. Its
/// outputs are those of each element in turn.
Program unrolled(const Program& program, const Layout& inputs);

/// The step of all elements as that of one, which a swarm can then copy. Nothing if it would have more than
/// `maxStateSize` slots or `maxUnrolledOperations`.
std::optional<Step> unrolled(const Step& step);

} // namespace driftlab
