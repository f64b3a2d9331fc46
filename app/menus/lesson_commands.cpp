#include "app/menus/lesson_commands.h"

#include "app/menus/actions.h"
#include "core/base/words.h"

namespace driftlab {

LessonCommands::LessonCommands(Workbench& workbench, FileCommands& files, QWidget& window)
    : QObject(&window), workbench_(workbench), files_(files), window_(window) {}

void LessonCommands::addClose(QMenu& menu) {

    enableInLesson(addCommand(menu, window_, Tr::tr("Close &the Lesson"), {}, [this] { closeLesson(); }));
}

void LessonCommands::addBeatMaking(QMenu& menu) {
    addCommand(menu, window_, Tr::tr("Add This View as a &Beat"), {Qt::CTRL | Qt::Key_B}, [this] {
        workbench_.lessonHistory.addBeat();
        Q_EMIT editRequested();
    });
    enableInLesson(addCommand(menu, window_, Tr::tr("E&dit the Lesson"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                              [this] { Q_EMIT editToggled(); }));
}

void LessonCommands::addClicker(QMenu& menu) {
    addCommand(menu, window_, Tr::tr("&Next Beat or Frame"),
               {Qt::Key_PageDown, Qt::CTRL | Qt::Key_BracketRight}, [this] { click(1); });
    addCommand(menu, window_, Tr::tr("Pre&vious Beat or Frame"),
               {Qt::Key_PageUp, Qt::CTRL | Qt::Key_BracketLeft}, [this] { click(-1); });
    enableInLesson(addCommand(menu, window_, Tr::tr("Return to the &Lesson"), {Qt::Key_Backspace},
                              [this] { workbench_.lesson.returnToScript(); }));
}

void LessonCommands::enableInLesson(QAction* action) {
    const auto enable = [this, action] { action->setEnabled(workbench_.lesson.isOpen()); };
    connect(&workbench_.lesson, &LessonPlayer::lessonChanged, action, enable);
    enable();
}

void LessonCommands::click(int direction) {
    LessonPlayer& lesson = workbench_.lesson;
    if (lesson.isOpen()) {
        direction > 0 ? lesson.next() : lesson.previous();
    } else {
        workbench_.player.setPlaying(false);
        workbench_.timeline.stepFrames(direction);
    }
}

void LessonCommands::closeLesson() {
    if (files_.mayDiscardLesson()) {
        // The scene that stays may have been stored nowhere but in the lesson.
        if (workbench_.lesson.isModified()) {
            workbench_.document.restore({workbench_.document.experiment(), nullptr});
        }
        workbench_.lesson.close();
    }
}

} // namespace driftlab
