#include "app/menus/actions.h"

#include "app/look/keys.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSlider>
#include <QTextEdit>
#include <QToolButton>

namespace driftlab {
namespace {

class ArrowFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        // A list would close itself, and then let the key through to the window's shortcut too.
        if (QWidget* popup = QApplication::activePopupWidget();
            popup != nullptr && key == Qt::Key_Escape &&
            qobject_cast<QAbstractItemView*>(target) != nullptr) {
            popup->close();
            event->accept();
            return true;
        }
        const bool isVertical = key == Qt::Key_Up || key == Qt::Key_Down;
        const bool isHorizontal = key == Qt::Key_Left || key == Qt::Key_Right;
        if (qobject_cast<QAbstractSpinBox*>(target) != nullptr && !isVertical) {
            // After a click on its arrows a spin box has the focus, yet Space and Right should still play.
            const bool isPlaybackKey = isHorizontal || key == Qt::Key_Space || key == Qt::Key_Home;
            event->setAccepted(false);
            return isPlaybackKey;
        }
        const bool isList = qobject_cast<QComboBox*>(target) != nullptr;
        const bool keeps =
            (key == Qt::Key_Space && (isList || qobject_cast<QAbstractButton*>(target) != nullptr)) ||
            (isVertical && (isList || qobject_cast<QAbstractSpinBox*>(target) != nullptr ||
                            qobject_cast<QTextEdit*>(target) != nullptr)) ||
            ((isVertical || isHorizontal) && qobject_cast<QSlider*>(target) != nullptr) ||
            (key >= Qt::Key_Home && key <= Qt::Key_PageDown &&
             qobject_cast<QAbstractItemView*>(target) != nullptr);
        if (keeps) {
            event->accept();
        }
        return keeps;
    }
};

} // namespace

QAction* addCommand(QMenu& menu, QWidget& window, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> run) {
    QAction* action = menu.addAction(text);
    action->setIconText(plainName(text));
    action->setToolTip(action->iconText());
    // On a Mac, Qt would guess from the first word which items belong in the application's own menu.
    action->setMenuRole(QAction::NoRole);
    action->setShortcuts(inOrderOfPlatform(keys));
    if (!keys.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    window.addAction(action);
    QObject::connect(action, &QAction::triggered, &window, std::move(run));
    return action;
}

QAction* addSwitch(QMenu& menu, QWidget& window, const QString& text, const QList<QKeySequence>& keys,
                   std::function<bool()> isOn, std::function<void(bool)> turn) {
    QAction* action = addCommand(menu, window, text, keys, [isOn, turn = std::move(turn)] { turn(!isOn()); });
    action->setCheckable(true);
    action->setAutoRepeat(false);
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [action, isOn = std::move(isOn)] { action->setChecked(isOn()); });
    return action;
}

void addChoice(QMenu& menu, QActionGroup& group, const QString& text, std::function<void()> choose,
               std::function<bool()> isChosen) {
    QAction* action = group.addAction(menu.addAction(text));
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &menu, std::move(choose));
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [action, isChosen = std::move(isChosen)] { action->setChecked(isChosen()); });
}

QAction* addButtonFor(QToolBar& bar, QAction* command) {
    auto* button = new QToolButton;
    button->setDefaultAction(command);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar.iconSize());
    QObject::connect(&bar, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
    return bar.addWidget(button);
}

QString plainName(QString itemText) {
    // Japanese marks the letter of a menu item as "(&F)", which means nothing anywhere else.
    static const QRegularExpression addedLetter(R"(\(&\w\))");
    return QAction(itemText.remove(addedLetter)).iconText();
}

QString menuText(QString text) {
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

void letFocusedControlsKeepArrows(QWidget& window) {
    auto* filter = new ArrowFilter(&window);
    QObject::connect(qApp, &QApplication::focusChanged, filter, [filter](QWidget* /*before*/, QWidget* now) {
        if (now != nullptr) {
            now->installEventFilter(filter);
        }
    });
}

} // namespace driftlab
