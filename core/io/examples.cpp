#include "core/io/examples.h"

#include "core/base/text_file.h"
#include "core/base/toml_table.h"

namespace driftlab {

std::vector<Example> examples() {
    std::vector<Example> found;
    for (const QString& path : filesIn(":/lessons/examples", "*.toml")) {
        found.push_back({TomlTable::parse(readTextFile(path), path).requiredText("title"), path});
    }
    return found;
}

} // namespace driftlab
