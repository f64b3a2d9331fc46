#pragma once

#include "app/inspector/map_pictures.h"
#include "app/panes/pane_view.h"

namespace driftlab {

/// Each pane's stability region in the complex plane of hλ, with the eigenvalues of its present state.
class RegionView : public PaneView {
public:
    explicit RegionView(const StabilityMaps& analysis) : analysis_(analysis) {}

    void paint(QPainter& painter, const PaneContext& context) const override;

private:
    const StabilityMaps& analysis_;
    mutable MapPictures pictures_;
};

} // namespace driftlab
