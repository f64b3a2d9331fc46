#include "core/timeline/tasks.h"

#include <QElapsedTimer>

namespace driftlab {
namespace {

/// Limits how often progress is reported: it is due once in each interval, starting after the first.
class Throttle {
public:
    explicit Throttle(qint64 milliseconds) : interval_(milliseconds) { timer_.start(); }

    bool isDue() {
        const bool due = timer_.hasExpired(interval_);
        if (due) {
            timer_.restart();
        }
        return due;
    }

private:
    qint64 interval_;
    QElapsedTimer timer_;
};

/// Moves `place` a short stretch towards `frame`, jumping to a checkpoint where that is nearer.
/// Returns the place once it is there.
const Checkpoint* approach(TaskContext& context, std::optional<Checkpoint>& place, qint64 frame) {
    const Checkpoint& nearest = context.history->nearest(frame);
    if (!place || place->frame > frame || place->frame < nearest.frame) {
        place = nearest;
    }
    if (place->frame == frame) {
        return &*place;
    }
    const Block block = context.history->advance(context.engine, *place, frame);
    place = block.checkpoint(block.last);
    return nullptr;
}

class ChunkTask {
public:
    explicit ChunkTask(ChunkRequest request) : request_(std::move(request)), place_(request_.hint) {}

    bool operator()(TaskContext& context) {
        const qint64 first = request_.firstFrames[next_];
        const Checkpoint* start = approach(context, place_, first);
        if (start == nullptr) {
            if (throttle_.isDue()) {
                context.deliver(
                    [report = request_.onProgress, frame = context.history->lastFrame()] { report(frame); });
            }
            return false;
        }
        auto chunk = std::make_shared<const Block>(
            context.history->advance(context.engine, *start, first + request_.length));
        place_ = chunk->checkpoint(chunk->last);
        context.deliver([report = request_.onChunk, chunk,
                         path = std::make_shared<const Path>(tracePath(context.engine, *chunk))] {
            report(chunk, path);
        });
        return ++next_ == request_.firstFrames.size();
    }

private:
    ChunkRequest request_;
    std::optional<Checkpoint> place_;
    std::size_t next_ = 0;
    Throttle throttle_{100};
};

class PlotTask {
public:
    PlotTask(FrameRange range, std::function<void(SummaryPtr, bool)> onPlot)
        : range_(range), onPlot_(std::move(onPlot)) {}

    bool operator()(TaskContext& context) {
        const History& history = *context.history;
        if (history.lastFrame() < range_.last) {
            approach(context, place_, range_.last);
        } else if (history.overview().framesPerBucket() <=
                   std::max<qint64>(1, (range_.last - range_.first) / leastBuckets)) {
            report(context, history.overview().slice(range_), true);
            return true;
        } else if (const Summary* detail = refine(context)) {
            report(context, *detail, true);
            return true;
        }
        if (throttle_.isDue() && !detail_) {
            report(context, history.overview().slice(range_), false);
        }
        return false;
    }

private:
    static constexpr qint64 leastBuckets = 800;

    /// Recomputes a stretch of the range; returns its summary once that is whole.
    const Summary* refine(TaskContext& context) {
        if (!detail_ || !place_) {
            if (const Checkpoint* start = approach(context, place_, range_.first)) {
                detail_.emplace(start->tracks.size(), range_.first).append(start->tracks);
            }
            return nullptr;
        }
        const Block block = context.history->advance(context.engine, *place_, range_.last);
        for (qint64 frame = block.first + 1; frame <= block.last; ++frame) {
            detail_->append(block.at(frame));
        }
        place_ = block.checkpoint(block.last);
        return block.last == range_.last ? &*detail_ : nullptr;
    }

    void report(TaskContext& context, Summary summary, bool isFinal) const {
        context.deliver([onPlot = onPlot_, plot = std::make_shared<const Summary>(std::move(summary)),
                         isFinal] { onPlot(plot, isFinal); });
    }

    FrameRange range_;
    std::function<void(SummaryPtr, bool)> onPlot_;
    std::optional<Checkpoint> place_;
    std::optional<Summary> detail_;
    Throttle throttle_{300};
};

} // namespace

Task chunkTask(ChunkRequest request) {
    return ChunkTask(std::move(request));
}

Task plotTask(FrameRange range, std::function<void(SummaryPtr, bool)> onPlot) {
    return PlotTask(range, std::move(onPlot));
}

} // namespace driftlab
