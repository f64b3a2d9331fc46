#include "app/lecture/file_watch.h"

#include <QFileInfo>

namespace driftlab {

FileWatch::FileWatch() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, this, [this] {
        if (QFileInfo::exists(path_)) {
            watcher_.addPath(path_);
            Q_EMIT touched();
        }
    });
}

void FileWatch::watch(const QString& path) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    path_ = path.startsWith(u':') ? QString() : path;
    if (!path_.isEmpty()) {
        // Many editors put a new file in the old one's place, which only its folder gets to see.
        watcher_.addPaths({path_, QFileInfo(path_).absolutePath()});
    }
}

} // namespace driftlab
