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

    connect(panes_, &PaneGrid::cameraMoved, this,
            [&explainer](const Camera& camera) { explainer.set(&Views::camera, camera); });
    connect(panes_, &PaneGrid::ownPicturesRequested, this,
            [&explainer] { explainer.set(&Views::isOverlaid, false); });
    connect(panes_, &PaneGrid::enlargeRequested, this,
            [this](std::size_t pane) { toggleEnlarged({Part::Kind::Pane, pane}); });
    connect(panes_, &PaneGrid::selectionChanged, this, [&explainer](std::size_t pane) {
        if (explainer.views().enlarged.kind == Part::Kind::Pane) {
            explainer.setEnlarged({Part::Kind::Pane, pane});
        }
    });
    connect(this, &QSplitter::splitterMoved, this, [this](int position) {
        if (shelfPlace_ == ShelfPlace{false, settings_.paneShare / 100.0}) {
            settings_.paneShare = std::clamp(100 * position / std::max(height(), 1), 25, 85);
            shelfPlace_->paneFraction = settings_.paneShare / 100.0;
        }
    });
    connect(&explainer, &Explainer::changed, this, &ViewArea::showExplanations);
    connect(&workbench.document, &Document::changed, this, &ViewArea::shareRoom);
    connect(&workbench.document, &Document::opened, this, &ViewArea::chooseOverlay);
    connect(&workbench.lesson, &LessonPlayer::changed, this, &ViewArea::showExplanations);
    showedTheory_ = explainer.views().showsTheory;
    showExplanations();
}

QWidget* ViewArea::makeCharts() {
    auto* page = new QWidget;
    charts_ = new QHBoxLayout(page);
    charts_->setContentsMargins({});
    charts_->setSpacing(8);
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Place place = places_.at(i) = {
            new ChartPanel(workbench_.document, workbench_.timeline, workbench_.plots, "energy"),
            new ConvergencePanel(workbench_.explainer.convergence())};
        for (ChartCard* card : std::initializer_list<ChartCard*>{place.inTime, place.convergence}) {
            charts_->addWidget(card, 1);
            connect(card, &ChartCard::chosen, this, [this, i](const QString& id) {
                id == ChartPanel::formulaChoice ? chooseFormula(i) : chooseChart(i, id);
            });
            connect(card, &ChartCard::enlargeRequested, this,
                    [this, i] { toggleEnlarged({Part::Kind::Chart, i}); });
        }
        connect(place.convergence, &ConvergencePanel::equalCostRequested, this,
                &ViewArea::equalCostRequested);
    }
    return page;
}

std::map<QString, Extent> ViewArea::valueZooms() const {
    std::map<QString, Extent> zooms;
    for (const Place& place : places_) {
        if (const ChartCanvas& canvas = place.inTime->canvas(); canvas.valueZoom()) {
            zooms[canvas.kindId()] = *canvas.valueZoom();
        }
    }
    return zooms;
}

bool ViewArea::isShelfInView() const {
    return !shelf_->isHidden() && sizes().at(1) > 0;
}

void ViewArea::chooseChart(std::size_t place, const QString& id) {
    QStringList ids = workbench_.explainer.views().charts;
    ids[static_cast<qsizetype>(place)] = id;
    workbench_.explainer.setCharts(ids);
}

void ViewArea::chooseFormula(std::size_t place) {
    QStringList ids = workbench_.explainer.views().charts;
    const auto index = static_cast<qsizetype>(place);
    if (!plotIndexOf(ids[index])) {
        // A new one, or once the scene has all that it may, one that is not on show.
        qsizetype plot = std::min<qsizetype>(workbench_.document.scene().plots.size(), maxPlots - 1);
        while (ids.contains(plotId(plot))) {
            --plot;
        }
        workbench_.document.edit(Tr::tr("Chart a formula"), [&](Scene& scene) {
            if (plot == scene.plots.size()) {
                scene.plots << workbench_.document.experiment()->dynamics().layout.variablesInSlots().value(
                    0, "dot(x, v)");
            }
        });
        ids[index] = plotId(plot);
    }
    workbench_.explainer.setCharts(ids);
    places_.at(place).inTime->editPlot(plotIndexOf(ids[index]).value_or(0));
}

void ViewArea::toggleEnlarged(Part part) {
    workbench_.explainer.setEnlarged(workbench_.explainer.views().enlarged == part ? Part() : part);
}

