#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// The rule alone on a system with its default parameters, in the fewest dimensions that it compiles for;
/// null if there are none. An orbit starts from (0.4, 0) at (0, 2).
ExperimentPtr testBed(const QString& rule, const QString& kind);

/// The orbit where it can be, since its force is not linear and tells more methods apart than the spring's. A
/// rule that runs on no stock system is put on `home`'s. With none, it throws RuleError.
ExperimentPtr referenceProblemFor(const QString& rule, const Scene* home);

/// The same spring with drag.
Scene withDrag(const Experiment& spring);

} // namespace driftlab
