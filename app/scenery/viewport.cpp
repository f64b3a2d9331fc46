#include "app/scenery/viewport.h"

#include <glm/gtc/matrix_transform.hpp>
#include <limits>

namespace driftlab {

Viewport::Viewport(const QRectF& area, const Box& box, Fit fit, const Camera& camera)
    : box_(box), centre_(area.center()), hasDepth_(fit == Fit::Perspective) {
    Q_ASSERT(box.reach() > 0);
    const Vector half = glm::max(box.half(), Vector(1e-100 * box.reach()));
    const double width = std::max(area.width(), 1.0) / 2;
    const double height = std::max(area.height(), 1.0) / 2;
    const double side = std::min(width, height);
    switch (fit) {
    case Fit::Equal: scale_ = QPointF(1, 1) * std::min(width / half.x, height / half.y); break;
    case Fit::Square: scale_ = {side / half.x, side / half.y}; break;
    case Fit::Stretch: scale_ = {width / half.x, height / half.y}; break;
    case Fit::Perspective: scale_ = QPointF(side, side) / box.reach(); break;
    }
    // Points are first measured from the middle of the box, in pixels.
    const glm::dmat4 measure =
        glm::translate(glm::scale(glm::dmat4(1), {scale_.x(), scale_.y(), scale_.x()}), -box.centre());
    // The camera stands four reaches away, and w is the depth in units of that distance.
    const double depth = hasDepth_ ? -1 / (4 * side) : 0;
    const glm::dmat4 lens(1, 0, 0, 0, 0, -1, 0, 0, centre_.x() * depth, centre_.y() * depth, 1, depth,
                          centre_.x(), centre_.y(), 0, 1);
    const glm::dmat4 turn =
        glm::rotate(glm::rotate(glm::dmat4(1), camera.pitch, {1, 0, 0}), -camera.yaw, {0, 1, 0});
    matrix_ = lens * (hasDepth_ ? turn * measure : measure);
}

Vector Viewport::unproject(QPointF place, const Vector& beside) const {
    if (!hasDepth_) {
        const QPointF offset = place - centre_;
        return {box_.centre().x + offset.x() / scale_.x(), box_.centre().y - offset.y() / scale_.y(),
                beside.z};
    }
    const glm::dvec4 seen = matrix_ * glm::dvec4(beside, 1);
    return glm::inverse(matrix_) * glm::dvec4(place.x() * seen.w, place.y() * seen.w, seen.z, seen.w);
}

} // namespace driftlab
