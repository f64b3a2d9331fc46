#pragma once

#include "app/workbench/settings.h"
#include "app/workbench/workbench.h"

#include <QMainWindow>

class QBoxLayout;
class QLabel;

namespace driftlab {

class Blackout;
class CheckingCommands;
class ExportCommands;
class FileCommands;
class FindingsPanel;
class LessonCommands;
class LessonEditor;
class LessonPanel;
class MessageBar;
class ParameterPanel;
class SecondScreen;
class TransportBar;
class ViewArea;

/// Arranges the views of a workbench, and its menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Workbench& workbench, Settings& settings);

    /// Full screen, with nothing but the views and a lesson's words, in type for the back row.
    void setPresenting(bool presenting);
    [[nodiscard]] bool isPresenting() const { return isPresenting_; }

    [[nodiscard]] bool isExporting() const;
    void showMessage(const QString& message);
    void rememberLayout();
    /// Opens one file, or marks a folder or several, once the event loop is back.
    void openLater(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutViews();
    void addMenus();
    /// These two return their commands for the toolbar.
    QAction* addFileMenu(LessonCommands& lessons);
    QList<QAction*> addViewMenu();
    void addLaboratories(QMenu& menu);
    void connectLesson(LessonCommands& commands);
    void connectMessages();
    void setEditing(bool editing);
    void arrange();
    void showMore();
    void showTitle();
    void showPlace();
    void setZoom(double zoom);
    void dismiss();

    Workbench& workbench_;
    Settings& settings_;
    FileCommands* files_;
    CheckingCommands* checking_;
    FindingsPanel* findings_;
    MessageBar* messages_;
    LessonPanel* lesson_;
    LessonEditor* editor_;
    ParameterPanel* parameters_;
    ViewArea* views_;
    ExportCommands* exports_;
    Blackout* blackout_;
    SecondScreen* secondScreen_;
    TransportBar* transport_ = nullptr;
    QList<QAction*> moreButtons_; ///< The last one fits the camera.
    QWidget* slider_;
    QLabel* place_; ///< The frame and time, when presenting.
    QBoxLayout* besideLesson_ = nullptr;
    bool isPresenting_ = false;
    bool isEditing_ = false;      ///< The lesson's editor is open, or will be again after the presenting.
    bool isTryingWhatIf_ = false; ///< In a lesson, the parameters are shown only on request.
    QString lastNotice_;
    QStringList waitingPaths_;
};

} // namespace driftlab
