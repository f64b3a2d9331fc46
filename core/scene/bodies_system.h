#pragma once

#include "core/bodies/bodies.h"
#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// Checks a setup's bodies, links and groups, and derives their forces. `system` has the outside field and
/// the parameters. Throws SceneError.
std::shared_ptr<const Bodies> makeBodies(const SystemSetup& setup, const System& system);

/// The names that its pair and link potentials read, but for those of the pair or link itself. Throws
/// RuleError.
QStringList freeNames(const BodiesSetup& setup);

} // namespace driftlab
