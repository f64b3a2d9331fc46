#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// The stock system of a scene's kind, with the scene's own formulas if it is a typed one. Throws SceneError.
System systemFor(const SystemSetup& setup);

/// Makes a parameter, at 1, of each new name in a typed system's formulas, and drops those that nothing
/// reads any more. Formulas that do not parse are left for `systemFor` to refuse.
void deriveParameters(Scene& scene);

/// Nothing where `systemFor` would throw.
std::optional<System> systemIfValid(const SystemSetup& setup);

/// Those that a formula reads. It may be blank. Throws RuleError.
QStringList namesIn(const QString& formula);

/// Takes the potential from the formula under `key`, or if that is blank, from `otherwise`. With neither, the
/// system has no energy. Throws SceneError.
void setPotential(System& system, const SystemSetup& setup, const QString& key,
                  const QString& otherwise = {});

/// Places a mistake in the formula under `key`, and says where a missing name would be declared.
SceneError formulaError(const QString& key, const RuleError& error);

} // namespace driftlab
