#include "app/window/blackout.h"

#include "core/base/words.h"

#include <QKeyEvent>

namespace driftlab {

Blackout::Blackout(QWidget& window, Player& player) : QWidget(&window), player_(player) {
    setAccessibleName(Tr::tr("Blank screen"));
    setPalette(QPalette(Qt::black, Qt::black));
    setAutoFillBackground(true);
    setCursor(Qt::BlankCursor);
    hide();
}

void Blackout::cover() {
    wasPlaying_ = player_.isPlaying();
    player_.setPlaying(false);
    setGeometry(parentWidget()->rect());
    show();
    raise();
    setFocus();
}

bool Blackout::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const bool isKey = event->type() == QEvent::KeyPress;
    if ((isKey && !static_cast<QKeyEvent*>(event)->isAutoRepeat()) ||
        event->type() == QEvent::MouseButtonRelease) {
        window()->setFocus();
        hide();
        player_.setPlaying(wasPlaying_);
    }
    return isKey || event->type() == QEvent::MouseButtonPress || QWidget::event(event);
}

} // namespace driftlab
