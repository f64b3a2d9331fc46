#pragma once

#include "core/timeline/tasks.h"

namespace driftlab {

/// The computed frames near the cursor, in chunks that it orders from the worker as they are wanted.
class FrameCache : public QObject {
    Q_OBJECT

public:
    explicit FrameCache(Worker& worker) : worker_(worker) {}

    /// Forgets everything, for a new generation.
    void reset(const Experiment& experiment);

    /// Keeps the frames of these ranges and no others, and orders the missing ones in turn. Of the `earlier`
    /// frames it keeps only paths, which are less urgent.
    void want(const std::vector<FrameRange>& ranges, FrameRange earlier);

    /// Every track at a frame, or an empty span while it is not here.
    [[nodiscard]] std::span<const Sample> at(qint64 frame) const;
    [[nodiscard]] bool holds(FrameRange range) const;
    /// The paths of a range that are here, in order, and whether they are all.
    [[nodiscard]] std::pair<std::vector<PathPtr>, bool> pathsOf(FrameRange range) const;

    [[nodiscard]] qint64 chunkLength() const { return length_; }
    /// How far the worker is known to have got.
    [[nodiscard]] qint64 computedFrames() const { return computed_; }

Q_SIGNALS:
    void arrived();
    void progressed();

private:
    /// A frame that two chunks share is taken from the earlier, which needs no steps beyond it.
    [[nodiscard]] qint64 chunkStart(qint64 frame) const {
        return qMax<qint64>(frame - 1, 0) / length_ * length_;
    }
    /// Chunks that have been asked for, and are not yet here.
    struct Order {
        Worker::Priority priority;
        std::vector<qint64> firstFrames;
        Job job;
    };

    void place(Order& order, const std::vector<qint64>& missing);

    Worker& worker_;
    Order urgent_{Worker::Priority::High};
    Order ofPaths_{Worker::Priority::Low};
    qint64 length_ = 1;
    qint64 computed_ = 0;
    std::map<qint64, BlockPtr> chunks_; ///< By first frame.
    std::map<qint64, PathPtr> paths_;
};

} // namespace driftlab
