#pragma once

#include "core/scene/scene.h"

namespace driftlab {

/// The rule of a probe's pane with `accel` wherever it works out the force of that system, and with numbers
/// for its constants, so that it runs on any system. Empty if that would change its steps.
QString generalRule(const Scene& probe);

/// Whether two rules take the same few steps from a scene's start.
bool takeSameSteps(const Scene& scene, const QString& rule, const QString& other);

} // namespace driftlab
