#include "app/lecture/handout_job.h"

#include "app/scenery/scenery.h"
#include "core/base/output_file.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

/// Throws InputError.
QSize pageOf(const HandoutRequest& request) {
    if (formatOf(request.path) != Format::Pdf) {
        throw InputError(Tr::tr("a handout needs a file name that ends in .pdf"));
    }
    const QSize page = request.page.pixels;
    if (!request.page.isForPrint || std::min(page.width(), page.height()) < 5.5 * printDensity) {
        throw InputError(
            Tr::tr("a handout's page must be at least 14 cm each way, as in 21x29.7cm or 8.5x11in"));
    }
    return page;
}

/// In centimetres.
double figureHeight(const Bookmark& view) {
    const Views& views = view.views;
    const bool hasShelf =
        views.enlarged == Part() && (views.chartCount() > 0 || views.shelf == Shelf::Reports);
    const bool hasTwoRows =
        view.experiment->panes().size() > 4 && views.enlarged == Part() && !views.sharesPicture();
    qsizetype lines = 0;
    for (const Pane& pane : view.experiment->panes()) {
        lines = std::max(lines, views.showsCode ? pane.lines.size() : 0);
    }
    const bool isWide = views.hasScenery() && makeScenery(*view.experiment, views.view)->traits().isWide;
    // A pane gives its lines about a third of its height.
    const double panes =
        std::max(isWide ? 5.4 : 7.5, 2.1 + static_cast<double>(std::min<qsizetype>(lines, 8))) *
        (hasTwoRows ? 1.8 : 1);
    return views.sharesPicture() ? 6.5 : panes + (hasShelf ? 4.5 : 0);
}

} // namespace

HandoutJob::HandoutJob(DeviceSource& source, HandoutRequest request)
    : source_(source), request_(std::move(request)),
      pages_(request_.hasAnswers ? Tr::tr("%1, with answers").arg(translated(request_.lesson.title))
                                 : translated(request_.lesson.title),
             pageOf(request_)) {
    warn(firstMistakeIn(request_.lesson));
    startBeat();
}

double HandoutJob::progress() const {
    return (static_cast<double>(index_) + (figure_ ? figure_->progress() : 0)) /
           static_cast<double>(request_.lesson.beats.size());
}

bool HandoutJob::isAsking() const {
    return !request_.hasAnswers && !request_.lesson.beats[index_].question.isEmpty();
}

void HandoutJob::startBeat() {
    const Beat& beat = request_.lesson.beats[index_];
    Bookmark view = beat.bookmark;
    if (isAsking()) {
        view.cursor = {beat.from};
        view.views = beat.askingViews();
        // Even an empty chart tells by its scale.
        view.views.shelf = Shelf::None;
        view.views.enlarged = view.views.enlarged.kind == Part::Kind::Chart ? Part() : view.views.enlarged;
    } else if (view.cursor.frame == 0 && view.views.shelf == Shelf::Charts && view.views.enlarged == Part()) {
        view.views.shelf = Shelf::None;
    }
    figureSize_ = pages_.figureSize(figureHeight(view));
    figure_ = std::make_unique<ExportJob>(source_, ExportRequest{.bookmark = view,
                                                                 .backend = request_.backend,
                                                                 .size = {figureSize_, true},
                                                                 .style = FigureStyle::Paper,
                                                                 .beat = beat});
    connect(figure_.get(), &Export::deviceChosen, this, &Export::deviceChosen);
    connect(figure_.get(), &Export::failed, this, &Export::failed);
    // Later, since the job is still in the midst of saying so.
    connect(figure_.get(), &Export::finished, this, &HandoutJob::finishBeat, Qt::QueuedConnection);
}

void HandoutJob::finishBeat() {
    try {
        const Beat& beat = request_.lesson.beats[index_];
        pages_.addBeat(BeatPage(beat, figure_->measurements(), !isAsking()), figureSize_,
                       figure_->painting());
        for (const QString& fault : beat.faults(figure_->measurements())) {
            warn(Tr::tr("Beat %1 has a mistake: %2").arg(QString::number(index_ + 1), fault));
        }
        QStringList ofRun = figure_->runWarnings();
        for (QString& warning : ofRun) {
            warning.prepend(Tr::tr("Beat %1").arg(index_ + 1) + ": ");
        }
        warnOfRun(ofRun);
        figure_.reset();
        if (++index_ < request_.lesson.beats.size()) {
            startBeat();
            return;
        }
        writeFile(request_.path, pages_.finish());
        Q_EMIT finished(request_.path);
    } catch (const Error& error) {
        Q_EMIT failed(error.message());
    } catch (const std::bad_alloc&) {
        Q_EMIT failed(Tr::tr("there is not enough memory"));
    }
}

} // namespace driftlab
