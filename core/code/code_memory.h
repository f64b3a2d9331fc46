#pragma once

#include "core/code/renaming.h"
#include "core/code/translation.h"

namespace driftlab {

/// The lines that go before a step to start what it remembers.
struct MemoryStarts {
    Rule written; ///< As the code has them, where it does.
    Rule needed;  ///< As the method needs them.
};

/// Finds what the lines read before they write it. It adds a velocity to lines that have none, and its notes
/// and faults to the translation. Throws CodeProblem.
MemoryStarts findMemory(Rule& lines, Renaming& renaming, const CodeSetup& setup, Translation& translation);

} // namespace driftlab
