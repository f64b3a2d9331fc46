#include "app/workbench/view_area.h"

#include "app/charts/chart_panel.h"
#include "app/charts/convergence_panel.h"
#include "app/charts/number_table.h"
#include "app/inspector/report_cards.h"
#include "app/panes/pane_grid.h"
#include "app/panes/pane_painter.h"

#include <QBoxLayout>
#include <QEvent>
#include <QStackedWidget>

namespace driftlab {

ViewArea::ViewArea(Workbench& workbench, Settings& settings)
    : QSplitter(Qt::Vertical), workbench_(workbench), settings_(settings),
      panes_(new PaneGrid(workbench.document, workbench.timeline, workbench.player)),
      shelf_(new QStackedWidget), table_(new NumberTable(workbench.timeline, workbench.plots)) {
    Explainer& explainer = workbench.explainer;
    setHandleWidth(8);
    addWidget(panes_);
    addWidget(shelf_);
    setCollapsible(0, false);
    shelf_->addWidget(makeCharts());
    shelf_->addWidget(new ReportCards(explainer.reports()));
    shelf_->addWidget(table_);

    connect(panes_, &PaneGrid::turned, &explainer, &Explainer::setCamera);
    connect(panes_, &PaneGrid::enlargeRequested, this,
            [this](std::size_t pane) { toggleEnlarged({Part::Kind::Pane, pane}); });
    connect(panes_, &PaneGrid::selectionChanged, this, [&explainer](std::size_t pane) {
        if (explainer.enlarged().kind == Part::Kind::Pane) {
            explainer.setEnlarged({Part::Kind::Pane, pane});
        }
    });
    connect(this, &QSplitter::splitterMoved, this, [this](int position) {
        if (wantedShare() == settings_.paneShare) {
            paneShare_ = settings_.paneShare = std::clamp(100 * position / std::max(height(), 1), 25, 85);
        }
    });
    connect(&explainer, &Explainer::changed, this, &ViewArea::showExplanations);
    connect(&workbench.document, &Document::changed, this, &ViewArea::shareHeight);
    connect(&workbench.lesson, &LessonPlayer::changed, this, &ViewArea::showExplanations);
    showedTheory_ = explainer.isTheoryShown();
    showExplanations();
}

QWidget* ViewArea::makeCharts() {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Place place = places_.at(i) = {new ChartPanel(workbench_.timeline, workbench_.plots, "energy"),
                                             new ConvergencePanel(workbench_.explainer.convergence())};
        for (ChartCard* card : std::initializer_list<ChartCard*>{place.inTime, place.convergence}) {
            row->addWidget(card, 1);
            connect(card, &ChartCard::chosen, this, [this, i](const QString& id) { chooseChart(i, id); });
            connect(card, &ChartCard::enlargeRequested, this,
                    [this, i] { toggleEnlarged({Part::Kind::Chart, i}); });
        }
        connect(place.convergence, &ConvergencePanel::equalCostRequested, this,
                &ViewArea::equalCostRequested);
    }
    return page;
}

bool ViewArea::isShelfInView() const {
    return !shelf_->isHidden() && sizes().at(1) > 0;
}

void ViewArea::chooseChart(std::size_t place, const QString& id) {
    QStringList ids = workbench_.explainer.charts();
    ids[static_cast<qsizetype>(place)] = id;
    workbench_.explainer.setCharts(ids);
}

void ViewArea::toggleEnlarged(Part part) {
    workbench_.explainer.setEnlarged(workbench_.explainer.enlarged() == part ? Part() : part);
}

void ViewArea::showExplanations() {
    const Explainer& explainer = workbench_.explainer;
    const auto hasTheory = [this](const QString& id) {
        return chartKind(*workbench_.timeline.experiment(), id).hasTheory;
    };
    if (!std::exchange(showedTheory_, explainer.isTheoryShown()) && showedTheory_ &&
        std::ranges::none_of(explainer.charts(), hasTheory)) {
        chooseChart(0, "energy");
    }
    const Part enlarged = explainer.enlarged();
    if (enlarged.kind == Part::Kind::Pane) {
        panes_->select(enlarged.index);
    }
    // A lesson has its own words for what goes wrong, and its own time to say them.
    const bool isScripted = workbench_.lesson.isOpen() && !workbench_.lesson.isOffScript();
    panes_->setOptions({explainer.paneView(), explainer.comparison(), explainer.camera(),
                        explainer.isConcealing() || isScripted});
    panes_->setEnlarged(enlarged.kind == Part::Kind::Pane);
    panes_->setVisible(enlarged.kind != Part::Kind::Chart);
    shelf_->setVisible(enlarged.kind != Part::Kind::Pane && explainer.shelf() != Shelf::None);
    shelf_->setCurrentIndex(
        explainer.shelf() == Shelf::Reports ? 1 : (explainer.shelf() == Shelf::Table ? 2 : 0));
    scaleType();
    showCharts();
    shareHeight();
}

void ViewArea::showCharts() {
    const Explainer& explainer = workbench_.explainer;
    const Part enlarged = explainer.enlarged();
    table_->setCharts(explainer.charts());
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const auto& [inTime, convergence] = places_.at(i);
        const QString id = explainer.charts().value(static_cast<qsizetype>(i));
        const bool isShown = !id.isEmpty() && (enlarged.kind != Part::Kind::Chart || enlarged.index == i);
        const bool isOfConvergence = convergenceIds().contains(id);
        inTime->setVisible(isShown && !isOfConvergence);
        convergence->setVisible(isShown && isOfConvergence);
        const Legend names =
            enlarged.kind == Part::Kind::Chart ? paneLegend(*workbench_.timeline.experiment()) : Legend();
        inTime->setPaneLegend(names);
        convergence->setPaneLegend(names);
        inTime->canvas().setTheoryShown(explainer.isTheoryShown());
        inTime->canvas().setFutureHidden(explainer.isConcealing());
        if (isShown) {
            isOfConvergence ? convergence->showKind(id, i == 0 && !workbench_.lesson.isOpen())
                            : inTime->showKind(id);
        }
    }
}

void ViewArea::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        scaleType();
    }
    QSplitter::changeEvent(event);
}

void ViewArea::scaleType() {
    const QFont scaled = Look(font()).font(workbench_.explainer.enlarged() == Part() ? 1 : 1.3);
    for (QWidget* part : std::initializer_list<QWidget*>{panes_, shelf_}) {
        if (part->font() != scaled) {
            part->setFont(scaled);
        }
    }
}

int ViewArea::wantedShare() const {
    const Explainer& explainer = workbench_.explainer;
    const Scene& scene = workbench_.document.scene();
    const bool hasTwoRows = std::cmp_greater(scene.panes.size(), paneColumns(scene.panes.size()));
    if (explainer.enlarged().kind == Part::Kind::Chart) {
        return 0;
    }
    if (explainer.shelf() != Shelf::Charts) {
        return (hasTwoRows ? 74 : 62) -
               (explainer.shelf() == Shelf::Convergence ? 12 : (workbench_.lesson.isOpen() ? 8 : -4));
    }
    if (explainer.view() != View::Motion) {
        return explainer.view() == View::Step || hasTwoRows ? 100 : 70;
    }
    if (hasTwoRows || scene.swarm || scene.panes[0].loop) {
        return hasTwoRows ? 74 : 68;
    }
    return settings_.paneShare;
}

void ViewArea::shareHeight() {
    if (const int fraction = wantedShare(); std::exchange(paneShare_, fraction) != fraction) {
        setSizes({100 * fraction, 100 * (100 - fraction)});
    }
}

} // namespace driftlab
