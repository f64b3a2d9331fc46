#pragma once

#include "core/diagnosis/homework/hypothesis.h"

namespace driftlab {

/// A product of powers of a scene's parameters, such as `k/mass`, or just one of them.
struct Combination {
    std::map<int, double> powers; ///< By the parameter's index.

    [[nodiscard]] QString nameAmong(const QStringList& names) const;
    [[nodiscard]] double valueAt(std::span<const double> parameters) const;
};

/// What the rows can show of the parameters of a scene that was given. Where several can change together and
/// leave every row as it is, only a combination of them shows.
std::vector<Combination> visibleCombinations(const Explanation& explanation, const Recording& recording,
                                             Budget& budget);

} // namespace driftlab
