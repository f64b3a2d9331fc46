#include "app/window/second_screen.h"

#include "app/lecture/speaker_view.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace driftlab {
namespace {

void fillScreen(QWidget& window, QScreen& screen) {
    // A window that is full screen cannot be moved.
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

} // namespace

SecondScreen::SecondScreen(QWidget& window, Workbench& workbench)
    : QObject(&window), window_(window), workbench_(workbench) {
    connect(&workbench.lesson, &LessonPlayer::lessonChanged, this, &SecondScreen::arrange);
    // Later, when Qt has moved the windows off a screen that has gone.
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(qApp, signal, this, &SecondScreen::arrange, Qt::QueuedConnection);
    }
}

void SecondScreen::setPresenting(bool isPresenting) {
    isPresenting_ = isPresenting;
    arrange();
    if (audience_ != nullptr && audience_ == otherScreen()) {
        swap();
    }
}

QScreen* SecondScreen::otherScreen() const {
    const QList<QScreen*> screens = QGuiApplication::screens();
    // One that mirrors the window's would show the notes to the class.
    const auto other = std::ranges::find_if(screens, [this](const QScreen* screen) {
        return !screen->geometry().intersects(window_.screen()->geometry());
    });
    return other == screens.end() ? nullptr : *other;
}

void SecondScreen::open() {
    view_ = new SpeakerView(window_, workbench_.lesson, workbench_.devices);
    view_->setAttribute(Qt::WA_DeleteOnClose);
    connect(view_, &SpeakerView::swapRequested, this, &SecondScreen::swap);
}

void SecondScreen::arrange() {
    QScreen* screen = isPresenting_ && workbench_.lesson.isOpen() ? otherScreen() : nullptr;
    if (std::exchange(fillsScreen_, screen != nullptr) == (screen != nullptr)) {
        return;
    }
    delete view_;
    if (screen != nullptr) {
        open();
        fillScreen(*view_, *screen);
    }
}

void SecondScreen::swap() {
    if (QScreen* other = otherScreen(); other != nullptr && fillsScreen_) {
        fillScreen(*view_, *window_.screen());
        fillScreen(window_, *other);
        audience_ = other;
        window_.activateWindow();
    }
}

void SecondScreen::toggleWindow() {
    if (view_) {
        delete view_;
        return;
    }
    open();
    fillsScreen_&& otherScreen() != nullptr ? fillScreen(*view_, *otherScreen()) : view_ -> show();
}

} // namespace driftlab
