#pragma once

#include "core/scene/scene.h"

namespace driftlab {

/// The formulas, bodies, links and groups of a [system], whose tables have `prefix` before their names.
QString writeBodies(const SystemSetup& system, const QString& prefix);

} // namespace driftlab
