#pragma once

#include "core/diagnosis/code/translation.h"
#include "core/scene/scene.h"

namespace driftlab {

/// The scene with translated code in one pane, on the system that the code is written for. That is a stock
/// one where it can be, and the scene's own if the code has no force. Nothing if no scene can hold it.
std::optional<Scene> sceneWith(Scene scene, std::size_t pane, const code::Translation& translation,
                               std::optional<double> step);

/// The rule alone on that system, from an ordinary start. Each constant is near 1 and unlike any other, so
/// that no two formulas agree by chance.
Scene probeOf(const Scene& scene, const QString& rule);

} // namespace driftlab
