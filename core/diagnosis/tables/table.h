#pragma once

#include <QStringList>

#include <cstdint>
#include <map>
#include <vector>

namespace driftlab {

constexpr int tableLimitMiB = 100;
constexpr int maxRuns = 32;

/// The numbers in a file that somebody's own program wrote, before anything is known of what they mean.
struct Table {
    struct Entry {
        double value = 0;
        std::int16_t lastPlace = 0; ///< The power of ten of its last digit.
        std::int8_t digits = 0;     ///< Significant ones.
        bool hasExponent = false;
    };

    struct Column {
        QString name;          ///< Empty without a header.
        std::size_t place = 0; ///< In a row, counted from 0.
        int lineOffset = 0;    ///< From a row's line to this column's, where each body has a line.
        std::vector<Entry> entries;
        QString fault; ///< Why it is not all numbers, as a message with the file and line; or empty.

        /// Its name in backticks, or its number.
        [[nodiscard]] QString title() const;
    };

    QString fileName;
    std::vector<Column> columns;
    std::vector<int> lines; ///< Of each row in the file.

    QStringList labels;                    ///< The different values of a column such as `method`.
    std::vector<std::uint8_t> labelOfRow;  ///< For each row, an index into `labels`.
    std::map<std::size_t, QString> titles; ///< By the row that follows; empty ones for a gap or a header.
    QStringList notes;                     ///< What was left out.
    /// A sign that the program did not finish, such as a traceback, as a sentence; or empty.
    QString damage;
};

/// What is known of a table's columns beforehand.
struct ColumnHints {
    QStringList names;     ///< In place of the header's.
    QStringList variables; ///< Of first-order equations.
    qsizetype bodies = 0;  ///< Interacting ones, each of which may have six columns.

    bool operator==(const ColumnHints&) const = default;
};

/// "t, x v" gives three.
QStringList columnNamesIn(const QString& list);

/// Both take one pass, and throw an InputError that starts with the file and, where there is one, the line.
Table readTable(const QString& text, const QString& fileName, const ColumnHints& hints = {});
Table loadTable(const QString& path, const ColumnHints& hints = {});

/// "mine.csv:3: " and the message.
QString atLine(const QString& fileName, int line, const QString& message);

} // namespace driftlab
