#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

/// Products and quotients of a few such numbers stay finite.
constexpr double largestValue = 1e100;

/// Both throw SceneError.
void checkRange(const SceneError::Place& place, double value, double least, double most);
void checkNumber(const SceneError::Place& place, double value, Parameter::Allowed allowed,
                 double most = largestValue);

/// Throws SceneError for the first value that is out of range.
void checkValues(const Scene& scene, const System& system);

} // namespace driftlab
