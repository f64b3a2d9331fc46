#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// A ball above a floor, in perspective.
class FountainScenery : public Scenery {
public:
    using Scenery::Scenery;

    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;
    [[nodiscard]] Vector anchorOf(const Box& box) const override {
        return {box.centre().x, floor(), box.centre().z};
    }

    [[nodiscard]] double bodyRadius() const override { return look().px(6); }
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    void paintBackground(QPainter& painter) const override;

private:
    [[nodiscard]] double floor() const { return experiment().scene().system.parameters.at("floor"); }
};

} // namespace driftlab
