#include "core/timeline/trail.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

Trail trailUpTo(const Snapshot& snapshot, std::size_t track, double time) {
    const qint64 local = snapshot.localFrame();
    const FrameRange range{std::max<qint64>(0, local - trailFrames(*snapshot.experiment)), local + 1};
    const double now = snapshot.time / snapshot.experiment->scene().frame;
    Trail trail{.hasEveryStep = true};
    for (const PathPtr& path : snapshot.paths) {
        const std::span<const State> states = path->within(track, range);
        const double spacing = 1.0 / path->tracks[track].perFrame;
        const auto first = static_cast<double>(std::max(range.first, path->frames.first));
        trail.hasEveryStep = trail.hasEveryStep && (states.empty() || path->tracks[track].hasEveryStep);
        // A path begins where the one before it ends.
        for (std::size_t i = trail.points.empty() ? 0 : 1; i < states.size(); ++i) {
            const double at = first + static_cast<double>(i) * spacing;
            if (const double beyond = (at - time) / spacing; beyond > 1e-6) {
                if (beyond < 1 - 1e-6 && !trail.points.empty()) {
                    trail.points.push_back(
                        {mix(trail.points.back().state, states[i], 1 - beyond), now - time});
                }
                return trail;
            }
            trail.points.push_back({states[i], now - at});
        }
    }
    return trail;
}

std::optional<State> endOf(const Trail& trail) {
    return trail.points.empty() || std::isnan(trail.points.back().state.x.x)
               ? std::nullopt
               : std::optional(trail.points.back().state);
}

} // namespace driftlab
