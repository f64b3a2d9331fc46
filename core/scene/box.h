#pragma once

#include "core/compiler/state.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace driftlab {

/// A box along the axes. It is empty until it has included something.
struct Box {
    Vector least{std::numeric_limits<double>::infinity()};
    Vector most{-std::numeric_limits<double>::infinity()};

    static Box around(const Vector& centre, const Vector& half) { return {centre - half, centre + half}; }

    bool operator==(const Box&) const = default;

    [[nodiscard]] bool isEmpty() const { return least.x > most.x; }
    [[nodiscard]] Vector centre() const { return (least + most) / 2.0; }
    [[nodiscard]] Vector half() const { return (most - least) / 2.0; }
    /// Half of its longest side.
    [[nodiscard]] double reach() const { return isEmpty() ? 0 : std::max({half().x, half().y, half().z}); }
    [[nodiscard]] bool contains(const Box& other) const {
        return glm::all(glm::lessThanEqual(least, other.least)) &&
               glm::all(glm::lessThanEqual(other.most, most));
    }

    [[nodiscard]] Box scaled(double factor, const Vector& about) const {
        return {about + (least - about) * factor, about + (most - about) * factor};
    }
    [[nodiscard]] Box scaled(double factor) const { return scaled(factor, centre()); }
    [[nodiscard]] Box clampedTo(const Box& limit) const {
        return isEmpty() ? *this
                         : Box{glm::clamp(least, limit.least, limit.most),
                               glm::clamp(most, limit.least, limit.most)};
    }

    /// A point that is not finite is left out.
    void include(const Vector& point) {
        if (std::isfinite(point.x + point.y + point.z)) {
            include(Box{point, point});
        }
    }
    void include(const Box& other) {
        least = glm::min(least, other.least);
        most = glm::max(most, other.most);
    }
};

} // namespace driftlab
