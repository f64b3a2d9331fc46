#pragma once

#include "app/panes/stages/stage.h"

namespace driftlab {

/// A planet round a star.
class OrbitStage : public Stage {
public:
    using Stage::Stage;

    [[nodiscard]] double bodyRadius() const override { return look().px(7); }

protected:
    void paintScenery(QPainter& painter) const override;
};

} // namespace driftlab
