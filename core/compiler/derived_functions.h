#pragma once

#include "core/language/syntax.h"

#include <map>

namespace driftlab {

/// A function that is written in the rule language itself, so that no device has to know it.
struct DerivedFunction {
    QStringList parameters;
    Expression body;
};

/// By name, for a system of that many dimensions.
const std::map<QString, DerivedFunction>& derivedFunctions(int dimension);

} // namespace driftlab
