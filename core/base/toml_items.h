#pragma once

#include <QStringList>

#include <vector>

namespace driftlab {

/// The keys that lead to a value. A place in an array is a key too, made by `elementKey`.
using TomlPath = QStringList;

QString elementKey(qsizetype index);
bool isElementKey(const QString& key);
/// Whether `path` is `outer`, or leads into it.
bool isWithin(const TomlPath& path, const TomlPath& outer);

/// Where something stands in the text of a TOML file.
struct TomlItem {
    enum class Kind : std::uint8_t {
        Header,  ///< `[table]` or `[[table]]`
        Line,    ///< `key = value` on a line of its own
        Field,   ///< The same, in braces
        Element, ///< A value in brackets
    };
    Kind kind = Kind::Line;
    TomlPath path;
    qsizetype owner = 0; ///< The length of the path of the header or braces that it stands in.
    /// From the blank lines and comments above it, to its comma and the comment beside it.
    qsizetype start = 0;
    qsizetype end = 0;
    qsizetype value = 0;
    qsizetype valueEnd = 0;
};

/// In the order of their starts. The text must be valid TOML. toml++ reads the values, but keeps no comments
/// or commas.
std::vector<TomlItem> itemsIn(const QString& text);

} // namespace driftlab
