#pragma once

#include "core/diagnosis/code/probe.h"
#include "core/language/parser.h"

namespace driftlab::code {

/// How a rule's calls of the force are changed, to follow code that is careless of drag or of the time.
struct Variant {
    int velocity =
        0; ///< 0 leaves it. 1 to 3 take that of the start, of half a step on, or of a whole step on.
    int time =
        0; ///< 0 leaves it. 1 and 2 take the start or the end of the step; 3 and 4 are a step late or early.
    bool carries = false; ///< A force is used again for as long as the position is the same.
};

struct RuleRun {
    Numbers end;
    /// The states at which the first step took the force, with that force.
    std::vector<std::pair<Numbers, Numbers>> stages;
    bool isImplicit = false;
    bool hasConverged =
        true; ///< Its equations are solved by repeating them, which fails where the step is stiff.
};

/// The steps that are compared, taken by these lines of the rule language with a motion's force.
RuleRun runRule(const Rule& rule, const Motion& motion, Variant variant, const Probe& probe);

/// The stock methods' lines for a body, and for equations where they have some.
const std::vector<std::pair<QString, Rule>>& stockRules(bool isFirstOrder);

} // namespace driftlab::code
