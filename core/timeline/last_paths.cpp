#include "core/timeline/last_paths.h"

#include "core/timeline/history.h"

namespace driftlab {

std::optional<std::vector<PathPtr>> LastPaths::of(const Experiment& experiment, std::size_t pane,
                                                  const Sample& sample) {
    Q_ASSERT(sample.lostAt());
    if (const auto found = entries_.find(pane); found != entries_.end()) {
        return found->second.paths;
    }
    const qint64 length = trailFrames(experiment);
    // A slow runaway leaves its picture long before it explodes.
    const qint64 last = std::min(*sample.lostAt(), sample.strayedAt.value_or(maxFrames) + length / 3 + 2);
    const qint64 first = std::max<qint64>(0, last - std::max<qint64>(length, 4));

    std::optional<Checkpoint> place;
    std::vector<PathPtr> paths;
    entries_[pane].job = worker_.post(Worker::Priority::Urgent, [=, this](TaskContext& context) mutable {
        const Checkpoint from = place.value_or(context.history->nearest(first));
        if (from.frame < last) {
            const Block block =
                context.history->advance(context.engine, from, from.frame < first ? first : last);
            if (block.first >= first) {
                paths.push_back(std::make_shared<const Path>(tracePath(context.engine, block)));
            }
            place = block.checkpoint(block.last);
            return false;
        }
        context.deliver([this, pane, paths] {
            entries_.at(pane).paths = paths;
            Q_EMIT arrived();
        });
        return true;
    });
    return std::nullopt;
}

} // namespace driftlab
