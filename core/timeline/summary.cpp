#include "core/timeline/summary.h"

namespace driftlab {

void Summary::include(qint64 frame, std::span<const Sample> tracks) {
    frames_.last = std::max(frames_.last, frame);
    while (bucketOf(frames_.last) >= maxBuckets) {
        mergeNeighbours();
    }
    extents_.resize((bucketOf(frames_.last) + 1) * rowSize());
    Extent* extent = &extents_[bucketOf(frame) * rowSize()];
    for (const Sample& sample : tracks) {
        for (const double value : sample.values) {
            (extent++)->include(value);
        }
    }
}

void Summary::mergeNeighbours() {
    const std::size_t row = rowSize();
    extents_.resize(maxBuckets * row);
    for (std::size_t bucket = 0; bucket < maxBuckets / 2; ++bucket) {
        for (std::size_t i = 0; i < row; ++i) {
            Extent merged = extents_[2 * bucket * row + i];
            merged.include(extents_[(2 * bucket + 1) * row + i]);
            extents_[bucket * row + i] = merged;
        }
    }
    extents_.resize(maxBuckets / 2 * row);
    framesPerBucket_ *= 2;
}

FrameRange Summary::framesIn(std::size_t bucket) const {
    const qint64 first = frames_.first + static_cast<qint64>(bucket) * framesPerBucket_;
    return {first, std::min(first + framesPerBucket_ - 1, frames_.last)};
}

Summary Summary::slice(FrameRange range) const {
    const FrameRange held{std::max(range.first, frames_.first), std::min(range.last, frames_.last)};
    Summary part(trackCount_, range.first);
    if (held.first <= held.last) {
        const std::size_t first = bucketOf(held.first);
        const std::size_t last = bucketOf(held.last);
        const auto rows = std::span(extents_).subspan(first * rowSize(), (last + 1 - first) * rowSize());
        part.frames_ = {framesIn(first).first, framesIn(last).last};
        part.framesPerBucket_ = framesPerBucket_;
        part.extents_.assign(rows.begin(), rows.end());
    }
    return part;
}

} // namespace driftlab
