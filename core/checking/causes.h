#pragma once

#include "core/checking/diagnosis.h"
#include "core/checking/hypothesis.h"

namespace driftlab {

/// An explanation's causes, in words that say what to change.
std::vector<Cause> causesOf(const Explanation& explanation, const Recording& recording);

/// The name that `fitted` has for an unknown: a parameter's, `h`, or such as `x` and `vy`.
QString nameOf(const Unknown& unknown, const Hypothesis& hypothesis);

/// Such as "k = 3, damping = 0.1", for the numbers of one kind that are not the scene's own.
QString numbersText(const Explanation& explanation, Unknown::Kind kind);

/// The system's parameters and the mistake's, with the step as `h`.
std::map<QString, double> valuesIn(const Explanation& explanation, const Recording& recording);

} // namespace driftlab
