#pragma once

#include "app/charts/chart_content.h"
#include "core/analysis/chart_kind.h"
#include "core/timeline/chart_data.h"

#include <QPainter>

namespace driftlab {

/// Adds to an energy chart, whose axes are set, what theory predicts for each pane and the modified energy
/// that was measured. A pane that theory does not cover gets nothing.
void addTheoryCurves(ChartContent& content, const Plot& plot, const ChartKind& kind, double width);

/// "E₀ × 1.01ⁿ", "0.4762 ≤ E ≤ 0.5263" or "no prediction".
QString theoryText(const Experiment& experiment, std::size_t pane);

} // namespace driftlab
