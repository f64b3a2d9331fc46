#include "core/timeline/frame_cache.h"

namespace driftlab {

void FrameCache::reset(const Experiment& experiment) {
    length_ = framesPerChunk(experiment);
    computed_ = 0;
    chunks_.clear();
    ordered_.clear();
}

void FrameCache::want(const std::vector<FrameRange>& ranges) {
    std::map<qint64, BlockPtr> kept;
    std::vector<qint64> missing;
    for (const FrameRange& range : ranges) {
        for (qint64 first = chunkStart(range.first); first <= chunkStart(range.last); first += length_) {
            if (const auto found = chunks_.find(first); found != chunks_.end()) {
                kept.insert(*found);
            } else if (std::ranges::count(missing, first) == 0) {
                missing.push_back(first);
            }
        }
    }
    chunks_ = std::move(kept);
    // Replacing the task would throw away the chunk that it is in the middle of.
    const bool isUnderWay = !missing.empty() && !ordered_.empty() && missing.front() == ordered_.front();
    if (!isUnderWay && missing != ordered_) {
        order(missing);
    }
}

void FrameCache::order(const std::vector<qint64>& firstFrames) {
    ordered_ = firstFrames;
    if (firstFrames.empty()) {
        job_ = {};
        return;
    }
    ChunkRequest request{.firstFrames = firstFrames, .length = length_};
    if (const auto before = chunks_.find(firstFrames.front() - length_); before != chunks_.end()) {
        request.hint = before->second->checkpoint(firstFrames.front());
    }
    request.onChunk = [this](const BlockPtr& chunk) {
        chunks_[chunk->first] = chunk;
        std::erase(ordered_, chunk->first);
        computed_ = std::max(computed_, chunk->last);
        Q_EMIT arrived();
    };
    request.onProgress = [this](qint64 frame) {
        computed_ = std::max(computed_, frame);
        Q_EMIT progressed();
    };
    job_ = worker_.post(Worker::Priority::High, chunkTask(std::move(request)));
}

std::span<const Sample> FrameCache::at(qint64 frame) const {
    const auto found = chunks_.find(chunkStart(frame));
    return found == chunks_.end() ? std::span<const Sample>() : found->second->at(frame);
}

bool FrameCache::holds(FrameRange range) const {
    for (qint64 first = chunkStart(range.first); first <= chunkStart(range.last); first += length_) {
        if (!chunks_.contains(first)) {
            return false;
        }
    }
    return true;
}

} // namespace driftlab
