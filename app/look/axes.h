#pragma once

#include "app/look/drawing.h"
#include "app/look/scale.h"

namespace driftlab {

/// Plain axes for a picture that is redrawn in every frame, where a chart would be too slow to lay out.
struct Axes {
    QRectF plot;
    Scale x;
    Scale y;

    /// The part of an area that is left inside the labels.
    static QRectF plotIn(const QRectF& area, const Look& look);

    [[nodiscard]] QPointF place(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF point) const;
    [[nodiscard]] QPolygonF place(const std::vector<QPointF>& values) const;

    void paint(QPainter& painter, const Look& look, const QString& xTitle, const QString& yTitle) const;
};

} // namespace driftlab
