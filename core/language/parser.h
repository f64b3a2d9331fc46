#pragma once

#include "core/language/syntax.h"

namespace driftlab {

/// Each parser throws RuleError.
Rule parseRule(const QString& source);
Expression parseFormula(const QString& source);

/// Lines such as `a' = …` or `da/dt = …`, whose target is then named `a'`, and lines that name a value for
/// those below.
Rule parseEquations(const QString& source);
/// The names that have such a rate, in order.
QStringList variablesOf(const Rule& equations);

} // namespace driftlab
