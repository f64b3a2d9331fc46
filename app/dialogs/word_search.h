#pragma once

#include <QStringList>
#include <algorithm>

namespace driftlab {

/// Whether every word of a search occurs in a text, in any case and order.
inline bool matchesSearch(const QString& text, const QString& search) {
    return std::ranges::all_of(search.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace driftlab
