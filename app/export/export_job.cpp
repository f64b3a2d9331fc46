#include "app/export/export_job.h"

#include "app/export/paper_figure.h"
#include "app/export/screen_figure.h"
#include "core/analysis/chart_table.h"
#include "core/base/numbers.h"
#include "core/base/output_file.h"
#include "core/base/words.h"
#include "core/experiment/warnings.h"
#include "core/lesson/lesson_text.h"

namespace driftlab {
namespace {

double framesPerPicture(const ExportRequest& request) {
    return request.bookmark.experiment->scene().framesPerSecond * request.speed /
           ClipWriter::picturesPerSecond;
}

qint64 picturesIn(const ExportRequest& request) {
    const qint64 frames = request.bookmark.cursor.frame - request.firstFrame;
    const double pictures = std::ceil(static_cast<double>(frames) / framesPerPicture(request)) + 1;
    if (frames <= 0) {
        throw InputError(Tr::tr("a clip has to end at a later frame than it starts at"));
    }
    if (pictures > ClipWriter::maxPictures) {
        throw InputError(
            Tr::tr(
                "the clip would have %1 pictures, more than the limit of %2; shorten it or raise the speed")
                .arg(readableText(pictures, 6))
                .arg(ClipWriter::maxPictures));
    }
    return static_cast<qint64>(pictures);
}

/// One pane keeps the true motion beside it.
std::vector<ChartColumn> columnsOf(const Bookmark& bookmark) {
    const Part& part = bookmark.views.enlarged;
    const QStringList& charts = bookmark.views.charts;
    std::vector<ChartColumn> columns = chartColumns(
        *bookmark.experiment,
        part.kind == Part::Kind::Chart ? charts.mid(static_cast<qsizetype>(part.index), 1) : charts);
    std::erase_if(columns, [&](const ChartColumn& column) {
        return part.isOtherPaneThan(column.track) && column.track < bookmark.experiment->panes().size();
    });
    if (columns.empty()) {
        throw InputError(Tr::tr("CSV holds the numbers of charts against time, and none is shown"));
    }
    return columns;
}

/// After a restart the rows would only repeat.
FrameRange rowsOf(const ExportRequest& request) {
    const qint64 period = request.bookmark.experiment->scene().restartEvery;
    const qint64 last = std::min(request.bookmark.cursor.frame, period > 0 ? period - 1 : maxFrames);
    if (request.firstFrame > last) {
        throw InputError(Tr::tr("the table would start at frame %1, after its last frame, %2")
                             .arg(countText(request.firstFrame), countText(last)));
    }
    return {request.firstFrame, last};
}

} // namespace

QStringList figureStyleIds() {
    return {"screen", "paper"};
}

ExportJob::ExportJob(DeviceSource& source, ExportRequest request)
    : request_(std::move(request)), format_(request_.path.isEmpty() ? Format::Png : formatOf(request_.path)),
      timeline_(source, request_.backend, request_.bookmark.experiment), plots_(timeline_),
      explainer_(timeline_), beat_(timeline_) {
    // A preview has no file to remove, and lasts as long as its dialog.
    if (!request_.path.isEmpty()) {
        interrupt_.emplace();
    }
    connect(&timeline_.worker(), &Worker::failed, this, &ExportJob::fail);
    connect(&timeline_, &Timeline::deviceChanged, this,
            [this] { Q_EMIT deviceChosen(*timeline_.deviceStatus()); });
    // After a device is lost the clip begins again, so that it is all of one run.
    connect(
        &timeline_, &Timeline::restarted, this,
        [this] {
            if (clip_) {
                clip_.reset();
                done_ = 0;
                aimed_ = -1;
                timeline_.seek(request_.bookmark.cursor);
            }
        },
        Qt::QueuedConnection);
    connect(&timer_, &QTimer::timeout, this, &ExportJob::advance);
    timer_.start(2);
    if (format_ == Format::Csv) {
        connect(&timeline_, &Timeline::restarted, this, &ExportJob::orderTable);
        orderTable();
        return;
    }
    if (format_ >= Format::Mp4) {
        if (request_.style == FigureStyle::Paper) {
            throw InputError(Tr::tr("the paper style is for still pictures, and not for clips"));
        }
        total_ = picturesIn(request_);
        clipMemory_ = ClipWriter::claimMemory(format_, request_.size.pixels);
    }
    // A clip goes to its end first too, so that its charts keep their axes throughout.
    timeline_.seek(request_.beat ? request_.beat->bookmark.cursor : request_.bookmark.cursor);
    // What lies ahead would spoil a clip.
    request_.bookmark.views.showsFuture = request_.bookmark.views.showsFuture && format_ < Format::Mp4;
    explainer_.setViews(request_.bookmark.views);
    beat_.setBeat(request_.beat);
    // A still picture ends its axes at its own frame, unless it is to show what lies beyond.
    if (request_.beat || format_ >= Format::Mp4 ||
        (request_.bookmark.cursor.frame > 0 && !request_.bookmark.views.showsFuture)) {
        plots_.setOpening(request_.bookmark.cursor.frame);
    }
    const bool isPaper = request_.style == FigureStyle::Paper;
    request_.size.isForPrint = request_.size.isForPrint || isPaper;
    if (const qint64 last = request_.bookmark.experiment->scene().localFrame(request_.bookmark.cursor.frame);
        isPaper && !request_.timeAxis) {
        request_.timeAxis = last > request_.firstFrame && !request_.beat
                                ? FrameRange{request_.firstFrame, last}
                                : FrameRange{0, last > 0 ? last : plots_.axis().last};
    }
    if (request_.timeAxis && format_ < Format::Mp4) {
        plots_.fixAxis(*request_.timeAxis, isPaper && request_.bookmark.views.chartCount() > 0);
    }
}

double ExportJob::progress() const {
    return done_ > 0 || format_ == Format::Csv ? static_cast<double>(done_) / static_cast<double>(total_)
                                               : timeline_.progress() / static_cast<double>(total_);
}

bool ExportJob::isComputed() const {
    return timeline_.deviceStatus() && timeline_.isReady() && timeline_.snapshot().hasAllPaths &&
           timeline_.swarm().isReady() && explainer_.isReady() &&
           (clip_ || request_.bookmark.views.shelf == Shelf::None || plots_.isReady()) &&
           (!request_.beat || beat_.isComplete());
}

bool ExportJob::aimCamera() {
    if (std::exchange(aimed_, done_) != done_) {
        if (done_ == 0) {
            rig_.jump(timeline_.snapshot(), explainer_.views());
        } else {
            rig_.advance(timeline_.snapshot(), explainer_.views(), 1.0 / ClipWriter::picturesPerSecond);
        }
    }
    if (timeline_.swarm().isActive()) {
        timeline_.swarm().setProjection(
            figure()->projection(format_ == Format::Svg || format_ == Format::Pdf ? 2 : 1));
    }
    return timeline_.swarm().isReady();
}

std::unique_ptr<Figure> ExportJob::figure() const {
    const FigureSource source{request_.size.pixels, timeline_.snapshot(), explainer_,        rig_.framing(),
                              plots_.plot(),        request_.comparison,  request_.valueAxes};
    if (request_.style == FigureStyle::Paper) {
        return std::make_unique<PaperFigure>(source);
    }
    const QString caption = request_.beat ? filledIn(request_.beat->text, beat_.measurements()) + "\n\n" +
                                                filledIn(request_.beat->result, beat_.measurements())
                                          : QString();
    return std::make_unique<ScreenFigure>(source, caption.trimmed());
}

Paint ExportJob::painting() const {
    return [this](QPainter& painter) { figure()->paint(painter); };
}

QByteArray ExportJob::picture(Format format) const {
    return pictureFile(format, request_.size, painting(), request_.bookmark);
}

void ExportJob::advance() {
    if (timeline_.isReady() && request_.zoom && format_ >= Format::Mp4) {
        plots_.setZoom(*std::exchange(request_.zoom, std::nullopt));
    }
    try {
        DeferredInterrupt::check();
        if (format_ == Format::Csv) {
            return;
        }
        if (!timeline_.swarm().refusal().isEmpty()) {
            throw DeviceError(timeline_.swarm().refusal());
        }
        if (const std::optional<QString> path = !isComputed()            ? std::nullopt
                                                : format_ >= Format::Mp4 ? advanceClip()
                                                                         : advancePicture()) {
            timer_.stop();
            std::vector<Sample> tracks;
            for (const PaneMoment& moment : timeline_.snapshot().panes) {
                tracks.push_back(moment.sample);
            }
            tracks.push_back(timeline_.snapshot().panes.front().truth);
            warnOfEnd(tracks);
            Q_EMIT finished(*path);
        }
    } catch (const Error& error) {
        fail(error.message());
    } catch (const std::bad_alloc&) {
        fail(Tr::tr("there is not enough memory"));
    }
}

void ExportJob::warnOfEnd(std::span<const Sample> tracks) {
    const Experiment& experiment = *timeline_.experiment();
    warn(endOfReference(experiment, tracks.back()));
    warnOfRun(warningsBeforeRun(experiment) + warningsAfterRun(experiment, tracks));
}

void ExportJob::fail(const QString& reason) {
    timer_.stop();
    Q_EMIT failed(reason);
}

std::optional<QString> ExportJob::advancePicture() {
    // A beat is measured at its own frame, and may be drawn at another.
    if (timeline_.cursor() != request_.bookmark.cursor) {
        timeline_.seek(request_.bookmark.cursor);
        return std::nullopt;
    }
    if (!aimCamera()) {
        return std::nullopt;
    }
    warn(figure()->omission());
    if (!request_.path.isEmpty()) {
        writeFile(request_.path, picture(format_));
    }
    return request_.path;
}

std::optional<QString> ExportJob::advanceClip() {
    if (!clip_) {
        clip_.emplace(request_.path, request_.size.pixels, total_);
    }
    if (done_ == total_) {
        return clip_->finish();
    }
    const qint64 frame = std::min<qint64>(
        request_.bookmark.cursor.frame,
        request_.firstFrame + std::llround(static_cast<double>(done_) * framesPerPicture(request_)));
    if (timeline_.cursor() != Cursor{frame}) {
        timeline_.seek({frame});
    } else if (aimCamera() && !clip_->isBusy()) {
        clip_->add(imageOf(request_.size.pixels, painting()));
        ++done_;
    }
    return std::nullopt;
}

/// The file is written on the worker's thread, which could otherwise outrun this one.
void ExportJob::orderTable() {
    const FrameRange frames = rowsOf(request_);
    total_ = frames.last + 1;
    table_ = timeline_.worker().post(
        Worker::Priority::Idle, [this, columns = columnsOf(request_.bookmark), path = request_.path, frames,
                                 table = std::optional<ChartCsv>(),
                                 file = std::shared_ptr<OutputFile>()](TaskContext& context) mutable {
            QString failure;
            try {
                if (!table) {
                    table.emplace(context.engine, columns, frames.first, frames.last);
                    file = std::make_shared<OutputFile>(path);
                }
                file->write(table->next(context.engine, *context.swarm));
                if (table->isFinished()) {
                    file->commit();
                }
            } catch (const OutputError& error) {
                failure = error.message();
            } catch (const SwarmTooLarge& error) {
                failure = error.message();
            }
            context.deliver([this, failure, rows = table->nextFrame(), tracks = table->tracks()] {
                done_ = rows;
                if (!failure.isEmpty()) {
                    fail(failure);
                } else if (done_ == total_) {
                    warnOfEnd(tracks);
                    Q_EMIT finished(request_.path);
                }
            });
            return table->isFinished() || !failure.isEmpty();
        });
}

} // namespace driftlab
