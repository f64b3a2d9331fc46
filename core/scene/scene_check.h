#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// Throws SceneError for the first value that is out of range.
void checkValues(const Scene& scene, const System& system);

} // namespace driftlab
