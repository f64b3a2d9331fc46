#pragma once

#include "app/workbench/workbench.h"

#include <QDir>
#include <QLockFile>

namespace driftlab {

/// Keeps a copy of unsaved work in a folder of this run's own, which a clean exit removes. A folder whose
/// program is gone is therefore what a crash left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(const QString& root);
    ~Recovery() override;

    /// Whether the last run ended while it was opening a device. It says so once.
    bool takeDriverCrash();
    /// From now until the workbench that is watched has its device.
    void markOpeningDevice();
    /// The workbench must outlive this, or no events may run in between.
    void watch(Workbench& workbench);

    /// These four are about the newest work that a crash left.
    [[nodiscard]] bool hasLeftover() const { return !leftovers_.empty(); }
    /// When it was left, and by which computer if that is known.
    [[nodiscard]] QString leftoverOrigin() const;
    /// Throws InputError for a damaged copy, which is then kept under another name.
    void restore(Workbench& workbench);
    void discard();

Q_SIGNALS:
    void failed(const QString& reason);

private:
    struct Leftover {
        QDir folder;
        std::unique_ptr<QLockFile> lock;
        QString computer;
    };

    void keep(const Workbench& workbench);

    QDir own_;
    QLockFile lock_;
    std::vector<Leftover> leftovers_; ///< Oldest first.
    bool hasDriverCrashed_ = false;
    bool isFailing_ = false;
    QTimer delay_;
    QTimer renewal_;
};

} // namespace driftlab
