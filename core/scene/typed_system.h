#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// The stock system of a scene's kind, with the scene's own formulas if it is a typed one. Throws SceneError.
System systemFor(const SystemSetup& setup);

/// Makes a parameter, at 1, of each new name in a typed system's formulas, and drops those that nothing
/// reads any more. Formulas that do not parse are left for `systemFor` to refuse.
void deriveParameters(Scene& scene);

/// Says where the force at rest is not minus the potential's slope; empty if it is. A push that depends on
/// time alone is no mismatch. Of equations, it says whether they keep their invariant.
QString potentialMismatch(const System& system, const SystemSetup& setup);

/// Places a mistake in the formula under `key`, and says where a missing name would be declared.
SceneError formulaError(const QString& key, const RuleError& error);

} // namespace driftlab
