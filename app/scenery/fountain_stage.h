#pragma once

#include "app/scenery/stage.h"

namespace driftlab {

/// A ball above a floor, in perspective.
class FountainStage : public Stage {
public:
    using Stage::Stage;

    [[nodiscard]] Box framed(const Box& points, const Box& opening) const override;
    [[nodiscard]] Vector anchorOf(const Box& box) const override {
        return {box.centre().x, floor(), box.centre().z};
    }

    [[nodiscard]] double bodyRadius() const override { return look().px(6); }
    [[nodiscard]] Vector positionAt(QPointF point, const State& state) const override;
    void paintScenery(QPainter& painter) const override;

private:
    [[nodiscard]] double floor() const { return experiment().scene().system.parameters.at("floor"); }
};

} // namespace driftlab
