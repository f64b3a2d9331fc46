#pragma once

#include "core/base/toml_table.h"
#include "core/scene/scene.h"

namespace driftlab {

/// Reads the formulas, bodies, links and groups of a [system], and finds its dimension. Throws InputError.
void readBodies(const TomlTable& table, SystemSetup& setup);

} // namespace driftlab
