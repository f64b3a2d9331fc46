#include "core/timeline/history.h"

namespace driftlab {

History::History(const Experiment& experiment, Precision precision)
    : stretch_(8 * framesPerChunk(experiment)), spacing_(framesPerChunk(experiment)),
      checkpoints_{{0, Observables(experiment).start(precision)}}, frontier_(checkpoints_.front()),
      overview_(frontier_.tracks.size(), 0) {
    overview_.append(frontier_.tracks);
}

const Checkpoint& History::nearest(qint64 frame) const {
    return frame >= frontier_.frame ? frontier_ : checkpoints_[frame / spacing_];
}

Block History::advance(const Stepper& stepper, const Checkpoint& from, qint64 target) {
    Block block = computeBlock(stepper, from, std::min(target - from.frame, stretch_));
    remember(block);
    return block;
}

void History::remember(const Block& block) {
    if (block.last <= frontier_.frame) {
        return;
    }
    for (qint64 frame = frontier_.frame + 1; frame <= block.last; ++frame) {
        overview_.append(block.at(frame));
        if (frame % spacing_ != 0) {
            continue;
        }
        if (checkpoints_.size() == maxCheckpoints) {
            spacing_ *= 2;
            std::erase_if(checkpoints_,
                          [this](const Checkpoint& checkpoint) { return checkpoint.frame % spacing_ != 0; });
        }
        checkpoints_.push_back(block.checkpoint(frame));
    }
    frontier_ = block.checkpoint(block.last);
}

} // namespace driftlab
