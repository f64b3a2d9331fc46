#pragma once

#include "core/model/scene.h"

namespace driftlab {

/// The text of a scene file that reads back as the same scene.
QString writeScene(const Scene& scene);

} // namespace driftlab
