#include "app/menus/explain_menu.h"

#include "app/dialogs/kernel_dialog.h"
#include "app/menus/actions.h"
#include "core/analysis/cost.h"
#include "core/base/words.h"

namespace driftlab {

ExplainMenu::ExplainMenu(Workbench& workbench, const PaneGrid& panes, QWidget& window)
    : QMenu(Tr::tr("Ex&plain"), &window), workbench_(workbench),
      nextLineButton_(new QAction(Tr::tr("Next Line (L)"), this)) {
    Explainer& explainer = workbench.explainer;
    menuAction()->setIconText(Tr::tr("Explain") + QStringLiteral(" ▾"));
    addViews(window);
    addSeparator();
    const auto walk = [&](int direction) {
        return [&workbench, &panes, direction] {
            workbench.player.setPlaying(false);
            workbench.explainer.walkLine(panes.selected(), direction);
        };
    };
    addCommand(*this, window, Tr::tr("Next &Line"), {Qt::Key_L}, walk(1));
    addCommand(*this, window, Tr::tr("Previous Line"), {Qt::SHIFT | Qt::Key_L, Qt::Key_Comma}, walk(-1));
    connect(nextLineButton_, &QAction::triggered, this, walk(1));
    connect(&explainer, &Explainer::changed, this,
            [this, &explainer] { nextLineButton_->setVisible(explainer.views().view == View::Step); });
    nextLineButton_->setVisible(explainer.views().view == View::Step);
    addSeparator();
    addSwitch(
        *this, window, Tr::tr("&Theory over Measurement"), {Qt::Key_T},
        [&explainer] { return explainer.views().showsTheory; },
        [&explainer](bool on) {
            explainer.set(&Views::showsTheory, on);
            explainer.setShelf(on ? Shelf::Charts : explainer.views().shelf);
            explainer.setView(on && explainer.views().view == View::Step ? View::Motion
                                                                         : explainer.views().view);
        });
    const auto addShelf = [&](Shelf shelf, const QString& text, Qt::Key key) {
        addSwitch(
            *this, window, text, {key}, [&explainer, shelf] { return explainer.views().shelf == shelf; },
            [&explainer, shelf](bool on) { explainer.setShelf(on ? shelf : Shelf::Charts); });
    };
    addShelf(Shelf::Table, Tr::tr("Table of &Numbers"), Qt::Key_N);
    addShelf(Shelf::Reports, Tr::tr("&Report Cards"), Qt::Key_R);
    addShelf(Shelf::Convergence, Tr::tr("&Convergence"), Qt::Key_C);
    addCommand(*this, window, Tr::tr("&Equal Cost"), {}, [this] { equaliseCost(); });
    addSeparator();
    addCommand(*this, window, Tr::tr("Show the &Kernel"), {Qt::Key_K},
               [&] { showKernel(window, workbench.timeline, panes.selected()); });
}

void ExplainMenu::addViews(QWidget& window) {
    const auto add = [&](View view, const QString& text, QKeyCombination key) {
        addSwitch(
            *this, window, text, {key}, [this, view] { return workbench_.explainer.views().view == view; },
            [this, view](bool on) {
                // A step can only be read while it stands still.
                workbench_.player.setPlaying(workbench_.player.isPlaying() && !(on && view == View::Step));
                workbench_.explainer.setView(on ? view : View::Motion);
                if (workbench_.explainer.views().shelf == Shelf::None && !workbench_.lesson.isOpen()) {
                    workbench_.explainer.setShelf(Shelf::Charts);
                }
            });
    };
    add(View::Motion, Tr::tr("&Motion"), Qt::Key_M);
    add(View::Step, Tr::tr("Step &Inspector"), Qt::Key_I);
    add(View::Phase, Tr::tr("&Phase Portrait"), Qt::Key_P);
    add(View::Stability, Tr::tr("&Stability Map"), Qt::Key_S);
    add(View::Region, Tr::tr("Stability Re&gion"), Qt::SHIFT | Qt::Key_S);
    add(View::Section, Tr::tr("P&oincaré Section"), Qt::SHIFT | Qt::Key_P);
}

void ExplainMenu::equaliseCost() {
    Document& document = workbench_.document;
    if (document.edit(Tr::tr("Equal cost"),
                      [&](Scene& scene) { scene = withEqualCost(*document.experiment()); })) {
        QStringList shares;
        for (std::size_t pane = 0; pane < document.scene().panes.size(); ++pane) {
            shares << Tr::tr("%1: %2 × %3")
                          .arg(document.experiment()->panes()[pane].title,
                               QString::number(document.scene().panes[pane].substeps),
                               QString::number(forceCost(*document.experiment(), pane)));
        }
        Q_EMIT reported(Tr::tr("The panes cost the same. Substeps × force evaluations a step: %1.")
                            .arg(shares.join("; ")));
    }
}

} // namespace driftlab
