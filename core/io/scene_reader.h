#pragma once

#include "core/base/toml_table.h"
#include "core/experiment/experiment.h"

namespace driftlab {

constexpr int sceneFormat = 1;

/// Throws InputError unless a file's `format` is one that this version reads.
void checkFormat(const TomlTable& file);

/// All throw an InputError that starts with the file and, where there is one, the line.
ExperimentPtr readScene(const TomlTable& file, const QString& heading = {});
ExperimentPtr readScene(const QString& text, const QString& fileName);
ExperimentPtr loadScene(const QString& path);

} // namespace driftlab
