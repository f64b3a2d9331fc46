#include "core/compiler/half_spaces.h"

namespace driftlab {
namespace {

/// A sine or cosine under this is taken for 0.
constexpr double negligibleAngle = 1e-9;

Symbol componentAlong(const Symbols& vector, const Vector& direction) {
    Symbol sum = vector[0].number(0);
    for (int i = 0; i < std::ssize(vector); ++i) {
        sum = sum + vector[i] * direction[i];
    }
    return sum;
}

Symbols movedAlong(Symbols vector, const Vector& direction, const Symbol& length) {
    for (int i = 0; i < std::ssize(vector); ++i) {
        vector[i] = vector[i] + length * direction[i];
    }
    return vector;
}

// Seidel's algorithm: if the nearest point within the first half-spaces lies outside the next, the nearest
// within all of them lies on that one's plane. `anchor` is the point of the planes so far that is nearest the
// origin. Building each candidate up from it puts a body exactly in a corner, where moving it there would
// leave round-off.
Symbols nearestOnPlanes(const Symbols& target, Symbols nearest, std::span<const HalfSpace> spaces,
                        const Symbols& anchor, const FreeDirections& directions) {
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        const HalfSpace& space = spaces[i];
        FreeDirections remaining = directions;
        const std::optional<Vector> lost = remaining.addPlane(space.normal);
        if (!lost) {
            continue;
        }
        const Symbols nextAnchor =
            movedAlong(anchor, *lost, -space.marginOf(anchor) * space.side / glm::dot(*lost, space.normal));
        Symbols onPlane = nextAnchor;
        for (const Vector& direction : remaining.all()) {
            onPlane = movedAlong(onPlane, direction, componentAlong(target, direction));
        }
        onPlane = nearestOnPlanes(target, onPlane, spaces.first(i), nextAnchor, remaining);
        const Symbol isOutside = space.applies & (space.marginOf(nearest) < 0.0);
        for (std::size_t axis = 0; axis < nearest.size(); ++axis) {
            nearest[axis] = isOutside.choose(onPlane[axis], nearest[axis]);
        }
    }
    return nearest;
}

/// As the walls of a box are, which can each be dealt with alone.
bool areSquare(std::span<const HalfSpace> spaces) {
    return std::ranges::all_of(spaces, [&](const HalfSpace& one) {
        return std::ranges::all_of(spaces, [&](const HalfSpace& other) {
            return std::abs(glm::dot(one.normal, other.normal)) < negligibleAngle ||
                   glm::length(glm::cross(one.normal, other.normal)) < negligibleAngle;
        });
    });
}

} // namespace

Symbol HalfSpace::marginOf(const Symbols& vector) const {
    return componentAlong(vector, normal) * side - level;
}

Symbols nearestWithin(const Symbols& vector, std::span<const HalfSpace> spaces) {
    if (!areSquare(spaces)) {
        return nearestOnPlanes(vector, vector, spaces, Symbols(vector.size(), vector[0].number(0)),
                               FreeDirections(static_cast<int>(vector.size())));
    }
    Symbols nearest = vector;
    for (const HalfSpace& space : spaces) {
        const Symbol depth = space.applies.choose(larger(-space.marginOf(nearest), 0.0), 0.0);
        nearest = movedAlong(nearest, space.normal, depth * space.side);
    }
    return nearest;
}

FreeDirections::FreeDirections(int dimension) : directions_(dimension, Vector(0)) {
    for (int i = 0; i < dimension; ++i) {
        directions_[i][i] = 1;
    }
}

Vector FreeDirections::partOf(const Vector& vector) const {
    Vector part(0);
    for (const Vector& direction : directions_) {
        part += glm::dot(vector, direction) * direction;
    }
    return part;
}

std::optional<Vector> FreeDirections::addPlane(const Vector& normal) {
    const Vector part = partOf(normal);
    if (glm::length(part) < negligibleAngle) {
        return std::nullopt;
    }
    const Vector lost = glm::normalize(part);
    directions_.erase(std::ranges::max_element(
        directions_, {}, [&](const Vector& direction) { return std::abs(glm::dot(direction, lost)); }));
    for (Vector& direction : directions_) {
        direction = glm::normalize(direction - glm::dot(direction, lost) * lost);
    }
    if (directions_.size() == 2) {
        directions_[1] = glm::cross(lost, directions_[0]);
    }
    return lost;
}

} // namespace driftlab
