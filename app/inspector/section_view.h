#pragma once

#include "app/panes/pane_view.h"
#include "core/analysis/section.h"

namespace driftlab {

/// Each pane's Poincaré section, on axes that they share.
class SectionView : public PaneView {
public:
    explicit SectionView(const SectionAnalysis& analysis) : analysis_(analysis) {}

    void paint(QPainter& painter, const PaneContext& context) const override;

private:
    const SectionAnalysis& analysis_;
};

} // namespace driftlab
