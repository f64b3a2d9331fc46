#pragma once

#include <QString>

#include <vector>

namespace driftlab {

/// A number that somebody might have typed.
struct RoundNumber {
    double value = 0;
    QString text;      ///< Such as "0.98", "1/60" or "√2".
    double digits = 0; ///< About how many it takes to write; none for 0.
};

/// Those within `spread` of `value`, shortest first. The last is the value itself.
std::vector<RoundNumber> roundNumbersNear(double value, double spread);

} // namespace driftlab
