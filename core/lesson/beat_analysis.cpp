#include "core/lesson/beat_analysis.h"
#include "core/analysis/growth_fit.h"

namespace driftlab {
namespace {

/// Follows the run from a beat's first frame to its last, and then analyses the panes if the beat asks for
/// that.
class BeatTask {
public:
    BeatTask(const Beat& beat, std::function<void(const Measurements&)> report) : report_(std::move(report)) {
        const Scene& scene = beat.bookmark.experiment->scene();
        frames_.last = scene.localFrame(beat.bookmark.cursor.frame);
        frames_.first = std::max<qint64>(0, frames_.last - (beat.bookmark.cursor.frame - beat.from));
        extents_.resize(scene.panes.size());
        fits_.assign(scene.panes.size(), GrowthFit(*beat.bookmark.experiment));
        unanalysed_ = std::ranges::any_of(beat.names(), Measurements::isAnalysed) ? scene.panes.size() : 0;
    }

    bool operator()(TaskContext& context) {

        if (!place_ || place_->frame < frames_.last) {
            advance(context);
            return false;
        }
        if (unanalysed_ > 0) {
            const std::size_t pane = unanalysed_ - 1;
            found_.addAnalysis(pane, reportOnPane(context.engine, pane),
                               measureConvergence(context.engine, pane));
            unanalysed_ = pane;
            return false;
        }
        found_.addRun(*context.engine.experiment, place_->tracks, extents_);
        for (std::size_t pane = 0; pane < fits_.size(); ++pane) {
            found_.addGapSlope(pane, fits_[pane].slope());
        }
        context.deliver([report = report_, found = found_] { report(found); });
        return true;
    }

private:
    void advance(TaskContext& context) {
        const Block block = context.history->advance(
            context.engine, place_.value_or(context.history->nearest(frames_.first)), frames_.last);
        for (qint64 frame = std::max(block.first, frames_.first); frame <= block.last; ++frame) {
            for (std::size_t pane = 0; pane < extents_.size(); ++pane) {
                fits_[pane].add(context.engine.experiment->scene().timeOf(frame),
                                block.at(frame)[pane][Quantity::Gap]);
                for (std::size_t quantity = 0; quantity < quantityCount; ++quantity) {
                    extents_[pane].at(quantity).include(block.at(frame)[pane].values.at(quantity));
                }
            }
        }
        place_ = block.checkpoint(block.last);
    }

    std::function<void(const Measurements&)> report_;
    FrameRange frames_;
    std::optional<Checkpoint> place_;
    std::vector<Measurements::Extents> extents_;
    std::vector<GrowthFit> fits_;
    std::size_t unanalysed_;
    Measurements found_;
};

} // namespace

BeatAnalysis::BeatAnalysis(Timeline& timeline) : Analysis(timeline) {
    connect(&timeline, &Timeline::changed, this, &BeatAnalysis::takeSwarm);
    setWanted(true);
}

void BeatAnalysis::setBeat(const std::optional<Beat>& beat) {
    // While its words are edited, its numbers stay.
    if (beat && beat_ && beat->runsLike(*beat_)) {
        beat_ = beat;
        return;
    }
    beat_ = beat;

    measurements_ = {};
    hasRun_ = false;
    hasSwarm_ = beat && !beat->bookmark.experiment->scene().swarm;
    if (beat) {
        measurements_.addScene(*beat->bookmark.experiment, beat->bookmark.cursor.frame);
    }
    order();
}

bool BeatAnalysis::hasItsScene() const {
    return beat_ && timeline().experiment()->scene() == beat_->bookmark.experiment->scene();
}

Task BeatAnalysis::makeTask() {
    if (hasRun_ || !hasItsScene()) {
        return {};
    }
    return BeatTask(*beat_, [this](const Measurements& found) {
        measurements_.add(found);
        hasRun_ = true;
        arrived(true);
    });
}

void BeatAnalysis::takeSwarm() {
    if (!hasSwarm_ && timeline().isReady() && hasItsScene() &&
        timeline().cursor() == beat_->bookmark.cursor) {
        if (timeline().snapshot().swarm) {
            measurements_.addSwarm(*timeline().snapshot().swarm);
        }
        hasSwarm_ = true;
        arrived(false);
    }
}

} // namespace driftlab
