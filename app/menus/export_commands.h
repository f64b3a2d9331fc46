#pragma once

#include "app/export/export_job.h"
#include "app/workbench/view_area.h"

class QMenu;
class QProgressDialog;

namespace driftlab {

/// Exports and copies what the window shows, one job at a time, while the window goes on.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(QWidget& window, Workbench& workbench, Settings& settings, const ViewArea& views);

    void addTo(QMenu& menu);

    /// What the window shows now.
    [[nodiscard]] ExportRequest shown() const;

    /// The cells selected in the table if that has the focus, or else a picture.
    void copy();
    /// With no path, to the clipboard.
    void start(const ExportRequest& request);
    void cancel();
    /// Whether no export is running, or the user will give it up.
    bool mayAbandon();
    [[nodiscard]] bool isBusy() const { return job_ != nullptr; }

Q_SIGNALS:
    void reported(const QString& message);

private:
    /// With the limits that were last typed, if the screen still has the same scene and axes.
    [[nodiscard]] ExportRequest withLastAxes(ExportRequest now) const;
    void chooseAndExport();
    void exportHandout(bool hasAnswers);
    /// Empty if the user chooses none.
    QString chooseFile(const QString& name);
    void run(const std::function<Export*()>& make, const QString& path);
    void finish(const QString& asked, const QString& written);

    QWidget& window_;
    Workbench& workbench_;
    Settings& settings_;
    const ViewArea& views_;
    std::optional<std::pair<ExportRequest, ExportRequest>>
        last_; ///< What was on screen, and what was chosen.
    Export* job_ = nullptr;
};

} // namespace driftlab
