#pragma once

#include "app/inspector/map_pictures.h"
#include "app/look/axes.h"
#include "app/panes/pane_view.h"
#include "core/analysis/stability_map.h"

#include <QImage>

namespace driftlab {

/// Each pane's stability map, with the scene's place on it. A click moves the scene.
class StabilityView : public PaneView {
public:
    explicit StabilityView(const StabilityMaps& analysis) : analysis_(analysis) {}

    void paint(QPainter& painter, const PaneContext& context) const override;
    [[nodiscard]] std::function<void(Scene&)> editAt(const PaneContext& context,
                                                     QPointF point) const override;

    static Axes axesOf(const PaneContext& context);

private:
    const StabilityMaps& analysis_;
    mutable MapPictures pictures_;
};

} // namespace driftlab
