#pragma once

#include "core/scene/scene.h"

namespace driftlab {

/// The text of a scene file that reads back as the same scene; or given a name, of a table that holds it.
QString writeScene(const Scene& scene, const QString& table = {});

/// "key = value" and a newline.
QString tomlEntry(const QString& key, const QString& value);

} // namespace driftlab
