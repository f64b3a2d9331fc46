#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace driftlab {

/// What the name of a column says about it.
struct ColumnName {
    /// A `Label` tells the runs in a file apart, and an `Interval` is the length of each step.
    enum class Kind : std::uint8_t { Unknown, Time, Frame, Interval, Position, Velocity, Label };

    Kind kind = Kind::Unknown;
    std::optional<int> axis;
    int doubt = 0;  ///< Of two columns that could play one part, the one with less doubt does.
    QString suffix; ///< What else it says, such as the `euler` of `x_euler`.
    bool isInMilliseconds = false;

    /// Such names as `r` and `omega` often mean something else.
    [[nodiscard]] bool isVague() const { return doubt >= 3; }
    /// It holds the true motion or an error, and not the simulation.
    [[nodiscard]] bool isOfReference() const;
};

ColumnName readColumnName(const QString& name);

} // namespace driftlab
