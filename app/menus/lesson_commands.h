#pragma once

#include "app/menus/file_commands.h"

#include <QMenu>

namespace driftlab {

/// The keys of a clicker, and the making of a lesson.
class LessonCommands : public QObject {
    Q_OBJECT

public:
    LessonCommands(Workbench& workbench, FileCommands& files, QWidget& window);

    void addClose(QMenu& menu);
    void addBeatMaking(QMenu& menu);
    void addClicker(QMenu& menu);

    void closeLesson();

Q_SIGNALS:
    /// To open the editor, or to open or close it.
    void editRequested();
    void editToggled();

private:
    void enableInLesson(QAction* action);
    /// By a beat, or with no lesson, by a frame.
    void offerBeats();
    void click(int direction);

    Workbench& workbench_;
    FileCommands& files_;
    QWidget& window_;
};

} // namespace driftlab
