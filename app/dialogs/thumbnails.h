#pragma once

#include "app/export/export_job.h"

#include <QImage>
#include <QMap>

namespace driftlab {

/// Computes the picture of each stock scene or lesson that it is given, one at a time, on the CPU.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr QSize size{420, 260};

    Thumbnails(DeviceSource& devices, QObject* parent) : QObject(parent), devices_(devices) {}

    /// In place of any that it had not yet begun.
    void order(const QStringList& paths);
    /// Null until it has arrived.
    [[nodiscard]] QImage of(const QString& path) const { return images_.value(path); }

Q_SIGNALS:
    void arrived();

private:
    void startNext();

    DeviceSource& devices_;
    QStringList waiting_;
    QMap<QString, QImage> images_;
    std::unique_ptr<ExportJob> job_;
};

} // namespace driftlab
