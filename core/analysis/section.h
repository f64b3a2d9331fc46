#pragma once

#include "core/analysis/pane_analysis.h"

#include <QPointF>

namespace driftlab {

/// A Poincaré section: where a pane's run is each time that the scene's section formula rises through 0.
struct Section {
    std::vector<QPointF> points;
    /// If the later half of the points repeat a few places, those places. The motion has then settled on a
    /// cycle.
    std::vector<QPointF> cycle;
    double duration = 0; ///< Of the run.
};

/// Runs the pane from its start, for up to 3000 crossings or about a second of work. A game loop is left out.
Section measureSection(const Engine& engine, std::size_t pane);

using SectionAnalysis = PaneAnalysis<Section>;

} // namespace driftlab
