#pragma once

#include <QStringList>

#include "core/scene/scene.h"
#include <array>
#include <cstdint>
#include <vector>

namespace driftlab {

constexpr int recordingLimitMiB = 100;

/// The states that somebody's own program wrote out.
struct Recording {
    enum Role : std::uint8_t { Time, Frame, X, Y, Z, VX, VY, VZ, RoleCount };

    struct Column {
        QString name; ///< As the header has it; empty when the file has no such column.
        std::vector<double> values;
        std::vector<std::int16_t> places; ///< The power of ten to which each value was rounded.

        [[nodiscard]] bool exists() const { return !name.isEmpty(); }
        /// How far the value before rounding can have been from the one written.
        [[nodiscard]] double slackOf(std::size_t row) const;
    };

    QString fileName;
    std::array<Column, RoleCount> columns;
    std::vector<int> lines; ///< Of each row in the file.
    QStringList notes;      ///< What was assumed or left out.
};

/// The role of each variable's column, by its name. With none, the columns are a position and a velocity.
using VariableRoles = std::map<QString, int>;
/// The roles stand for the slots of the state, so variables beyond x and v have none.
VariableRoles rolesOf(const SystemSetup& system);

/// Reads a table with a header that names `t` or `frame`, and `x`, in one pass. Both throw an InputError that
/// starts with the file and, where there is one, the line.
Recording readRecording(const QString& text, const QString& fileName, const VariableRoles& variables = {});
Recording loadRecording(const QString& path, const VariableRoles& variables = {});

} // namespace driftlab
