#pragma once

#include "app/charts/chart_figure.h"
#include "app/look/legend.h"
#include "core/analysis/convergence_feed.h"

namespace driftlab {

enum class ConvergenceKind : std::uint8_t { Global, GlobalByCost, Local };

/// As the command line spells them, in the order of the enumeration.
QStringList convergenceIds();
QString convergenceTitle(ConvergenceKind kind);
Legend convergenceLegend();

/// Each pane's error on log-log axes, in both precisions, with its fitted slope.
void paintConvergence(QPainter& painter, const QRectF& area, const Look& look, const Convergence& convergence,
                      ConvergenceKind kind);

} // namespace driftlab
