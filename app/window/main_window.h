#pragma once

#include "app/window/workbench.h"

#include <QMainWindow>

namespace driftlab {

class FileCommands;
class MessageBar;
class ParameterPanel;
class ViewArea;

/// Arranges the views of a workbench, and its menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    MainWindow(Workbench& workbench, const std::vector<Backend>& gpuBackends);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutViews();
    QAction* addEditMenu();
    QAction* addViewMenu();
    void connectMessages();
    void showTitle();
    void setZoom(double zoom);
    void dismiss();

    Workbench& workbench_;
    FileCommands* files_;
    MessageBar* messages_;
    ParameterPanel* parameters_;
    ViewArea* views_;
    double zoom_ = 1;
    QString lastNotice_;
};

} // namespace driftlab
