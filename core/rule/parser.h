#pragma once

#include "core/rule/syntax.h"

namespace driftlab {

/// Both throw RuleError.
Rule parseRule(const QString& source);
Expression parseFormula(const QString& source);

} // namespace driftlab
