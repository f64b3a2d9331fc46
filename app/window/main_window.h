#pragma once

#include "app/window/workbench.h"

#include <QMainWindow>

class QSplitter;

namespace driftlab {

class FileCommands;
class MessageBar;
class PaneGrid;
class ParameterPanel;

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
    void shareHeight();
    void setZoom(double zoom);
    void dismiss();

    Workbench& workbench_;
    FileCommands* files_;
    MessageBar* messages_;
    ParameterPanel* parameters_;
    PaneGrid* panes_;
    QSplitter* splitter_;
    double zoom_ = 1;
    int paneRows_ = 0;
    QString lastNotice_;
};

} // namespace driftlab
