#include "tests/support/window_driver.h"

#include "app/menus/file_commands.h"
#include "app/panes/pane_grid.h"
#include "app/window/message_bar.h"
#include "core/io/examples.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QWheelEvent>

namespace driftlab::testing {
namespace {

/// Widgets take their colours as they are made.
DeviceSource& themed(DeviceSource& source) {
    if (!colours::paper.isValid()) {
        applyTheme();
    }
    return source;
}

Settings& withAllControls(Settings& settings) {
    settings.showsMore = true;
    return settings;
}

} // namespace

WindowDriver::WindowDriver(DeviceSource& source, const QString& path, QSize size)
    : bench(themed(source), std::nullopt, path), window(bench, withAllControls(settings)) {
    window.resize(size);
    window.show();
    settle();
}

void WindowDriver::settle() {
    // With no window manager, nothing else gives the focus back after a dialog.
    if (!window.isActiveWindow()) {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) {
            qFatal("the window did not get the keyboard");
        }
    }
    testing::settle(bench.timeline, &bench.plots);
    if (!QTest::qWaitFor([this] { return bench.explainer.isReady(); }, 60'000)) {
        qFatal("an explanation was never computed");
    }
    const auto* panes = window.findChild<PaneGrid*>();
    if (!QTest::qWaitFor(
            [&] { return bench.player.isPlaying() || (shown().hasAllPaths && !panes->isCameraMoving()); },
            60'000)) {
        qFatal("the camera never came to rest");
    }
    // A new layout may ask for a swarm's picture in another size.
    QCoreApplication::processEvents();
    testing::settle(bench.timeline, &bench.plots);
    QCoreApplication::processEvents();
    window.repaint();
}

void WindowDriver::press(const QKeySequence& keys) {
    QTest::keySequence(window.windowHandle(), keys);
    settle();
}

void WindowDriver::type(const QString& fieldName, const QString& text) {
    auto* field = find<QLineEdit>(fieldName);
    field->setFocus(Qt::TabFocusReason);
    QTest::keyClicks(field, text);
    press(Qt::Key_Return);
}

void WindowDriver::click(QWidget* widget, QPointF point, Qt::MouseButton button) {
    QTest::mouseClick(window.windowHandle(), button, {}, widget->mapTo(&window, point.toPoint()));
    settle();
}

void WindowDriver::drag(QWidget* widget, QPointF from, QPointF to) {
    const auto place = [&](double fraction) {
        return widget->mapTo(&window, (from + fraction * (to - from)).toPoint());
    };
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, place(0));
    for (const double fraction : {0.3, 0.6, 1.0}) {
        QTest::mouseMove(window.windowHandle(), place(fraction));
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, place(1));
    settle();
}

void WindowDriver::trigger(const QString& menuText) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->iconText() == menuText) {
            action->trigger();
            settle();
            return;
        }
    }
    qFatal("no menu has `%s`", qPrintable(menuText));
}

void WindowDriver::openExample(const QString& title) {
    const std::vector<Example> all = examples();
    window.findChild<FileCommands*>()->openStock(
        all.at(std::ranges::find(all, title, &Example::title) - all.begin()).path);
    settle();
}

void WindowDriver::scroll(QWidget* widget, QPointF point, int notches) {
    QWheelEvent event(point, widget->mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(widget, &event);
    settle();
}

void WindowDriver::answerNextDialog(const std::function<void(QWidget*)>& answer) {
    QTimer::singleShot(10, [answer] {
        QWidget* dialog = QApplication::activeModalWidget();
        dialog != nullptr ? answer(dialog) : answerNextDialog(answer);
    });
}

QString WindowDriver::message() const {
    return window.findChild<MessageBar*>()->message();
}

int pixelsOf(QWidget* widget, const QColor& colour) {
    return pixelsOf(widget->grab().toImage(), colour);
}

int pixelsOf(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            count += std::hypot(pixel.red() - colour.red(), pixel.green() - colour.green(),
                                pixel.blue() - colour.blue()) < 40
                         ? 1
                         : 0;
        }
    }
    return count;
}

} // namespace driftlab::testing
