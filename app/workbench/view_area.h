#pragma once

#include "app/workbench/settings.h"
#include "app/workbench/workbench.h"

#include <QSplitter>

class QStackedWidget;

namespace driftlab {

class ChartPanel;
class ConvergencePanel;
class NumberTable;
class PaneGrid;

/// The panes above the shelf, each showing what the explainer has open.
class ViewArea : public QSplitter {
    Q_OBJECT

public:
    ViewArea(Workbench& workbench, Settings& settings);

    [[nodiscard]] PaneGrid& panes() const { return *panes_; }
    [[nodiscard]] bool isShelfInView() const;

Q_SIGNALS:
    void equalCostRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A place on the shelf, which holds either kind of chart.
    struct Place {
        ChartPanel* inTime = nullptr;
        ConvergencePanel* convergence = nullptr;
    };

    QWidget* makeCharts();
    void chooseChart(std::size_t place, const QString& id);
    void toggleEnlarged(Part part);
    void showExplanations();
    void showCharts();
    void scaleType();
    [[nodiscard]] int wantedShare() const;
    void shareHeight();

    Workbench& workbench_;
    Settings& settings_;
    PaneGrid* panes_;
    QStackedWidget* shelf_;
    NumberTable* table_;
    std::array<Place, 3> places_;
    int paneShare_ = 0; ///< Of 100, as last set; the user may have dragged it since.
    bool showedTheory_ = false;
};

} // namespace driftlab
