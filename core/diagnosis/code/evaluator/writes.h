#pragma once

#include "core/diagnosis/code/evaluator/turn.h"

namespace driftlab::code {

/// Adds the fields and outer variables that a function's text sets. A caller may run it between two steps, so
/// they are not known to keep their first values.
void noteWrites(const Node& function, const Language& language, std::map<QString, Turn::Write>& writes);

} // namespace driftlab::code
