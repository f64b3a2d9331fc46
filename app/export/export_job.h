#pragma once

#include "app/export/clip_writer.h"
#include "app/export/figure.h"
#include "app/panes/stages/camera_rig.h"
#include "core/base/interrupt.h"
#include "core/lesson/beat_analysis.h"

#include <QTimer>

namespace driftlab {

struct ExportRequest {

    Bookmark bookmark; ///< A clip, and a table, end at its frame.
    BackendChoice backend;
    QSize size{1280, 720};
    QString path; ///< Its ending gives the format. With none, the job keeps a picture for the clipboard.
    qint64 firstFrame = 0; ///< This and the next are for a clip.
    double speed = 1;
    std::optional<FrameRange> zoom;
    std::optional<Beat> beat; ///< Whose words are the caption.
    ComparisonPtr comparison;
};

/// Computes what a request needs on a timeline of its own, and writes it. It never waits, and deleting it
/// cancels it, leaving no file behind.
class ExportJob : public QObject {
    Q_OBJECT

public:
    /// Throws InputError, or OutputError for a clip that would not fit in memory.
    ExportJob(DeviceSource& source, ExportRequest request);

    [[nodiscard]] double progress() const;
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    /// What a reader of the finished file should know, or empty.
    [[nodiscard]] const QString& warning() const { return warning_; }
    /// For the clipboard.
    [[nodiscard]] QByteArray picture(Format format) const;
    [[nodiscard]] QImage image() const { return imageOf(request_.size, painting()); }

Q_SIGNALS:
    /// With where it is.
    void finished(const QString& path);
    void failed(const QString& reason);

private:
    void advance();
    /// These return where the file is, once it is whole.
    std::optional<QString> advanceClip();
    std::optional<QString> advancePicture();
    void orderTable();
    void fail(const QString& reason);
    [[nodiscard]] bool isComputed() const;
    /// Frames the picture that is due, once. Returns whether its swarm is binned for that.
    bool aimCamera();
    [[nodiscard]] Figure figure() const;
    [[nodiscard]] Paint painting() const;

    DeferredInterrupt interrupt_; ///< First, so that it goes after the unfinished files.
    ExportRequest request_;
    Format format_;
    Timeline timeline_;
    ChartData plots_;
    Explainer explainer_;
    BeatAnalysis beat_;
    CameraRig rig_;
    qint64 aimed_ = -1; ///< The picture that the rig has framed.
    QTimer timer_;
    Job table_;
    qint64 total_ = 1; ///< Pictures, or rows.
    qint64 done_ = 0;
    QString warning_;
    std::optional<MemoryClaim> clipMemory_;
    std::optional<ClipWriter> clip_;
};

} // namespace driftlab
