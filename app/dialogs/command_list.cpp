#include "app/dialogs/command_list.h"

#include "app/dialogs/word_search.h"
#include "core/base/words.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace driftlab {

CommandList::CommandList(QMainWindow& window) : QDialog(&window), list_(new QTreeWidget) {
    setWindowTitle(Tr::tr("All commands"));
    setFont(window.font());
    auto* search = new QLineEdit;
    search->setAccessibleName(Tr::tr("Search"));
    search->setPlaceholderText(search->accessibleName());
    search->installEventFilter(this);
    list_->setAccessibleName(windowTitle());
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const QAction* heading : window.menuBar()->actions()) {
        addCommandsOf(*QMenu::menuInAction(heading), heading->iconText());
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    auto* none = new QLabel(Tr::tr("No command that can run now has those words. The manual may know them."));
    none->hide();
    column->addWidget(none);
    column->addWidget(list_);
    connect(search, &QLineEdit::textChanged, this, &CommandList::narrow);
    connect(search, &QLineEdit::textChanged, none,
            [this, none] { none->setVisible(list_->currentItem() == nullptr); });
    connect(search, &QLineEdit::returnPressed, this, &CommandList::runChosen);
    connect(list_, &QTreeWidget::itemActivated, this, &CommandList::runChosen);
    narrow({});
    resize(window.width() * 3 / 5, window.height() * 7 / 10);
}

void CommandList::addCommandsOf(QMenu& menu, const QString& path) {
    // Menus bring their entries up to date only then.
    Q_EMIT menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (QMenu* inner = QMenu::menuInAction(action)) {
            addCommandsOf(*inner, path + " → " + action->iconText());
        } else if (!action->isSeparator() && action->isEnabled() && action->isVisible()) {
            const QString tick = action->isChecked() ? QStringLiteral(" ✓") : QString();
            auto* row =
                new QTreeWidgetItem(list_, {action->iconText() + tick,
                                            action->shortcut().toString(QKeySequence::NativeText), path});
            row->setForeground(2, palette().placeholderText());
            commands_ << action;
        }
    }
}

void CommandList::narrow(const QString& words) {
    list_->setCurrentItem(nullptr);
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = list_->topLevelItem(index);
        const QString about = commands_[index] ? commands_[index]->whatsThis() : QString();
        row->setHidden(!matchesSearch(QStringList{row->text(0), row->text(2), about}.join(u' '), words));
        if (!row->isHidden() && list_->currentItem() == nullptr) {
            list_->setCurrentItem(row);
        }
    }
}

void CommandList::runChosen() {
    const QPointer<QAction> command = commands_.value(list_->indexOfTopLevelItem(list_->currentItem()));
    if (command) {
        accept();
        // Later, since it may open a dialog of its own or build the window anew.
        QMetaObject::invokeMethod(command, &QAction::trigger, Qt::QueuedConnection);
    }
}

bool CommandList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (movesInList) {
        QApplication::sendEvent(list_, event);
    }
    return movesInList;
}

} // namespace driftlab
