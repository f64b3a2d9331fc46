#pragma once

#include <limits>

namespace driftlab {

/// The least and greatest of some values.
struct Extent {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isEmpty() const { return least > most; }
    [[nodiscard]] double size() const { return most - least; }
    bool operator==(const Extent&) const = default;

    /// NaN is left out.
    void include(double value) { include({value, value}); }
    void include(const Extent& other) {
        least = other.least < least ? other.least : least;
        most = other.most > most ? other.most : most;
    }
};

} // namespace driftlab
