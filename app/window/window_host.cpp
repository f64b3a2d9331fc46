#include "app/window/window_host.h"

#include "app/look/language.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace driftlab {

WindowHost::WindowHost(Workbench& workbench, Settings& settings)
    : workbench_(workbench), settings_(settings), language_(settings.language),
      window_(std::make_unique<MainWindow>(workbench, settings)) {
    // Later, since the menu that asks for it is part of the window.
    connect(&settings, &Settings::appearanceChanged, this, &WindowHost::rebuild, Qt::QueuedConnection);
    qApp->installEventFilter(this);
    window_->show();
}

// Finder passes no arguments. It sends the application an event for each file.
bool WindowHost::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    window_->openLater({static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void WindowHost::rebuild() {
    // A dialog or an export would go down with the window.
    if (QApplication::activeModalWidget() != nullptr || window_->isExporting()) {
        QTimer::singleShot(200, this, &WindowHost::rebuild);
        return;
    }
    const bool isPresenting = window_->isPresenting();
    const Qt::WindowStates state = window_->windowState();
    window_->setFocus();
    window_->rememberLayout();
    window_.reset();
    applyTheme(settings_.theme);
    if (std::exchange(language_, settings_.language) != language_) {
        applyLanguage(language_);
        workbench_.document.retranslate();
    }
    window_ = std::make_unique<MainWindow>(workbench_, settings_);
    window_->setWindowState(state);
    window_->setPresenting(isPresenting);
    window_->show();
}

} // namespace driftlab
