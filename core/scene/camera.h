#pragma once

#include <algorithm>

namespace driftlab {

/// From where a scene in three dimensions is seen. Angles are in radians.
struct Camera {
    double yaw = 0.45;
    double pitch = 0.3;
    double zoom = 1;

    bool operator==(const Camera&) const = default;

    [[nodiscard]] Camera turned(double across, double up) const {
        return {yaw + across, std::clamp(pitch + up, 0.02, 1.5), zoom};
    }
    [[nodiscard]] Camera zoomed(double factor) const {
        return {yaw, pitch, std::clamp(zoom * factor, 1e-3, 20.0)};
    }
};

} // namespace driftlab
