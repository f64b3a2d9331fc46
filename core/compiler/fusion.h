#pragma once

#include "core/compiler/compiler.h"
#include "core/compiler/program.h"
#include "core/compiler/reuse.h"

#include <span>

namespace driftlab {

/// The same arithmetic in fewer operations, which round differently: terms with a parameter that is 0 go,
/// factors that no step changes are gathered, divisions become products, products join their sums, and sums
/// are regrouped where that lets them share a part.
/// A step still adds small changes to the state, so its round-off is of the same kind as before.
/// The result depends on the parameters only through which of them are 0. A program with a loop is left as it
/// is.
Program fuse(const Program& program, std::span<const double> parameters);
inline CompiledMethod fuse(CompiledMethod method, std::span<const double> parameters) {
    method.advance = fuse(method.advance, parameters);
    return method;
}

} // namespace driftlab
