#include "app/editing/followed_file.h"

#include "core/base/errors.h"
#include "core/base/text_file.h"

#include <QFileInfo>

namespace driftlab {

FollowedFile::FollowedFile(Reload reload) : reload_(std::move(reload)) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, this, &FollowedFile::look);
}

void FollowedFile::follow(const QString& path, const QString& text) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    path_ = path;
    if (!writablePath().isEmpty()) {
        // Many editors put a new file in the old one's place, which only its folder gets to see.
        watcher_.addPaths({path_, QFileInfo(path_).absolutePath()});
    }
    catchUp(text);
}

bool FollowedFile::isAhead() const {
    try {
        return QFileInfo(writablePath()).isFile() && readTextFile(path_).text != taken_;
    } catch (const InputError&) {
        return true;
    }
}

bool FollowedFile::isLossy() const {
    return taken_.contains(QChar::ReplacementCharacter) && !isAhead() && QFileInfo(path_).isFile() &&
           !readTextFile(path_).warning.isEmpty();
}

void FollowedFile::look() {
    if (!QFileInfo(writablePath()).isFile()) {
        return;
    }
    watcher_.addPath(path_);
    QString text;
    try {
        const TextFile file = readTextFile(path_);
        text = file.text;
        if (text != taken_) {
            if (text == refused_) {
                return;
            }
            reload_(text);
            if (!file.warning.isEmpty()) {
                QTimer::singleShot(0, this, [this, file] { Q_EMIT reported(file.warning); });
            }
        }
        catchUp(text);
    } catch (const InputError& error) {
        if (std::exchange(refused_, text) != text) {
            Q_EMIT reported(error.message());
        }
    }
}

void FollowedFile::catchUp(const QString& text) {
    taken_ = text;
    if (std::exchange(refused_, std::nullopt)) {
        Q_EMIT caughtUp();
    }
}

} // namespace driftlab
