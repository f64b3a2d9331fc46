#pragma once

#include "core/diagnosis/tables/column_roles.h"

#include <memory>

namespace driftlab {

/// One run of somebody's own program: the states that it wrote out, in order.
struct Recording {
    struct Column {
        QString title; ///< For a sentence; empty when the file has no such column.
        std::vector<double> values;
        std::vector<std::int16_t> places; ///< The power of ten to which each value was rounded.
        int lineOffset = 0;               ///< From a row's line to this column's.

        /// The values in the file, if a reading has changed them; otherwise empty.
        std::vector<double> written;
        double unit = 1;       ///< The size of one unit of the file's numbers.
        double widening = 1;   ///< Of the slack, where it is not known how the digits were dropped.
        bool isCutOff = false; ///< Its digits are cut off towards 0, so a 0 stands for twice the usual range.

        [[nodiscard]] bool exists() const { return !title.isEmpty(); }
        /// How far the value before rounding can have been from the one in `values`.
        [[nodiscard]] double slackOf(std::size_t row) const;
        [[nodiscard]] double writtenAt(std::size_t row) const {
            return (written.empty() ? values : written)[row];
        }
    };

    QString fileName;
    QString label; ///< What the file calls it, if it holds several.
    std::vector<Column> columns = std::vector<Column>(RestRole); ///< By role.
    std::vector<int> stateRoles;   ///< Those of the state that it has columns for.
    std::vector<int> lines;        ///< Of each row in the file.
    bool hasWholeState = false;    ///< Every position and velocity, or every variable.
    bool isInMilliseconds = false; ///< The header says that the clock is in milliseconds.
    QStringList notes;             ///< What was assumed or left out.
    QString damage;                ///< A sign that the program did not finish, as a sentence; or empty.

    [[nodiscard]] std::size_t rows() const { return lines.size(); }
    /// Up to the last position that it has.
    [[nodiscard]] int dimension() const;
    /// Within `dimension`, a component that the file lacks is NaN.
    [[nodiscard]] State stateAt(std::size_t row, int dimension) const;
    /// Whether the values are float32s, as far as the first rows tell. Nothing if they have too few digits.
    [[nodiscard]] std::optional<bool> isFloat32() const;
};

using RecordingPtr = std::shared_ptr<const Recording>;

/// The runs in a table, of which there is at least one. Throws InputError.
std::vector<RecordingPtr> runsIn(const Table& given, const StateShape& shape);

} // namespace driftlab
