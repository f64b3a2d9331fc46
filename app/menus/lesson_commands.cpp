#include "app/menus/lesson_commands.h"

#include "app/look/look.h"
#include "app/menus/actions.h"
#include "core/base/words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace driftlab {

LessonCommands::LessonCommands(Workbench& workbench, FileCommands& files, QWidget& window)
    : QObject(&window), workbench_(workbench), files_(files), window_(window) {}

void LessonCommands::addSaveAndClose(QMenu& menu) {
    enableInLesson(
        addCommand(menu, window_, Tr::tr("Save &Lesson As…"), {}, [this] { files_.saveLesson(true); }));
    enableInLesson(addCommand(menu, window_, Tr::tr("Close &the Lesson"), {}, [this] { closeLesson(); }));
}

void LessonCommands::addBeatMaking(QMenu& menu) {
    addCommand(menu, window_, Tr::tr("Add This View as a &Beat…"), {Qt::CTRL | Qt::Key_B},
               [this] { askForBeat(); });
}

void LessonCommands::addClicker(QMenu& menu) {
    addCommand(menu, window_, Tr::tr("&Next Beat or Frame"), {Qt::Key_PageDown}, [this] { click(1); });
    addCommand(menu, window_, Tr::tr("Pre&vious Beat or Frame"), {Qt::Key_PageUp}, [this] { click(-1); });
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
            workbench_.document.undoStack().resetClean();
        }
        workbench_.lesson.close();
    }
}

void LessonCommands::askForBeat() {
    workbench_.player.setPlaying(false);
    QDialog dialog(&window_);
    dialog.setWindowTitle(Tr::tr("Add this view as a beat"));
    dialog.setFont(window_.font());
    dialog.setMinimumWidth(Look(window_.font()).wholePx(520));
    auto* title = new QLineEdit(Tr::tr("My lesson"));
    auto* text = new QPlainTextEdit;
    auto* note = new QLabel(Tr::tr("Markdown. A formula in braces, such as {energy1} or {energy_error2:+%}, "
                                   "is filled in from the run."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    text->setTabChangesFocus(true);
    note->setWordWrap(true);
    note->setTextFormat(Qt::PlainText);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Title of the lesson"), title);
    form->setRowVisible(title, !workbench_.lesson.isOpen());
    form->addRow(Tr::tr("&Words"), text);
    form->addRow(note);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            workbench_.lesson.addBeat(text->toPlainText(), title->text());
            dialog.accept();
        } catch (const InputError& error) {
            note->setText(withTypographicQuotes(error.message()));
            highlight(*note);
        }
    });
    text->setFocus();
    dialog.exec();
}

} // namespace driftlab
