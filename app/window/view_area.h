#pragma once

#include "app/window/workbench.h"

#include <QSplitter>

class QStackedWidget;

namespace driftlab {

class ChartPanel;
class PaneGrid;

/// The panes above the charts, each showing what the explainer has open.
class ViewArea : public QSplitter {
    Q_OBJECT

public:
    explicit ViewArea(Workbench& workbench);

    [[nodiscard]] PaneGrid& panes() const { return *panes_; }

Q_SIGNALS:
    void equalCostRequested();

private:
    void addChartRow(QWidget* left, QWidget* right);
    void showExplanations();
    void shareHeight();

    Workbench& workbench_;
    PaneGrid* panes_;
    QStackedWidget* chartRows_;
    std::array<ChartPanel*, 2> charts_;
    int paneShare_ = 0; ///< Of 100, as last set; the user may have dragged it since.
    bool showedTheory_ = false;
};

} // namespace driftlab
