#include "app/menus/file_commands.h"

#include "app/dialogs/gallery.h"
#include "app/editing/code_dialog.h"
#include "app/menus/actions.h"
#include "core/base/words.h"
#include "core/diagnosis/homework/submissions.h"
#include "core/io/examples.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

namespace driftlab {
namespace {

QString unusedNameBeside(const QFileInfo& file) {
    for (int number = 2;; ++number) {
        QString path = file.dir().filePath(file.completeBaseName() + QString("-%1.toml").arg(number));
        if (!QFileInfo::exists(path)) {
            return path;
        }
    }
}

} // namespace

QString chooseFileToWrite(QWidget& window, const QString& title, const QString& suggestion) {
    const QString suffix = QFileInfo(suggestion).suffix();
    // A double click starts the program in its own folder, or on a Mac in the root. Neither is a place for
    // work.
    const bool isAstray =
        QDir::current().isRoot() || QDir::current() == QDir(QCoreApplication::applicationDirPath());
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    QFileDialog dialog(&window, title, isAstray ? documents.filePath(suggestion) : suggestion,
                       "*." + suffix + ";;" + Tr::tr("All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

FileCommands::FileCommands(QWidget& window, Workbench& workbench, Settings& settings)
    : QObject(&window), window_(window), workbench_(workbench), settings_(settings),
      thumbnails_(new Thumbnails(workbench.devices, this)) {}

void FileCommands::addOpenAndSave(QMenu& menu) {
    addCommand(menu, window_, Tr::tr("&Open…"), {QKeySequence::Open}, [this] { chooseAndOpen(); });
    QMenu* recent = menu.addMenu(Tr::tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    addCommand(menu, window_, Tr::tr("&Save"), {QKeySequence::Save}, [this] {
        const bool isOfLesson = workbench_.lesson.isModified() ||
                                (workbench_.lesson.isOpen() && !workbench_.document.isModified());
        isOfLesson ? saveLesson(false) : saveScene(false);
    });
    QAction* sceneAs = addCommand(menu, window_, Tr::tr("Save Scene &As…"), {}, [this] { saveScene(true); });
    QAction* lessonAs =
        addCommand(menu, window_, Tr::tr("Save &Lesson As…"), {}, [this] { saveLesson(true); });
    const auto giveKey = [=, this] {
        const bool hasLesson = workbench_.lesson.isOpen();
        lessonAs->setEnabled(hasLesson);
        (hasLesson ? sceneAs : lessonAs)->setShortcut({});
        (hasLesson ? lessonAs : sceneAs)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    };
    connect(&workbench_.lesson, &LessonPlayer::lessonChanged, lessonAs, giveKey);
    giveKey();
}

void FileCommands::listRecentFiles(QMenu& menu) {
    menu.clear();
    menu.setEnabled(!settings_.recentFiles.isEmpty());
    for (const QString& path : settings_.recentFiles) {
        connect(menu.addAction(menuText(QDir::toNativeSeparators(path))), &QAction::triggered, this,
                [this, path] { open(path); });
    }
}

QAction* FileCommands::addGallery(QMenu& menu) {
    return addCommand(menu, window_, Tr::tr("&Gallery…"), {Qt::CTRL | Qt::Key_L}, [this] {
        if (Gallery gallery(window_, *thumbnails_); gallery.exec() == QDialog::Accepted) {
            openStock(gallery.chosen());
            // An example is there to be watched.
            workbench_.player.setPlaying(workbench_.player.isPlaying() || !workbench_.lesson.isOpen());
        }
    });
}

void FileCommands::openStock(const QString& path) {
    if (isLesson(readTextFile(path))) {
        open(path);
    } else if (mayDiscard()) {
        const std::optional<DeviceStatus>& status = workbench_.timeline.deviceStatus();
        // A GPU without float64 is usually a laptop's.
        const int crowding = status && status->device.hasFloat64 ? 16 : 4;
        workbench_.document.openExample(path, status && status->device.isHardwareGpu ? crowding : 1);
    }
}

void FileCommands::open(const QString& path) {
    if (isNamedAsTable(path)) {
        workbench_.checkTable(path);
        return;
    }
    try {
        if (const code::Language* language = code::languageOfFile(path)) {
            (new CodeDialog(window_, workbench_.document, 0, readTextFile(path).text, language))->open();
            return;
        }
        // Read first, so that nobody is asked to give up their edits for a file that will not open.
        const std::function<QString()> show = workbench_.prepareToOpen(path);
        const bool mayBeSavedOver = workbench_.document.isModified() || workbench_.lesson.isModified();
        if (mayDiscard()) {
            Q_EMIT reported((mayBeSavedOver ? workbench_.prepareToOpen(path) : show)());
            settings_.addRecentFile(path);
        }
    } catch (const InputError& error) {
        Q_EMIT reported(error.message());
    }
}

bool FileCommands::askToSave(const QString& name, const std::function<bool()>& save) {
    QMessageBox question(QMessageBox::Question, Tr::tr("Unsaved changes"),
                         Tr::tr("Save your changes to “%1”?").arg(name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Discard)->setText(Tr::tr("&Discard"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::mayDiscardLesson() {
    return !workbench_.lesson.isModified() ||
           askToSave(translated(workbench_.lesson.lesson().title), [this] { return saveLesson(false); });
}

bool FileCommands::mayDiscard() {
    const Document& document = workbench_.document;
    const QString name = workbench_.lesson.isOpen() ? Tr::tr("the what-if scene") : document.name();
    return mayDiscardLesson() &&
           (!document.isModified() || askToSave(name, [this] { return saveScene(false); }));
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, Tr::tr("Open"), settings_.recentFiles.value(0),
        Tr::tr("Scenes, lessons and pictures (*.toml *.png)") + ";;" + Tr::tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::saveScene(bool asksWhere) {
    Document& document = workbench_.document;
    return saveWith([&](const QString& path) { document.save(path); },
                    whereToSave(document.file(), asksWhere, Tr::tr("Save the scene"), "scene.toml"));
}

bool FileCommands::saveLesson(bool asksWhere) {
    LessonPlayer& lesson = workbench_.lesson;
    return saveWith(
        [&](const QString& path) {
            lesson.save(path);
            Q_EMIT reported(firstMistakeIn(lesson.lesson()));
        },
        whereToSave(lesson.file(), asksWhere, Tr::tr("Save the lesson"), "lesson.toml"));
}

QString FileCommands::whereToSave(const FollowedFile& file, bool asksWhere, const QString& title,
                                  const QString& newName) {
    const QString own = file.writablePath();
    if (file.isAhead()) {
        return chooseFileToWrite(window_, Tr::tr("The file has changed: save a copy"),
                                 unusedNameBeside(QFileInfo(own)));
    }
    if (!own.isEmpty() && file.isLossy()) {
        return chooseFileToWrite(window_, Tr::tr("Some characters could not be read: save a copy"),
                                 unusedNameBeside(QFileInfo(own)));
    }
    return asksWhere || own.isEmpty() ? chooseFileToWrite(window_, title, own.isEmpty() ? newName : own)
                                      : own;
}

bool FileCommands::saveWith(const std::function<void(const QString&)>& write, const QString& path) {
    if (path.isEmpty()) {
        return false;
    }
    try {
        write(path);
        settings_.addRecentFile(path);
        return true;
    } catch (const OutputError& error) {
        Q_EMIT reported(error.message());
        return false;
    }
}

} // namespace driftlab
