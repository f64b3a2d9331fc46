#include "app/workbench/recovery.h"

#include "core/base/output_file.h"
#include "core/base/words.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"

#include <QDateTime>
#include <QLocale>
#include <QUuid>

namespace driftlab {
namespace {

constexpr const char* sceneFile = "scene.toml";
constexpr const char* lessonFile = "lesson.toml";

constexpr const char* lockFile = "lock";

/// Another computer's driver is no reason to distrust this one's.
QString deviceMark() {
    return "opening-device-" + QSysInfo::machineHostName();
}

/// QLockFile cannot ask whether a process on another computer still runs, and would honour its lock for ever.
/// So every lock counts as stale at once. Qt still leaves alone one that the operating system says is held.
bool take(QLockFile& lock) {
    lock.setStaleLockTime(1);
    return lock.tryLock(0);
}

} // namespace

Recovery::Recovery(const QString& root)
    : own_(root + "/run-" + QUuid::createUuid().toString(QUuid::Id128)), lock_(own_.filePath(lockFile)) {
    for (const QFileInfo& entry :
         QDir(root).entryInfoList({"run-*"}, QDir::Dirs, QDir::Time | QDir::Reversed)) {
        QDir folder(entry.filePath());
        auto lock = std::make_unique<QLockFile>(folder.filePath(lockFile));
        QString computer;
        lock->getLockInfo(nullptr, &computer, nullptr);
        if (!take(*lock)) {
            continue;
        }
        hasDriverCrashed_ = folder.remove(deviceMark()) || hasDriverCrashed_;
        if (folder.exists(sceneFile) || folder.exists(lessonFile)) {
            leftovers_.push_back({folder, std::move(lock), computer});
        } else {
            lock.reset();
            folder.removeRecursively();
        }
    }
    own_.mkpath(".");
    take(lock_);
    delay_.setSingleShot(true);
    delay_.setInterval(300);
}

Recovery::~Recovery() {
    lock_.unlock();
    // A program that ends on an exception has not asked about its unsaved work.
    if (std::uncaught_exceptions() == 0) {
        own_.removeRecursively();
    } else {
        own_.remove(deviceMark());
    }
}

QString Recovery::leftoverOrigin() const {
    const Leftover& newest = leftovers_.back();
    const QDateTime time =
        newest.folder.entryInfoList({"*.toml"}, QDir::Files, QDir::Time).value(0).lastModified();
    return (QLocale().toString(time, QLocale::ShortFormat) + " · " + newest.computer).trimmed();
}

bool Recovery::takeDriverCrash() {
    return std::exchange(hasDriverCrashed_, false);
}

void Recovery::markOpeningDevice() {
    // Where it cannot be made, a crash only goes unnoticed.
    std::ignore = QFile(own_.filePath(deviceMark())).open(QIODevice::WriteOnly);
}

void Recovery::watch(Workbench& workbench) {
    const auto keepSoon = [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    };
    connect(&workbench.document, &Document::changed, this, keepSoon);
    connect(&workbench.document, &Document::titleChanged, this, keepSoon);
    connect(&workbench.lesson, &LessonPlayer::lessonChanged, this, keepSoon);
    connect(&delay_, &QTimer::timeout, this, [this, &workbench] { keep(workbench); });
    // A copy that was removed comes back even if nothing is edited.
    connect(&renewal_, &QTimer::timeout, this, [this, keepSoon] {
        if (!own_.exists(lockFile)) {
            keepSoon();
        }
    });
    renewal_.start(60'000);
    connect(&workbench.timeline, &Timeline::deviceChanged, this, [this] { own_.remove(deviceMark()); });
}

void Recovery::keep(const Workbench& workbench) {
    // On a share without locks, another computer takes this folder for a leftover and may remove it.
    if (!own_.exists(lockFile)) {
        lock_.unlock();
        own_.mkpath(".");
        take(lock_);
    }
    const auto store = [this](const char* name, bool isUnsaved, const QString& text) {
        isUnsaved ? writeFile(own_.filePath(name), text.toUtf8()) : void(own_.remove(name));
    };
    try {
        store(sceneFile, workbench.document.isModified(), writeScene(workbench.document.scene()));
        store(lessonFile, workbench.lesson.isModified(), workbench.lesson.lesson().source);
        isFailing_ = false;
    } catch (const OutputError& error) {
        if (!std::exchange(isFailing_, true)) {
            Q_EMIT failed(Tr::tr("Unsaved changes would not survive a crash. %1").arg(error.message()));
        }
    }
}

void Recovery::restore(Workbench& workbench) {
    const QDir folder = leftovers_.back().folder;
    try {
        const ExperimentPtr scene =
            folder.exists(sceneFile) ? loadScene(folder.filePath(sceneFile)) : nullptr;
        if (folder.exists(lessonFile)) {
            workbench.lesson.open(readTextFile(folder.filePath(lessonFile)).parsedBy(readDraft), {});
            if (scene) {
                workbench.document.edit(Tr::tr("Recover the scene"),
                                        [&](Scene& shown) { shown = scene->scene(); });
            }
        } else {
            workbench.document.openUnsaved(scene, Tr::tr("Recovered scene"), true);
        }
    } catch (const InputError& error) {
        const QString aside = QFileInfo(folder.path()).path() + "/damaged-" + folder.dirName();
        leftovers_.pop_back();
        QDir().rename(folder.path(), aside);
        throw InputError(
            Tr::tr("The recovered copy is damaged, and is kept in %1. %2").arg(aside, error.message()));
    }
    keep(workbench);
    if (!isFailing_) {
        discard();
    }
}

void Recovery::discard() {
    QDir folder = leftovers_.back().folder;
    leftovers_.pop_back();
    folder.removeRecursively();
}

} // namespace driftlab
