#pragma once

#include "core/base/checkpoints.h"
#include "core/timeline/block.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// All that is remembered of a run, in fixed memory: checkpoints to recompute from, and a summary to plot.
/// Frames count from the start, and restarts are not its concern.
class History {
public:
    static constexpr qint64 maxCheckpoints = 2048;

    explicit History(const Engine& engine);

    [[nodiscard]] qint64 lastFrame() const { return frontier_.frame; }
    [[nodiscard]] const Summary& overview() const { return overview_; }
    [[nodiscard]] qint64 checkpointCount() const { return checkpoints_.size(); }

    /// The latest checkpoint at or before a frame.
    [[nodiscard]] const Checkpoint& nearest(qint64 frame) const;

    /// Computes a short stretch of the way from `from` to `target`, and remembers whatever is new in it.
    Block advance(const Engine& engine, const Checkpoint& from, qint64 target);

private:
    void remember(const Block& block);

    Playthrough playthrough_;
    qint64 capacity_;
    qint64 stretch_;
    Checkpoints<Checkpoint> checkpoints_;
    Checkpoint frontier_;
    Summary overview_;
};

} // namespace driftlab
