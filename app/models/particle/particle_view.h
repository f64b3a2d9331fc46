#pragma once

#include "app/scenery/model_view.h"

namespace driftlab {

/// The picture is the one that the system's file names as its painter.
class ParticleView final : public ModelView {
public:
    [[nodiscard]] std::unique_ptr<Scenery> makeScenery(const Experiment& experiment,
                                                       View view) const override;
    void addStartRows(QVBoxLayout& column, Document& document) const override;
    [[nodiscard]] int panelWidth() const override { return 190; }
};

} // namespace driftlab
