#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace driftlab {

/// The file of a scene or a lesson, which may be open in an editor too.
class FollowedFile : public QObject {
    Q_OBJECT

public:
    /// Takes the file's new text, or throws an InputError that says why not.
    using Reload = std::function<void(const QString& text)>;

    explicit FollowedFile(Reload reload);

    /// `text` is what was just read from it or written to it. An empty path ends the following.
    void follow(const QString& path, const QString& text = {});

    [[nodiscard]] const QString& path() const { return path_; }
    /// As it was last opened, reloaded or saved.
    [[nodiscard]] const QString& text() const { return taken_; }
    /// Empty when there is no file, or it is inside the program.
    [[nodiscard]] QString writablePath() const { return path_.startsWith(u':') ? QString() : path_; }
    /// Whether it has changes that were not reloaded, and that saving would wipe out.
    [[nodiscard]] bool isAhead() const;
    /// Whether it has bytes that could not be decoded, and that saving would wipe out.
    [[nodiscard]] bool isLossy() const;

Q_SIGNALS:
    void reported(const QString& message);
    /// The last `reported` no longer holds.
    void caughtUp();

private:
    void look();
    void catchUp(const QString& text);

    Reload reload_;
    QString path_;
    QString taken_;
    std::optional<QString> refused_; ///< A later text, of which the user has been told once.
    QFileSystemWatcher watcher_;
    QTimer quiet_; ///< An editor may take several writes to save.
};

} // namespace driftlab