void ViewArea::showExplanations() {
    const Explainer& explainer = workbench_.explainer;
    const auto hasTheory = [this](const QString& id) {
        return chartKind(*workbench_.timeline.experiment(), id).hasTheory;
    };
    if (!std::exchange(showedTheory_, explainer.views().showsTheory) && showedTheory_ &&
        std::ranges::none_of(explainer.views().charts, hasTheory)) {
        chooseChart(0, "energy");
    }
    const Part enlarged = explainer.views().enlarged;
    if (enlarged.kind == Part::Kind::Pane) {
        panes_->select(enlarged.index);
    }
    // A lesson has its own words for what goes wrong, and its own time to say them.
    panes_->setOptions({explainer.paneView(), explainer.comparison().get(), explainer.views(),
                        explainer.isConcealing() || workbench_.lesson.hasItsScene()});
    panes_->setVisible(enlarged.kind != Part::Kind::Chart);
    shelf_->setVisible((enlarged.kind == Part::Kind::All || enlarged.kind == Part::Kind::Chart) &&
                       explainer.views().shelf != Shelf::None);
    shelf_->setCurrentIndex(
        explainer.views().shelf == Shelf::Reports ? 1 : (explainer.views().shelf == Shelf::Table ? 2 : 0));
    scaleType();
    showCharts();
    shareRoom();
}

void ViewArea::showCharts() {
    const Explainer& explainer = workbench_.explainer;
    const Part enlarged = explainer.views().enlarged;
    table_->setCharts(explainer.views().charts);
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const auto& [inTime, convergence] = places_.at(i);
        const QString id = explainer.views().charts.value(static_cast<qsizetype>(i));
        const bool isShown = !id.isEmpty() && (enlarged.kind != Part::Kind::Chart || enlarged.index == i);
        const bool isOfConvergence = convergenceIds().contains(id);
        inTime->setVisible(isShown && !isOfConvergence);
        convergence->setVisible(isShown && isOfConvergence);
        const Legend names =
            enlarged.kind == Part::Kind::Chart ? paneLegend(*workbench_.timeline.experiment()) : Legend();
        inTime->setPaneLegend(names);
        convergence->setPaneLegend(names);
        inTime->canvas().setTheoryShown(explainer.views().showsTheory);
        inTime->canvas().setFutureShown(explainer.views().showsFuture && !explainer.isConcealing());
        inTime->canvas().setConcealing(explainer.isConcealing());
        inTime->canvas().setRecorded(explainer.comparison());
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
    const QFont scaled =
        Look(font()).font(workbench_.explainer.views().enlarged == Part() || leastPaneArea_ > 0 ? 1 : 1.25);
    for (QWidget* part : std::initializer_list<QWidget*>{panes_, shelf_}) {
        if (part->font() != scaled) {
            part->setFont(scaled);
        }
    }
}

void ViewArea::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    shareRoom();
}

void ViewArea::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    // The first scene was opened before there was a window. One that came with views of its own keeps them.
    Views usual;
    usual.charts = workbench_.explainer.views().charts;
    if (!std::exchange(wasShown_, true) && !workbench_.lesson.isOpen() &&
        workbench_.explainer.views() == usual && workbench_.timeline.cursor() == Cursor()) {
        chooseOverlay();
    }
}

void ViewArea::chooseOverlay() {
    Explainer& explainer = workbench_.explainer;
    if (explainer.views().isOverlaid && !hasChosenOverlay_) {
        return;
    }
    hasChosenOverlay_ =
        needsOverlay(*workbench_.document.experiment(), explainer.views(), size(), Look(font()));
    explainer.set(&Views::isOverlaid, hasChosenOverlay_);
}

void ViewArea::setLeastPaneArea(double pixels) {
    leastPaneArea_ = pixels;
    scaleType();
    shareRoom();
}

void ViewArea::shareRoom() {
    ShelfPlace place = placeShelf(*workbench_.document.experiment(), workbench_.explainer.views(), size(),
                                  settings_.paneShare / 100.0);
    if (place.paneFraction > 0 && place.paneFraction < 1) {
        // The headings and the gaps between the panes take a little of their room.
        const double headings = Look(font()).px(32) * width();
        place.paneFraction =
            std::max(place.paneFraction,
                     std::min(0.76, (1.03 * leastPaneArea_ + headings) / std::max(width() * height(), 1)));
    }
    if (std::exchange(shelfPlace_, place) != place) {
        setOrientation(place.isBeside ? Qt::Horizontal : Qt::Vertical);
        charts_->setDirection(place.isBeside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        setSizes({qRound(1e4 * place.paneFraction), qRound(1e4 * (1 - place.paneFraction))});
    }
}

} // namespace driftlab
