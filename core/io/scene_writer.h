#pragma once

#include "core/base/toml_text.h"
#include "core/scene/entries.h"
#include "core/scene/scene.h"

namespace driftlab {

/// The text of a scene file that reads back as the same scene; or given a name, of a table that holds it.
QString writeScene(const Scene& scene, const QString& table = {});

/// Puts a scene in place of another, in a file or in a table of one. What has not changed keeps its comments
/// and layout.
void replaceScene(TomlText& text, const TomlPath& table, const Scene& before, const Scene& after);
/// The same for all of a scene's file, which may be empty. `stored` is the scene that the edits began from,
/// if it is known. Throws InputError if the text is not a scene.
QString rewriteScene(const QString& text, const Scene& scene, const Scene* stored = nullptr);

} // namespace driftlab
