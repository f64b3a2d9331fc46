#pragma once

#include "core/diagnosis/homework/judge.h"

namespace driftlab {

/// Where a value leaves a rule, with both numbers, and what is odd about it. `impactRow` is where the path
/// turns back at a stroke, if it does.
QString mismatchText(const Recording& recording, const Mismatch& mismatch, const QString& rule,
                     std::optional<std::size_t> impactRow);

} // namespace driftlab
