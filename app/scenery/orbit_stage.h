#pragma once

#include "app/scenery/stage.h"

namespace driftlab {

/// A planet round a star.
class OrbitStage : public Stage {
public:
    using Stage::Stage;

    [[nodiscard]] Box opening() const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(7); }
    void paintScenery(QPainter& painter) const override;
};

void drawStar(QPainter& painter, QPointF centre, const Look& look);

} // namespace driftlab
