#pragma once

#include "app/look/scale.h"
#include "core/analysis/chart_kind.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// The vertical axis for a summary. It fits the true motion and the panes that stay near it, and leaves a
/// runaway pane only room to be seen leaving.
Scale fitValueAxis(const Summary& summary, const ChartKind& kind);

} // namespace driftlab
