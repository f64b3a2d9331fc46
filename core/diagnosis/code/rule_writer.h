#pragma once

#include "core/diagnosis/code/formula_writer.h"

namespace driftlab::code {

/// The lines of a motion's step as it is written, with its own names for the values on the way. `starts` has
/// the first value of each piece of memory, and `kick` is added to the velocity before the first step if it
/// is not empty. Throws InputError if no rule can hold it.
Rule ruleOf(const Motion& motion, Terms& terms, const FormulaWriter& writer, const TermList& starts,
            const TermList& kick);

} // namespace driftlab::code
