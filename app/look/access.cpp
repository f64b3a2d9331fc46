#include "app/look/access.h"

#include "app/look/look.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QPainter>
#include <QPointer>
#include <QTimer>

namespace driftlab {
namespace {

class AccessibleDrawing : public QAccessibleWidget {
public:
    explicit AccessibleDrawing(PaintedWidget* drawing) : QAccessibleWidget(drawing, QAccessible::Graphic) {}

    /// Not every platform passes on the value of a picture, so it is the description too.
    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value || kind == QAccessible::Description
                   ? static_cast<PaintedWidget*>(widget())->accessibleValue()
                   : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* makeAccessible(const QString& /*className*/, QObject* object) {
    auto* drawing = qobject_cast<PaintedWidget*>(object);
    return drawing != nullptr ? new AccessibleDrawing(drawing) : nullptr;
}

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& window) : QWidget(&window) {
        setObjectName("focus");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        // A ring has to follow scrolling and layout as well, of which no one signal tells.
        timer_.setInterval(100);
        connect(&timer_, &QTimer::timeout, this, &FocusRing::follow);
        connect(qApp, &QApplication::focusChanged, this, &FocusRing::follow, Qt::QueuedConnection);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QPen pen = Look(font()).pen(colours::accent, 2);
        const double inset = pen.widthF() / 2;
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 4, 4);
    }

private:
    void follow() {
        const QWidget* target = QApplication::focusWidget();
        const bool isShown = target != nullptr && window()->isAncestorOf(target) && target != window() &&
                             window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (isShown) {
            setGeometry(QRect(target->mapTo(window(), QPoint()), target->size()).adjusted(-2, -2, 2, 2));
            raise();
        }
        setVisible(isShown);
        isShown ? timer_.start() : timer_.stop();
    }

    QTimer timer_;
};

} // namespace

PaintedWidget::PaintedWidget(const QString& name) {
    QAccessible::installFactory(makeAccessible);
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void showFocusIn(QWidget& window) {
    new FocusRing(window);
}

} // namespace driftlab
