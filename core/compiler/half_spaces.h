#pragma once

#include "core/compiler/state.h"
#include "core/compiler/symbol.h"

namespace driftlab {

/// The vectors p for which side × dot(p, normal) is at least `level`.
struct HalfSpace {
    Vector normal; ///< Of length 1.
    Symbol side;   ///< 1 or −1.
    Symbol level;
    Symbol applies; ///< Where this is 0, every vector is allowed.

    /// Negative outside.
    [[nodiscard]] Symbol marginOf(const Symbols& vector) const;
};

/// The nearest vector that lies in all the half-spaces, of which there must be one. It is exact in corners
/// too.
Symbols nearestWithin(const Symbols& vector, std::span<const HalfSpace> spaces);

/// The directions in which a point can move while it stays on some planes.
class FreeDirections {
public:
    explicit FreeDirections(int dimension);

    /// Adds a plane, and returns the direction that this takes away. Nothing if the planes so far include a
    /// parallel one.
    std::optional<Vector> addPlane(const Vector& normal);
    /// They are of length 1, and at right angles.
    [[nodiscard]] const std::vector<Vector>& all() const { return directions_; }
    /// The part of a vector that lies along them.
    [[nodiscard]] Vector partOf(const Vector& vector) const;

private:
    std::vector<Vector> directions_;
};

} // namespace driftlab
