#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace driftlab {

/// Says when a file may have changed, however an editor saves it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// An empty path, or one inside the program, ends the watch.
    void watch(const QString& path);

Q_SIGNALS:
    void touched();

private:
    QString path_;
    QFileSystemWatcher watcher_;
    QTimer quiet_; ///< An editor may take several writes to save.
};

} // namespace driftlab
