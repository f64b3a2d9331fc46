#include "core/timeline/frame_cache.h"

namespace driftlab {

void FrameCache::reset(const Experiment& experiment) {
    length_ = framesPerChunk(experiment);
    computed_ = 0;
    chunks_.clear();
    paths_.clear();
    urgent_.firstFrames.clear();
    ofPaths_.firstFrames.clear();
}

void FrameCache::want(const std::vector<FrameRange>& ranges, FrameRange earlier) {
    std::vector<qint64> wanted;
    const auto missingOf = [&](FrameRange range, const auto& held, std::vector<qint64> missing) {
        for (qint64 first = chunkStart(range.first); first <= chunkStart(range.last); first += length_) {
            if (std::ranges::count(wanted, first) == 0) {
                wanted.push_back(first);
                if (!held.contains(first)) {
                    missing.push_back(first);
                }
            }
        }
        return missing;
    };
    const auto isUnwanted = [&](const auto& entry) { return std::ranges::count(wanted, entry.first) == 0; };
    std::vector<qint64> missing;
    for (const FrameRange& range : ranges) {
        missing = missingOf(range, chunks_, missing);
    }
    std::erase_if(chunks_, isUnwanted);
    place(urgent_, missing);
    place(ofPaths_, ranges.empty() ? std::vector<qint64>() : missingOf(earlier, paths_, {}));
    std::erase_if(paths_, isUnwanted);
}

void FrameCache::place(Order& order, const std::vector<qint64>& missing) {
    // Replacing the task would throw away the chunk that it is in the middle of.
    const bool isUnderWay =
        !missing.empty() && !order.firstFrames.empty() && missing.front() == order.firstFrames.front();
    if (isUnderWay || missing == order.firstFrames) {
        return;
    }
    order.firstFrames = missing;
    if (missing.empty()) {
        order.job = {};
        return;
    }
    ChunkRequest request{.firstFrames = missing, .length = length_};
    if (const auto before = chunks_.find(missing.front() - length_); before != chunks_.end()) {
        request.hint = before->second->checkpoint(missing.front());
    }
    request.onChunk = [this, &order](const BlockPtr& chunk, const PathPtr& path) {
        chunks_[chunk->first] = chunk;
        paths_[chunk->first] = path;
        std::erase(order.firstFrames, chunk->first);
        computed_ = std::max(computed_, chunk->last);
        Q_EMIT arrived();
    };
    request.onProgress = [this](qint64 frame) {
        computed_ = std::max(computed_, frame);
        Q_EMIT progressed();
    };
    order.job = worker_.post(order.priority, chunkTask(std::move(request)));
}

std::pair<std::vector<PathPtr>, bool> FrameCache::pathsOf(FrameRange range) const {
    std::vector<PathPtr> found;
    bool areAll = true;
    for (qint64 first = chunkStart(range.first); first <= chunkStart(range.last) && range.last > 0;
         first += length_) {
        if (const auto path = paths_.find(first); path != paths_.end()) {
            found.push_back(path->second);
        } else {
            areAll = false;
        }
    }
    return {found, areAll};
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
