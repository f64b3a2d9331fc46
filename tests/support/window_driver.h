#pragma once

#include "app/charts/chart_canvas.h"
#include "app/panes/pane_canvas.h"
#include "app/window/main_window.h"
#include "tests/support/testing.h"

namespace driftlab::testing {

/// The real window, paused at frame 0, and the keys and mouse to work it with.
class WindowDriver {
public:
    explicit WindowDriver(DeviceSource& source = realDevices(), const QString& path = {},
                          QSize size = {1280, 720});

    /// Each of these returns once the window has caught up and painted.
    void press(const QKeySequence& keys);
    void type(const QString& fieldName, const QString& text);
    void click(QWidget* widget, QPointF point, Qt::MouseButton button = Qt::LeftButton);
    void drag(QWidget* widget, QPointF from, QPointF to);
    void trigger(const QString& menuText);
    void openExample(const QString& title);
    void scroll(QWidget* widget, QPointF point, int notches);
    void settle();

    /// Calls `answer` with the next modal dialog that opens.
    static void answerNextDialog(const std::function<void(QWidget*)>& answer);

    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}, qsizetype index = 0) const {
        QList<Widget*> found =
            name.isEmpty() ? window.findChildren<Widget*>() : window.findChildren<Widget*>(name);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        if (index >= found.size()) {
            qFatal("the window shows no such %s `%s`", Widget::staticMetaObject.className(),
                   qPrintable(name));
        }
        return found[index];
    }

    [[nodiscard]] const Snapshot& shown() const { return bench.timeline.snapshot(); }
    [[nodiscard]] const Scene& scene() const { return bench.document.scene(); }
    [[nodiscard]] QString message() const;

    Settings settings;
    Workbench bench;
    MainWindow window;
};

/// How many pixels have nearly this colour.
int pixelsOf(const QImage& image, const QColor& colour);
int pixelsOf(QWidget* widget, const QColor& colour);

} // namespace driftlab::testing
