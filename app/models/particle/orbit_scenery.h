#pragma once

#include "app/scenery/scenery.h"

namespace driftlab {

/// A planet round a star.
class OrbitScenery : public Scenery {
public:
    using Scenery::Scenery;

    [[nodiscard]] Box opening() const override;
    [[nodiscard]] double bodyRadius() const override { return look().px(7); }
    void paintBackground(QPainter& painter) const override;
};

} // namespace driftlab
