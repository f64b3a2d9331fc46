#pragma once

#include "app/export/export_job.h"

#include <QWidget>

namespace driftlab {

/// Draws what an export would give, in the background, and shows it as large as it fits.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(DeviceSource& source);

    /// With nothing, it is empty.
    void order(const std::optional<ExportRequest>& request);
    /// Null while one is being drawn.
    [[nodiscard]] QImage image() const { return isCurrent_ ? image_ : QImage(); }

Q_SIGNALS:
    /// With the export's warning or the reason why it fails, if it has one.
    void arrived(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void start();
    void finish(const QString& failure);

    DeviceSource& source_;
    std::optional<ExportRequest> request_;
    std::unique_ptr<ExportJob> job_;
    QTimer pause_; ///< A size takes several keys to type.
    QImage image_;
    bool isCurrent_ = false;
};

} // namespace driftlab
