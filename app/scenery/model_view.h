#pragma once

#include "app/editing/document.h"
#include "app/scenery/scenery.h"

class QVBoxLayout;

namespace driftlab {

/// What the window knows of one model: its pictures, and the controls of its start.
class ModelView {
public:
    ModelView() = default;
    ModelView(const ModelView&) = delete;
    ModelView& operator=(const ModelView&) = delete;
    virtual ~ModelView() = default;

    [[nodiscard]] virtual std::unique_ptr<Scenery> makeScenery(const Experiment& experiment,
                                                               View view) const = 0;

    virtual void addStartRows(QVBoxLayout& column, Document& document) const = 0;
    /// The rows have to be built again when this changes.
    [[nodiscard]] virtual QStringList shapeOfRows(const Experiment& /*experiment*/) const { return {}; }
    /// Of the panel that holds them, in the pixels of a Look.
    [[nodiscard]] virtual int panelWidth() const { return 230; }
};

/// app/models/views.cpp defines it.
const ModelView& viewOf(const Experiment& experiment);

} // namespace driftlab
