#include "app/window/file_commands.h"

#include "app/window/actions.h"
#include "core/base/words.h"
#include "core/io/examples.h"
#include "core/io/scene_reader.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace driftlab {
namespace {

QString sceneFilter() {
    return Tr::tr("Scenes (*.toml);;All files (*)");
}

} // namespace

FileCommands::FileCommands(QMainWindow& window, Document& document)
    : QObject(&window), window_(window), document_(document) {}

void FileCommands::addFileMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(Tr::tr("&File"));
    addCommand(menu, window_, Tr::tr("&Open…"), {QKeySequence::Open}, [this] { chooseAndOpen(); });
    addCommand(menu, window_, Tr::tr("&Save"), {QKeySequence::Save}, [this] { save(); });
    addCommand(menu, window_, Tr::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { saveAs(); });
    menu.addSeparator();
    addCommand(menu, window_, Tr::tr("&Check My Simulation…"), {Qt::CTRL | Qt::Key_K}, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&window_, Tr::tr("Choose the table that your program wrote"), {},
                                         Tr::tr("Tables (*.csv *.tsv *.txt *.dat);;All files (*)"));
        if (!path.isEmpty()) {
            Q_EMIT recordingChosen(path);
        }
    });
    addCommand(menu, window_, Tr::tr("&Put My Simulation Away"), {}, [this] { Q_EMIT recordingChosen({}); });
    menu.addSeparator();
    addCommand(menu, window_, Tr::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); });
}

void FileCommands::addExamplesMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(Tr::tr("E&xamples"));
    for (const Example& example : examples()) {
        addCommand(menu, window_, example.title, {}, [this, path = example.path] {
            if (mayDiscard()) {
                document_.openExample(path);
            }
        });
    }
}

void FileCommands::open(const QString& path) {
    if (QStringList{"csv", "tsv", "txt", "dat"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) &&
        !path.contains(".toml.", Qt::CaseInsensitive)) {
        Q_EMIT recordingChosen(path);
        return;
    }
    try {
        // Tried first, so that nobody is asked to give up their edits for a file that will not open.
        loadScene(path);
        if (mayDiscard()) {
            document_.open(path);
        }
    } catch (const InputError& error) {
        Q_EMIT failed(error.message());
    }
}

bool FileCommands::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, Tr::tr("Unsaved changes"),
                         Tr::tr("Save your changes to “%1”?").arg(document_.name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Discard)->setText(Tr::tr("&Discard"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(&window_, Tr::tr("Open a scene"), document_.path(), sceneFilter());
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileCommands::saveAs() {
    QFileDialog dialog(&window_, Tr::tr("Save the scene"),
                       document_.path().isEmpty() ? "scene.toml" : document_.path(), sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool FileCommands::saveTo(const QString& path) {
    try {
        document_.save(path);
        return true;
    } catch (const OutputError& error) {
        Q_EMIT failed(error.message());
        return false;
    }
}

} // namespace driftlab
