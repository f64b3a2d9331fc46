#pragma once

#include <QString>

#include <vector>

namespace driftlab {

/// An axis: how values map to the range 0 to 1, and where its ticks stand.
struct Scale {
    struct Tick {
        double position = 0; ///< From 0 to 1.
        QString label;
    };

    double least = 0;
    double most = 1;
    bool isLogarithmic = false;
    bool isPercent = false;

    /// Minus infinity for a value that a logarithmic axis does not have.
    [[nodiscard]] double positionOf(double value) const;
    [[nodiscard]] double valueAt(double position) const;
    [[nodiscard]] QString text(double value, int digits = 4) const;

    /// At round values, and no more than about `room` of them.
    [[nodiscard]] std::vector<Tick> ticks(double room) const;
};

} // namespace driftlab
