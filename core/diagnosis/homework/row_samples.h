#pragma once

#include "core/diagnosis/homework/comparison.h"

namespace driftlab {

/// What charts can show of a comparison's rows, for a few thousand of them. A velocity that the file lacks
/// comes from the positions on either side.
std::vector<RowSample> sampleRows(const Comparison& comparison);

} // namespace driftlab
