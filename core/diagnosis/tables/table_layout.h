#pragma once

#include "core/diagnosis/tables/table_text.h"

#include <QStringList>

namespace driftlab {

/// How the lines of a table are to be split, and what its columns are called.
struct TableLayout {
    QChar delimiter;          ///< Null when each line names its values.
    QStringList names;        ///< Of each cell in a row; empty ones where there is no header.
    std::vector<int> fields;  ///< Of each cell in a usual row.
    int firstLine = 1;        ///< The first line that may be a row.
    QString header;           ///< The line with the names, trimmed; or empty.
    bool hasLongRows = false; ///< Each row takes several lines.

    void split(QStringView line, std::vector<Cell>& cells) const;
    /// Takes a name for each cell or for each field, and returns false for any other number of names.
    bool setNames(const QStringList& given);
};

/// Judges by the first few hundred lines with numbers. A header may name the `variables` of equations.
/// Nothing if there is no number.
std::optional<TableLayout> findLayout(QStringView text, const QStringList& variables);

/// Whether it starts with `#`, `%` or `//`. A spreadsheet's error, such as `#DIV/0!`, is no remark.
bool isRemark(QStringView line);

} // namespace driftlab
