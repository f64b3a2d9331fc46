#pragma once

#include "core/models/bodies/bodies.h"
#include "core/models/bodies/bodies_setup.h"
#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// Checks a setup's bodies, links and groups, and derives their forces. `system` has the outside field and
/// the parameters. Throws SceneError.
std::shared_ptr<const Bodies> makeBodies(const SystemSetup& setup, const System& system);

} // namespace driftlab
