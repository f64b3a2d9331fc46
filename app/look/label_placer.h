#pragma once

#include <QPainter>
#include <vector>

namespace driftlab {

/// Places the labels of one picture, so that none lies on another or outside it.
class LabelPlacer {
public:
    LabelPlacer() = default;
    explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

    void keepClear(const QRectF& area) { taken_.push_back(area); }
    void keepClear(QPointF centre, double radius) {
        keepClear({centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)});
    }

    /// In the painter's font, at the nearest free place outside a circle, with a line to it if that is far.
    /// The direction is tried first. With no place at all, the label is left out.
    void draw(QPainter& painter, QPointF centre, double radius, const QString& text, const QColor& colour,
              QPointF direction = {1, -1});

private:
    QRectF bounds_;
    std::vector<QRectF> taken_;
};

} // namespace driftlab
