#pragma once

#include "core/model/experiment.h"

namespace driftlab {

constexpr int sceneFormat = 1;

/// Both throw an InputError that starts with the file and, where there is one, the line.
ExperimentPtr readScene(const QString& text, const QString& fileName);
ExperimentPtr loadScene(const QString& path);

} // namespace driftlab
