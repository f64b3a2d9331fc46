#pragma once

#include "app/panes/pane_view.h"

namespace driftlab {

/// The step that each pane takes next, drawn close up and worked out line by line.
class StepView : public PaneView {
public:
    void paint(QPainter& painter, const PaneContext& context) const override;
};

/// For each line of a pane, whether the pane that it is compared with has another line in that place. That
/// is the selected pane, or for the selected pane itself, its neighbour.
std::vector<bool> differingLines(const Experiment& experiment, std::size_t pane, std::size_t selected);

} // namespace driftlab
