#include "app/window/view_area.h"

#include "app/charts/chart_panel.h"
#include "app/charts/convergence_panel.h"
#include "app/inspector/report_cards.h"
#include "app/panes/pane_grid.h"
#include "app/panes/pane_painter.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace driftlab {

ViewArea::ViewArea(Workbench& workbench)
    : QSplitter(Qt::Vertical), workbench_(workbench),
      panes_(new PaneGrid(workbench.document, workbench.timeline, workbench.player)),
      chartRows_(new QStackedWidget),
      charts_{new ChartPanel(workbench.timeline, workbench.plots, "energy"),
              new ChartPanel(workbench.timeline, workbench.plots, "amplitude")} {
    setHandleWidth(8);
    addWidget(panes_);
    addWidget(chartRows_);
    setCollapsible(0, false);

    auto* global = new ConvergencePanel(workbench.explainer.convergence(), ConvergenceKind::Global);
    addChartRow(charts_[0], charts_[1]);
    addChartRow(global, new ConvergencePanel(workbench.explainer.convergence(), ConvergenceKind::Local));
    chartRows_->addWidget(new ReportCards(workbench.explainer.reports()));
    connect(global, &ConvergencePanel::equalCostRequested, this, &ViewArea::equalCostRequested);
    connect(&workbench.explainer, &Explainer::changed, this, &ViewArea::showExplanations);
    connect(&workbench.document, &Document::changed, this, &ViewArea::shareHeight);
    showExplanations();
}

void ViewArea::addChartRow(QWidget* left, QWidget* right) {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    chartRows_->addWidget(page);
}

void ViewArea::showExplanations() {
    const Explainer& explainer = workbench_.explainer;
    const auto hasTheory = [this](const ChartPanel* chart) {
        return chartKind(*workbench_.timeline.experiment(), chart->canvas().kindId()).hasTheory;
    };
    if (!std::exchange(showedTheory_, explainer.isTheoryShown()) && showedTheory_ &&
        std::ranges::none_of(charts_, hasTheory)) {
        charts_[0]->showKind("energy");
    }
    for (ChartPanel* chart : charts_) {
        chart->canvas().setTheoryShown(explainer.isTheoryShown());
    }
    panes_->setView(explainer.paneView(), explainer.comparison());
    chartRows_->setCurrentIndex(static_cast<int>(explainer.shelf()));
    shareHeight();
}

void ViewArea::shareHeight() {
    const Explainer& explainer = workbench_.explainer;
    const std::size_t count = workbench_.document.scene().panes.size();
    int share = std::cmp_greater(count, paneColumns(count)) ? 74 : 62;
    if (explainer.shelf() != Explainer::Shelf::Charts) {
        share += explainer.shelf() == Explainer::Shelf::Convergence ? -12 : 4;
    } else if (explainer.view() == Explainer::View::Step) {
        share = 100;
    } else if (explainer.view() != Explainer::View::Motion) {
        share = share == 62 ? 70 : 100;
    }
    if (std::exchange(paneShare_, share) != share) {
        setSizes({100 * share, 100 * (100 - share)});
    }
}

} // namespace driftlab
