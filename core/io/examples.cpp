#include "core/io/examples.h"

#include "core/base/text_file.h"
#include "core/base/toml_table.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

std::vector<Example> titledFilesIn(const QString& folder) {
    std::vector<Example> found;
    for (const QString& path : filesIn(folder, "*.toml")) {
        const TomlTable file = TomlTable::parse(readTextFile(path).text, path);
        found.push_back(
            {translated(file.requiredText("title")), path, translated(file.requiredText("about"))});
    }
    return found;
}

} // namespace

std::vector<Example> examples() {
    return titledFilesIn(":/lessons/examples");
}

std::vector<Example> stockLessons() {
    return titledFilesIn(stockLessonFolder);
}

} // namespace driftlab
