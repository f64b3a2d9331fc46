#pragma once

#include "core/scene/camera.h"

#include <QRectF>

#include <cstdint>
#include <glm/mat4x4.hpp>

namespace driftlab {

/// Maps a picture's own coordinates, with y up, to the painter's.
class Viewport {
public:
    /// How a box comes to fill the area: at one scale; as a square; stretched both ways; or seen from where
    /// the camera stands.
    enum class Fit : std::uint8_t { Equal, Square, Stretch, Perspective };

    Viewport() = default;
    Viewport(const QRectF& area, const Box& box, Fit fit, const Camera& camera);

    /// NaN behind the camera.
    [[nodiscard]] QPointF place(const Vector& point) const {
        if (!hasDepth_) {
            const Vector offset = point - box_.centre();
            return centre_ + QPointF(offset.x * scale_.x(), -offset.y * scale_.y());
        }
        const glm::dvec4 seen = matrix_ * glm::dvec4(point, 1);
        return QPointF(seen.x, seen.y) *
               (seen.w > 1e-3 ? 1 / seen.w : std::numeric_limits<double>::quiet_NaN());
    }

    /// What lies at a place, as far from the camera as `beside`.
    [[nodiscard]] Vector unproject(QPointF place, const Vector& beside) const;

    [[nodiscard]] const Box& box() const { return box_; }
    /// Pixels to a unit across and up, at the middle of the box.
    [[nodiscard]] QPointF scale() const { return scale_; }
    /// `place` as a matrix on (point, 1).
    [[nodiscard]] const glm::dmat4& matrix() const { return matrix_; }

private:
    Box box_;
    QPointF centre_;
    QPointF scale_{1, 1};
    bool hasDepth_ = false;
    glm::dmat4 matrix_{1};
};

} // namespace driftlab
