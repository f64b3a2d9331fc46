#pragma once

#include "core/scene/scene.h"

namespace driftlab {

/// Gives the scene a wall wherever the rule of that pane bounces off a plane and puts the body back on it.
/// The true motion and the other panes then bounce there too, and the pane itself is left as it was.
Scene withWallsOfPane(Scene scene, std::size_t pane);

} // namespace driftlab
