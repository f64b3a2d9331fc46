#include "app/menus/help.h"

#include "app/look/look.h"
#include "app/menus/actions.h"
#include "core/base/words.h"

#include "app/dialogs/command_list.h"
#include "app/dialogs/manual.h"
#include "app/look/keys.h"
#include "app/workbench/workbench.h"
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextEdit>

namespace driftlab {
namespace {

QString keyRow(const QString& keys, const QString& meaning) {
    return QStringLiteral("<tr><td style='padding-right: 8px'><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QStringList keyRows(const QMenu& menu) {
    QStringList rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action)) {
            rows << keyRows(*inner);
        } else if (action->shortcut().isEmpty()) {
            continue;
        } else if (!action->data().isValid()) {
            rows << keyRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
        } else if (action->shortcut() == Qt::Key_1) {
            rows << keyRow("1 … 8", Tr::tr("Select a pane, or answer a question"));
        }
    }
    return rows;
}

QString mouseAdvice() {
    return "<p><br>" +
           Tr::tr("In a pane, drag the body or the tip of its arrow to set the start. Scroll to zoom, drag "
                  "the background to pan, and double-click it to fit. In three dimensions a drag turns the "
                  "view, and with Shift it pans.") +
           "<p>" +
           Tr::tr("Click a pane's lines to edit them; drag one, or press %1↑ or %1↓, to move it.")
               .arg(altText()) +
           "<p>" +
           Tr::tr("On a chart, click to go there, drag or scroll to zoom, and right-click to zoom out.") +
           u' ' + Tr::tr("Double-click a heading to enlarge its pane or chart.");
}

/// The keys under the names of their menus, in three columns. The mouse fills up the last and shortest.
QString keyTable(const QMenuBar& menus) {
    QList<QStringList> groups;
    qsizetype total = 0;
    for (const QAction* menu : menus.actions()) {
        if (QStringList rows = keyRows(*QMenu::menuInAction(menu)); !rows.isEmpty()) {
            rows.prepend(QStringLiteral("<tr><td colspan=2 style='color: %1; padding-top: 8px'><big><b>%2"
                                        "</b></big></td></tr>")
                             .arg(colours::accent.name(), plainName(menu->text()).toHtmlEscaped()));
            total += rows.size();
            groups << rows;
        }
    }
    QStringList columns(3);
    qsizetype above = 0;
    for (const QStringList& rows : groups) {
        columns[columns.size() * above / total] += rows.join(QString());
        above += rows.size();
    }
    for (QString& column : columns) {
        column = "<td width=33%><table cellspacing=1>" + column + "</table>";
    }
    return "<table width=100% cellspacing=6><tr>" + columns.join("</td>") + mouseAdvice() +
           "</td></tr></table>";
}

void showKeys(QMainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("Keys and mouse"));
    dialog.setFont(window.font());
    auto* text = new QTextEdit;
    text->setAccessibleName(dialog.windowTitle());
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(Look(window.font()).px(10));
    text->setHtml(keyTable(*window.menuBar()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog.resize(window.size() * 0.92);
    dialog.exec();
}

/// The page of the manual for what is on screen: the most particular thing comes first.
QString pageFor(const Workbench& workbench) {
    const Views& views = workbench.explainer.views();
    const Experiment& experiment = *workbench.document.experiment();
    const Scene& scene = experiment.scene();
    const bool hasNudge =
        std::ranges::any_of(scene.panes, [](const PaneSetup& pane) { return pane.nudge != 0; });
    for (const auto& [applies, page] : std::initializer_list<std::pair<bool, const char*>>{
             {workbench.explainer.comparison() != nullptr, "checking.md"},
             {workbench.lesson.isOpen() && !workbench.lesson.isOffScript(), "teaching.md"},
             {views.view == View::Section || hasNudge, "chaos.md"},
             {views.view != View::Motion || views.shelf == Shelf::Convergence, "explaining.md"},
             {views.shelf == Shelf::Reports, "rules.md#report-cards"},
             {scene.swarm.has_value(), "swarms.md"},
             {experiment.schedule().loop() != nullptr, "clock-laboratory.md"},
             {experiment.hasErrorControl(), "error-control.md"},
             {!scene.system.walls.empty(), "walls.md"},
             {experiment.dynamics().coupling != nullptr, "bodies.md"},
             {!experiment.dynamics().hasVelocity(), "equations.md"},
             {experiment.system().isTyped, "rules.md#typing-a-force"}}) {
        if (applies) {
            return page;
        }
    }
    return "using.md";
}

} // namespace

void addHelpMenu(QMainWindow& window, const Workbench& workbench) {
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, window, Tr::tr("&Manual"), {Qt::SHIFT | Qt::Key_F1, Qt::CTRL | Qt::Key_Slash},
               [&window, &workbench] { Manual(window, pageFor(workbench)).exec(); });
    addCommand(menu, window, Tr::tr("All &Commands…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::Key_Slash},
               [&window] { CommandList(window).exec(); });
    addCommand(menu, window, Tr::tr("&Keys and Mouse"), {Qt::Key_F1, Qt::Key_Question},
               [&window] { showKeys(window); });
    addCommand(menu, window, Tr::tr("&About Driftlab"), {}, [&window] {
        QMessageBox::about(&window, Tr::tr("About Driftlab"),
                           Tr::tr("Driftlab %1 shows why simulations drift.\n\nIt runs on Qt %2, and uses Qt "
                                  "Charts under the GNU GPL, version 3.")
                               .arg(QApplication::applicationVersion(), qVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace driftlab
