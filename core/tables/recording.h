#pragma once

#include "core/rule/state.h"
#include "core/tables/column_roles.h"

#include <memory>

namespace driftlab {

/// One run of somebody's own program: the states that it wrote out, in order.
struct Recording {
    struct Column {
        QString title; ///< For a sentence; empty when the file has no such column.
        std::vector<double> values;
        std::vector<std::int16_t> places; ///< The power of ten to which each value was rounded.

        [[nodiscard]] bool exists() const { return !title.isEmpty(); }
        /// How far the value before rounding can have been from the one written.
        [[nodiscard]] double slackOf(std::size_t row) const;
    };

    QString fileName;
    QString label; ///< What the file calls it, if it holds several.
    std::array<Column, RoleCount> columns;
    std::vector<int> stateRoles;   ///< Those of the state that it has columns for.
    std::vector<int> lines;        ///< Of each row in the file.
    bool isInMilliseconds = false; ///< Its header says so.
    QStringList notes;             ///< What was assumed or left out.

    [[nodiscard]] std::size_t rows() const { return lines.size(); }
    /// Up to the last position that it has.
    [[nodiscard]] int dimension() const;
    /// Within `dimension`, a component that the file lacks is NaN.
    [[nodiscard]] State stateAt(std::size_t row, int dimension) const;
    /// Whether the values are float32s, as far as the first rows tell. Nothing if they have too few digits.
    [[nodiscard]] std::optional<bool> isFloat32() const;
};

using RecordingPtr = std::shared_ptr<const Recording>;

inline double& componentOf(State& state, int role) {
    return role < VRole ? state.x[role - XRole] : state.v[role - VRole];
}
inline double componentOf(const State& state, int role) {
    return role < VRole ? state.x[role - XRole] : state.v[role - VRole];
}

/// The runs in a table, of which there is at least one. Throws InputError.
std::vector<RecordingPtr> runsIn(const Table& table, const StateShape& shape);

} // namespace driftlab
