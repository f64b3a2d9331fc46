#pragma once

#include "app/charts/chart_card.h"
#include "app/charts/convergence_chart.h"

namespace driftlab {

/// A convergence chart, with the button that gives the panes an equal cost.
class ConvergencePanel : public ChartCard {
    Q_OBJECT

public:
    explicit ConvergencePanel(const ConvergenceAnalysis& analysis);

    void showKind(const QString& id, bool offersEqualCost);

Q_SIGNALS:
    void equalCostRequested();
};

} // namespace driftlab
