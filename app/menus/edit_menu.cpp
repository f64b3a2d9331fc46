#include "app/menus/edit_menu.h"

#include "app/editing/code_dialog.h"
#include "app/menus/actions.h"
#include "core/base/words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace driftlab {

QAction* fillEditMenu(QMenu& menu, QWidget& window, Workbench& workbench, PaneGrid& panes) {
    Document& document = workbench.document;
    LessonPlayer& lesson = workbench.lesson;
    QUndoStack& history = document.undoStack();
    QAction* undo =
        addCommand(menu, window, Tr::tr("&Undo"), {QKeySequence::Undo}, [&history] { history.undo(); });
    QAction* redo =
        addCommand(menu, window, Tr::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   [&history] { history.redo(); });
    menu.addSeparator();
    QAction* add = addCommand(menu, window, Tr::tr("&Add Pane"), {Qt::CTRL | Qt::Key_T},
                              [&document] { addPane(document); });
    QAction* remove = addCommand(menu, window, Tr::tr("Re&move Selected Pane"), {Qt::CTRL | Qt::Key_W},
                                 [&] { removePane(document, panes.selected()); });
    addCommand(menu, window, Tr::tr("Edit Selected Pane's &Lines"), {Qt::Key_E, Qt::Key_F2},
               [&panes] { panes.editSelectedRule(); });
    addCommand(menu, window, Tr::tr("Paste &Code into Selected Pane…"), {QKeySequence::Paste}, [&] {
        (new CodeDialog(window, document, panes.selected(), QGuiApplication::clipboard()->text()))->open();
    });
    QMenu& select = *menu.addMenu(Tr::tr("&Select Pane"));
    for (int pane = 0; pane < maxPanes; ++pane) {
        // While a lesson asks a question, the same keys answer it.
        addCommand(select, window, Tr::tr("Pane %1").arg(pane + 1), {Qt::Key_1 + pane},
                   [&lesson, &panes, pane] { lesson.isAsking() ? lesson.answer(pane) : panes.select(pane); })
            ->setData(pane);
    }
    const auto enable = [=, &document, &history, &select, &lesson] {
        const std::size_t count = document.scene().panes.size();
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        add->setEnabled(count < maxPanes);
        remove->setEnabled(count > 1);
        for (QAction* action : select.actions()) {
            action->setEnabled(action->data().toUInt() <
                               (lesson.isAsking() ? lesson.beat().answers.size() : count));
        }
    };
    QObject::connect(&history, &QUndoStack::indexChanged, &menu, enable);
    QObject::connect(&document, &Document::changed, &menu, enable);
    QObject::connect(&lesson, &LessonPlayer::changed, &menu, enable);
    enable();
    return add;
}

} // namespace driftlab
