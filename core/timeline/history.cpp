#include "core/timeline/history.h"

namespace driftlab {

History::History(const Engine& engine)
    : playthrough_(engine),
      capacity_(std::clamp<qint64>(framesThatFit(*engine.experiment), 2, maxCheckpoints)),
      stretch_(framesPerChunk(*engine.experiment) * (engine.experiment->dynamics().coupling ? 1 : 8)),
      checkpoints_(framesPerChunk(*engine.experiment)),
      frontier_{0, engine.observables().start(engine.precision)}, overview_(frontier_.tracks.size(), 0) {
    overview_.append(frontier_.tracks);
    checkpoints_.add(0, frontier_);
}

const Checkpoint& History::nearest(qint64 frame) const {
    return frame >= frontier_.frame ? frontier_ : checkpoints_.at(checkpoints_.latestBy(frame));
}

Block History::advance(const Engine& engine, const Checkpoint& from, qint64 target) {
    playthrough_.setCancellation(engine.isCancelled);
    Block block = computeBlock(playthrough_, from, std::min(target - from.frame, stretch_));
    remember(block);
    return block;
}

void History::remember(const Block& block) {
    if (block.last <= frontier_.frame) {
        return;
    }
    checkpoints_.makeRoom(block.last, capacity_ - 1);
    for (qint64 frame = frontier_.frame + 1; frame <= block.last; ++frame) {
        overview_.append(block.at(frame));
        if (checkpoints_.wants(frame)) {
            checkpoints_.add(frame, block.checkpoint(frame));
        }
    }
    frontier_ = block.checkpoint(block.last);
}

} // namespace driftlab
