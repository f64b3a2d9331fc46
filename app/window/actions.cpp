#include "app/window/actions.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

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
        const bool isVertical = key == Qt::Key_Up || key == Qt::Key_Down;
        const bool isHorizontal = key == Qt::Key_Left || key == Qt::Key_Right;
        if (qobject_cast<QAbstractSpinBox*>(target) != nullptr && !isVertical) {
            // After a click on its arrows a spin box has the focus, yet Space and Right should still play.
            const bool isPlaybackKey = isHorizontal || key == Qt::Key_Space || key == Qt::Key_Home;
            event->setAccepted(false);
            return isPlaybackKey;
        }
        const bool keeps = qobject_cast<QSlider*>(target) != nullptr
                               ? isVertical || isHorizontal
                               : isVertical && (qobject_cast<QComboBox*>(target) != nullptr ||
                                                qobject_cast<QAbstractSpinBox*>(target) != nullptr);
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
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->toolTip(),
                                                         keys.front().toString(QKeySequence::NativeText)));
    }
    window.addAction(action);
    QObject::connect(action, &QAction::triggered, &window, std::move(run));
    return action;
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
