#pragma once

#include "app/scenery/trace_scenery.h"

namespace driftlab {

/// A mass in one dimension, hanging from a coil.
class HangingSpringScenery : public TraceScenery {
public:
    using TraceScenery::TraceScenery;

    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(12); }

    void paintBackground(QPainter& painter) const override;
    [[nodiscard]] Coil coilBetween(QPointF from, QPointF to) const override;
    void paintBody(QPainter& painter, QPointF centre) const override;

protected:
    [[nodiscard]] QRectF plot() const override {
        return area().adjusted(0, look().px(42), 0, -look().px(17));
    }

private:
    [[nodiscard]] double ceiling() const { return area().top() + look().px(8); }
};

} // namespace driftlab
