#pragma once

#include "core/scene/scene.h"

namespace driftlab {

// Edits that reach further than the value that they are about. They throw SceneError.

/// To a system's own start and frame. What suited only the old one goes.
void changeSystem(Scene& scene, const QString& kind);
void changeDimension(Scene& scene, int dimension);

/// The homework goes on accepting the same panes. If it accepted only this one, it accepts the first.
void erasePane(Scene& scene, std::size_t pane);

} // namespace driftlab
