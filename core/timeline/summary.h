#pragma once

#include "core/base/extent.h"
#include "core/experiment/observables.h"

namespace driftlab {

/// Both ends included.
struct FrameRange {
    qint64 first = 0;
    qint64 last = 0;

    bool operator==(const FrameRange&) const = default;
};

/// The extent of every quantity of every track over consecutive frames, in a bounded number of buckets.
/// When they are full, neighbours merge, so a spike of one frame is never lost.
class Summary {
public:
    static constexpr std::size_t maxBuckets = 2048;

    Summary(std::size_t trackCount, qint64 firstFrame)
        : trackCount_(trackCount), frames_{firstFrame, firstFrame - 1} {}

    /// Adds the frame after the last.
    void append(std::span<const Sample> tracks) { include(frames_.last + 1, tracks); }
    /// Adds any frame from the first on. Buckets that are passed over stay empty.
    void include(qint64 frame, std::span<const Sample> tracks);

    /// The buckets that hold any of these frames.
    [[nodiscard]] Summary slice(FrameRange range) const;

    [[nodiscard]] FrameRange frames() const { return frames_; }
    [[nodiscard]] qint64 framesPerBucket() const { return framesPerBucket_; }
    [[nodiscard]] std::size_t trackCount() const { return trackCount_; }
    [[nodiscard]] std::size_t bucketCount() const { return extents_.size() / rowSize(); }
    [[nodiscard]] std::size_t bucketOf(qint64 frame) const {
        return (frame - frames_.first) / framesPerBucket_;
    }
    [[nodiscard]] FrameRange framesIn(std::size_t bucket) const;

    [[nodiscard]] const Extent& at(std::size_t bucket, std::size_t track, Quantity quantity) const {
        return extents_[bucket * rowSize() + track * quantityCount + static_cast<std::size_t>(quantity)];
    }

private:
    [[nodiscard]] std::size_t rowSize() const { return trackCount_ * quantityCount; }
    void mergeNeighbours();

    std::size_t trackCount_;
    FrameRange frames_;
    qint64 framesPerBucket_ = 1;
    std::vector<Extent> extents_;
};

} // namespace driftlab
