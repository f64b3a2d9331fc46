#pragma once

#include <QPainter>

#include <functional>

namespace driftlab {

/// Paints something that comes up again and again, such as a dot or a pane's code, from a picture that is
/// kept. `paint` draws it about the origin, within `bounds`, and it lands on `origin` to a quarter of a
/// pixel. `key` is a hash of all else that it depends on. A vector format gets the drawing itself.
void drawStamp(QPainter& painter, QPointF origin, const QRectF& bounds, std::size_t key,
               const std::function<void(QPainter&)>& paint);

/// A disc of plain colour.
void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour);

} // namespace driftlab
