#include "app/menus/lesson_commands.h"

#include "app/look/look.h"
#include "app/look/markdown.h"
#include "app/menus/actions.h"
#include "core/base/words.h"
#include "core/lesson/lesson_text.h"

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
    enableInLesson(
        addCommand(menu, window_, Tr::tr("&Jump to a Beat…"), {Qt::Key_J}, [this] { offerBeats(); }));
    enableInLesson(addCommand(menu, window_, Tr::tr("Return to the &Lesson"), {Qt::Key_Backspace},
                              [this] { workbench_.lesson.returnToScript(); }));
}

void LessonCommands::enableInLesson(QAction* action) {
    const auto enable = [this, action] { action->setEnabled(workbench_.lesson.isOpen()); };
    connect(&workbench_.lesson, &LessonPlayer::lessonChanged, action, enable);
    enable();
}

void LessonCommands::offerBeats() {
    LessonPlayer& lesson = workbench_.lesson;
    auto* menu = new QMenu(&window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(window_.isFullScreen() ? Look::forProjector(window_.size()).font() : window_.font());
    for (std::size_t index = 0; index < lesson.lesson().beats.size(); ++index) {
        const Beat& beat = lesson.lesson().beats[index];
        Measurements numbers;
        numbers.addScene(*beat.bookmark.experiment, beat.bookmark.cursor.frame);
        Markdown words;
        words.layOut(filledIn(beat.text + u' ' + beat.question, numbers), menu->font(), 1e4);
        const QString start = menu->fontMetrics().elidedText(words.spoken().simplified(), Qt::ElideRight,
                                                             window_.width() * 4 / 5);
        // The first nine answer to their digits.
        QAction* action =
            menu->addAction(QString(index < 9 ? "&%1  " : "%1  ").arg(index + 1) + menuText(start));
        connect(action, &QAction::triggered, &lesson, [&lesson, index] {
            if (index < lesson.lesson().beats.size()) {
                lesson.goTo(index, false);
            }
        });
    }
    menu->setActiveAction(menu->actions().at(static_cast<qsizetype>(lesson.beatIndex())));
    menu->popup(window_.mapToGlobal(window_.rect().center()) - QRect({}, menu->sizeHint()).center());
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
