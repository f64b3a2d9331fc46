#pragma once

#include "app/charts/chart_figure.h"
#include "app/look/legend.h"
#include "core/analysis/convergence.h"

namespace driftlab {

QString convergenceTitle(ConvergenceKind kind);
Legend convergenceLegend(const Convergences& convergence);
QString slopeNote(const PaneConvergence& pane, ConvergenceKind kind);

/// Each pane's error on log-log axes, in both precisions, with its fitted slope.
void paintConvergence(QPainter& painter, const QRectF& area, const Look& look,
                      const Convergences& convergence, ConvergenceKind kind);

} // namespace driftlab
