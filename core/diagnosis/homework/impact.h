#pragma once

#include "core/diagnosis/tables/recording.h"

namespace driftlab {

/// The first place where a smooth path suddenly turns back, as at a floor.
struct Impact {
    std::size_t row = 0; ///< The first that is off the smooth path.
    int axis = 0;
    double side = 1; ///< 1 if the body is turned towards larger values, and −1 if towards smaller.
    /// Heights above 0 on that side: `earlier` and `before` in the two rows before, `after` in the row
    /// itself, and `free` where the smooth path would have been. `bounce` is about the share of the speed
    /// that is kept.
    std::map<QString, double> values;
};

/// `times` has one for each row, in any unit.
std::optional<Impact> firstImpactIn(const Recording& recording, const std::vector<double>& times);

} // namespace driftlab
