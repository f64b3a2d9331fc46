#pragma once

#include "app/menus/file_commands.h"

#include <QMenu>

namespace driftlab {

/// The stock lessons, the keys of a clicker, and the making of a lesson.
class LessonMenu : public QMenu {
    Q_OBJECT

public:
    LessonMenu(Workbench& workbench, FileCommands& files, QWidget& window);

    void closeLesson();

private:
    /// By a beat, or with no lesson, by a frame.
    void click(int direction);
    void askForBeat();

    Workbench& workbench_;
    FileCommands& files_;
    QWidget& window_;
};

} // namespace driftlab
