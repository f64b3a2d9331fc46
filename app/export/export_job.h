#pragma once

#include "app/export/clip_writer.h"
#include "app/export/export.h"
#include "app/export/figure.h"
#include "app/scenery/camera_rig.h"
#include "core/base/interrupt.h"
#include "core/lesson/beat_analysis.h"

#include <QTimer>

namespace driftlab {

enum class FigureStyle : std::uint8_t { Screen, Paper };
/// As the command line and the settings spell them, in the order of the enumeration.
QStringList figureStyleIds();

struct ExportRequest {

    Bookmark bookmark; ///< A clip, and a table, end at its frame.
    BackendChoice backend;
    PictureSize size;
    FigureStyle style = FigureStyle::Screen;
    QString path; ///< Its ending gives the format. With none, the job keeps a picture for the clipboard.
    qint64 firstFrame = 0; ///< This and the next two are for a clip.
    double speed = 1;
    std::optional<FrameRange> zoom;
    std::optional<FrameRange> timeAxis;  ///< Of a still picture's charts.
    std::map<QString, Extent> valueAxes; ///< By the id of a chart.
    std::optional<Beat> beat;            ///< It is measured, and on the screen its words are the caption.
    ComparisonPtr comparison;
};

/// Computes what a request needs on a timeline of its own, and writes it.
class ExportJob : public Export {
    Q_OBJECT

public:
    /// Throws InputError, or OutputError for a clip that would not fit in memory.
    ExportJob(DeviceSource& source, ExportRequest request);

    [[nodiscard]] double progress() const override;

    /// These are for a job with no path, once it has finished.
    [[nodiscard]] QByteArray picture(Format format) const;
    [[nodiscard]] QImage image() const { return imageOf(request_.size.pixels, painting()); }
    [[nodiscard]] Paint painting() const;
    [[nodiscard]] const Measurements& measurements() const { return beat_.measurements(); }

private:
    void advance();
    /// These return where the file is, once it is whole.
    std::optional<QString> advanceClip();
    std::optional<QString> advancePicture();
    void orderTable();
    /// Given each pane and then the true motion, at the last frame.
    void warnOfEnd(std::span<const Sample> tracks);
    void fail(const QString& reason);
    [[nodiscard]] bool isComputed() const;
    /// Frames the picture that is due, once. Returns whether its swarm is binned for that.
    bool aimCamera();
    [[nodiscard]] std::unique_ptr<Figure> figure() const;

    std::optional<DeferredInterrupt> interrupt_; ///< First, so that it goes after the unfinished files.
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

    std::optional<MemoryClaim> clipMemory_;
    std::optional<ClipWriter> clip_;
};

} // namespace driftlab
