#pragma once

#include "app/scenery/model_view.h"

namespace driftlab {

/// Their picture is a phase portrait already, so it is the same in every view.
class EquationsView final : public ModelView {
public:
    [[nodiscard]] std::unique_ptr<Scenery> makeScenery(const Experiment& experiment,
                                                       View view) const override;
    void addStartRows(QVBoxLayout& column, Document& document) const override;
    [[nodiscard]] QStringList shapeOfRows(const Experiment& experiment) const override;
};

} // namespace driftlab
