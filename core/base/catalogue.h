#pragma once

#include "core/base/errors.h"
#include "core/base/text_file.h"
#include "core/base/toml_table.h"
#include "core/base/words.h"

#include <QFileInfo>

#include <algorithm>

/// What the lists of methods and of systems share: an entry is one file, and has an `id` and a `rank`.
namespace driftlab::catalogue {

template <typename Entry>
std::vector<Entry> load(const QString& folder, Entry (*read)(const TomlTable&)) {
    std::vector<Entry> entries;
    for (const QString& path : filesIn(folder, "*.toml")) {
        const TomlTable file = TomlTable::parse(readTextFile(path).text, path);
        Entry& entry = entries.emplace_back(read(file));
        entry.id = QFileInfo(path).baseName();
        entry.rank = file.wholeNumber("rank", 1, 1000).value_or(1000);
    }
    std::ranges::stable_sort(entries, {}, &Entry::rank);
    return entries;
}

template <typename Entry>
QStringList ids(const std::vector<Entry>& entries) {
    QStringList names;
    for (const Entry& entry : entries) {
        names << entry.id;
    }
    return names;
}

template <typename Entry>
const Entry& find(const std::vector<Entry>& entries, const QString& id) {
    const auto found = std::ranges::find(entries, canonicalName(id), &Entry::id);
    if (found == entries.end()) {
        throw InputError(unknownWordMessage(id, ids(entries)));
    }
    return *found;
}

} // namespace driftlab::catalogue
