#pragma once

#include "core/diagnosis/homework/hypothesis.h"

namespace driftlab {

/// The scene of a known motion that was fitted to a recording. Its first pane has the method without its
/// mistake, and the others show the mistake and what better methods would do.
Scene foundScene(const Explanation& explanation, const Recording& recording);

} // namespace driftlab
