#pragma once

#include "core/timeline/block.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// All that is remembered of a run, in fixed memory: checkpoints to recompute from, and a summary to plot.
/// Frames count from the start, and restarts are not its concern.
class History {
public:
    static constexpr std::size_t maxCheckpoints = 2048;

    History(const Experiment& experiment, Precision precision);

    [[nodiscard]] qint64 lastFrame() const { return frontier_.frame; }
    [[nodiscard]] const Summary& overview() const { return overview_; }
    [[nodiscard]] std::size_t checkpointCount() const { return checkpoints_.size(); }

    /// The latest checkpoint at or before a frame.
    [[nodiscard]] const Checkpoint& nearest(qint64 frame) const;

    /// Computes a short stretch of the way from `from` to `target`, and remembers whatever is new in it.
    Block advance(const Stepper& stepper, const Checkpoint& from, qint64 target);

private:
    void remember(const Block& block);

    qint64 stretch_;
    qint64 spacing_;                      ///< Frames between checkpoints.
    std::vector<Checkpoint> checkpoints_; ///< The nth is at frame n·spacing.
    Checkpoint frontier_;
    Summary overview_;
};

} // namespace driftlab
