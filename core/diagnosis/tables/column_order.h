#pragma once

#include "core/diagnosis/tables/column_roles.h"

#include <array>

namespace driftlab {

/// An order in which a program may print its state: the role of each column in turn.
struct ColumnOrder {
    static constexpr int unused = -1; ///< The role of a third coordinate that a plane scene lacks.

    std::vector<int> roles;
    /// How far the first row then is from the scene's start, as a fraction of the start's size.
    double gap = 0;

    /// A row that is written after its step is near the start too.
    [[nodiscard]] bool fitsStart() const { return gap < 0.1; }
    void applyTo(ColumnRoles& target, const Columns& columns) const;
};

/// The usual orders for which there are columns enough, the likeliest first: the longest that fits the
/// scene's start, or if none does, the longest of all.
std::vector<ColumnOrder> ordersFor(const Columns& columns, const StateShape& shape);

/// Holds values against a scene's start. The shape must outlive it.
class StartGauge {
public:
    explicit StartGauge(const StateShape& shape);

    /// How far a value is from the start's, as a fraction of the largest of its kind there.
    [[nodiscard]] double gapOf(double value, int role) const;

private:
    const StateShape& shape_;
    std::array<double, 2> sizes_{}; ///< Of the positions and of the velocities. Neither is 0.
};

} // namespace driftlab
