#pragma once

#include "app/window/main_window.h"

namespace driftlab {

/// Keeps a window on a workbench. For another theme or language it builds the window anew, so that no widget
/// has to know how to change either.
class WindowHost : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it, and the settings' theme and language must have been applied.
    WindowHost(Workbench& workbench, Settings& settings);

    [[nodiscard]] MainWindow& window() const { return *window_; }

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void rebuild();

    Workbench& workbench_;
    Settings& settings_;
    QString language_; ///< That the workbench's texts are in.
    std::unique_ptr<MainWindow> window_;
};

} // namespace driftlab
