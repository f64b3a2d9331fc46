#pragma once

#include "app/scenery/model_view.h"

namespace driftlab {

/// The picture shows all the bodies, and the controls are those of the selected one.
class BodiesView final : public ModelView {
public:
    [[nodiscard]] std::unique_ptr<Scenery> makeScenery(const Experiment& experiment,
                                                       View view) const override;
    void addStartRows(QVBoxLayout& column, Document& document) const override;
    [[nodiscard]] QStringList shapeOfRows(const Experiment& experiment) const override;
};

} // namespace driftlab
