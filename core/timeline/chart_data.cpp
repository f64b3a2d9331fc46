#include "core/timeline/chart_data.h"

#include "core/base/numbers.h"

namespace driftlab {
namespace {

constexpr qint64 leastZoomFrames = 4;
constexpr qint64 longestCycleShownWhole = 4096;

/// To a round number that is at most half as large again, so that a run fills most of its axis.
double roundUpFinely(double time) {
    const double decade = time > 0 ? std::pow(10.0, std::floor(std::log10(time))) : 0;
    for (const double factor : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0}) {
        if (factor * decade >= time * (1 - 1e-12)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

} // namespace

ChartData::ChartData(Timeline& timeline) : timeline_(timeline) {
    connect(&timeline, &Timeline::restarted, this, [this] {
        ordered_.reset();
        isReady_ = false;
    });
    connect(&timeline, &Timeline::changed, this, &ChartData::follow);
    sinceShown_.start();
    growthDelay_.setSingleShot(true);
    growthDelay_.setInterval(250);
    connect(&growthDelay_, &QTimer::timeout, this, &ChartData::follow);
    swarmDelay_.setSingleShot(true);
    swarmDelay_.setInterval(400);
    for (const auto signal : {&SwarmFrames::arrived, &SwarmFrames::progressed}) {
        connect(&timeline.swarm(), signal, this, [this] {
            if (!swarmDelay_.isActive()) {
                swarmDelay_.start();
            }
        });
    }
    connect(&swarmDelay_, &QTimer::timeout, this, [this] {
        if (plot_.experiment == timeline_.experiment()) {
            sliceSwarm();
            Q_EMIT swarmChanged();
        }
    });
    resubmit();
}

void ChartData::sliceSwarm() {
    plot_.swarm = std::make_shared<const Summary>(timeline_.swarm().summary().slice(plot_.axis));
}

qint64 ChartData::horizon() const {
    // The period is not known before the analysis, so until then the scene on show stands in.
    const Experiment& experiment =
        *(timeline_.isAnalysed() ? timeline_.experiment() : timeline_.snapshot().experiment);
    const Scene& scene = experiment.scene();
    if (opening_ && timeline_.reached() <= *opening_) {
        return *opening_;
    }
    double opening = std::clamp(2 * experiment.solution().period(), scene.timeOf(200), scene.timeOf(2000));
    if (const std::optional<double> settled = experiment.solution().settlingTime()) {
        opening = std::clamp(*settled, scene.timeOf(10), scene.timeOf(2000));
    }
    const double end = std::max(roundUpToNice(opening), roundUpFinely(scene.timeOf(timeline_.reached())));
    return std::max(scene.frameAt(end), timeline_.reached());
}

qint64 ChartData::wholeRun() const {
    const qint64 period = timeline_.experiment()->scene().restartEvery;
    if (period == 0) {
        return horizon();
    }
    return period <= longestCycleShownWhole && !opening_ ? period : std::min(period, horizon());
}

void ChartData::setZoom(FrameRange zoom) {
    const qint64 length = std::max(zoom.last - zoom.first, leastZoomFrames);
    zoom_.reset();
    if (length < wholeRun()) {
        const qint64 first = std::clamp<qint64>(zoom.first, 0, wholeRun() - length);
        zoom_ = {first, first + length};
    }
    resubmit();
}

void ChartData::setOpening(std::optional<qint64> frames) {
    // Somewhat more, so that the cursor's marks stand clear of the edge.
    opening_ =
        frames ? std::optional(std::max<qint64>(*frames + *frames / 16, *frames > 0 ? 5 : 20)) : std::nullopt;
    timeline_.setGoal(frames);
    resubmit();
}

void ChartData::fixAxis(FrameRange axis, bool isFilled) {
    Q_ASSERT(axis.first >= 0 && axis.first < axis.last);
    fixed_ = axis;
    isFilled_ = isFilled;
    resubmit();
}

void ChartData::resetZoom() {
    zoom_.reset();
    resubmit();
    Q_EMIT zoomReset();
}

void ChartData::follow() {
    if (!timeline_.isReady()) {
        return;
    }
    const qint64 cursor = timeline_.experiment()->scene().localFrame(timeline_.cursor().frame);
    const bool hasMoved = std::exchange(lastCursor_, cursor) != cursor;
    if (zoom_ && hasMoved && (cursor < zoom_->first || cursor > zoom_->last)) {
        const qint64 length = zoom_->last - zoom_->first;
        zoom_->first = cursor - cursor % length;
        zoom_->last = zoom_->first + length;
    }
    if (zoom_ && zoom_->first >= wholeRun()) {
        zoom_.reset();
    }
    resubmit();
    if (hasMoved && !isReady_ && sinceShown_.hasExpired(500)) {
        orderPreview();
    }
}

void ChartData::resubmit() {
    if (!timeline_.isAnalysed()) {
        return;
    }
    const ExperimentPtr& experiment = timeline_.experiment();
    const FrameRange range = axis();
    // Running ahead is bounded, or a long run would keep the device busy long after a pause.
    const qint64 lead = std::min(64 * framesPerChunk(*experiment), affordableFrames(*experiment) / 2);
    const qint64 reached = timeline_.reached();
    const qint64 ahead = lead == 0 ? reached : (reached / lead + 2) * lead;
    FrameRange frames{range.first, isFilled_ ? range.last : std::min(range.last, ahead)};
    if (const qint64 period = experiment->scene().restartEvery; period > 0) {
        frames.last = std::min(frames.last, period - 1);
    }
    frames.first = std::min(frames.first, frames.last);
    isGrowing_ = false;
    if (ordered_ == std::pair(range, frames)) {
        return;
    }
    // With nothing computed ahead, the curves grow in every frame.
    if (lead == 0 && ordered_ && ordered_->first == range && growthDelay_.isActive()) {
        isGrowing_ = true;
        return;
    }
    if (lead == 0) {
        growthDelay_.start();
    }
    ordered_ = {range, frames};
    isReady_ = false;
    job_ = timeline_.worker().post(Worker::Priority::Low,
                                   plotTask(frames, std::bind_front(&ChartData::show, this, range)));
}

void ChartData::orderPreview() {
    sinceShown_.start();
    previewJob_ =
        timeline_.worker().post(Worker::Priority::Urgent, [this, range = axis()](TaskContext& context) {
            context.deliver(
                [this, range,
                 summary = std::make_shared<const Summary>(context.history->overview().slice(range))] {
                    if (!isReady_ && range == axis()) {
                        show(range, summary, false);
                    }
                });
            return true;
        });
}

void ChartData::show(FrameRange range, SummaryPtr summary, bool isFinal) {
    plot_ = {timeline_.experiment(), range, std::move(summary)};
    sliceSwarm();
    isReady_ = isFinal;
    sinceShown_.start();
    Q_EMIT changed();
}

} // namespace driftlab
