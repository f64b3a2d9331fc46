#include "core/timeline/trail.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

namespace {

constexpr double slack = 1e-6; ///< In frames.

/// A rejected try shows as soon as the step before it has ended.
void addTries(Trail& trail, const Snapshot& snapshot, std::size_t track, const Extent& times) {
    const double now = snapshot.time / snapshot.experiment->scene().frame;
    for (const PathPtr& path : snapshot.paths) {
        for (const auto& [from, to, start, end, isAccepted] : path->tracks[track].tries) {
            if (const double time = isAccepted ? end : start; time < times.least || time > times.most) {
                continue;
            }
            if (isAccepted) {
                trail.accepted.push_back({to, now - end});
            } else {
                trail.rejected.insert(trail.rejected.end(), {{from, now - start}, {to, now - end}});
            }
        }
    }
}

} // namespace

Trail trailUpTo(const Snapshot& snapshot, std::size_t track, double time) {
    const qint64 local = snapshot.localFrame();
    const FrameRange range{std::max<qint64>(0, local - trailFrames(*snapshot.experiment)), local + 1};
    const double now = snapshot.time / snapshot.experiment->scene().frame;
    Trail trail{.hasEveryStep = true};
    addTries(trail, snapshot, track, {static_cast<double>(range.first), time + slack});
    double before = 0;
    for (const PathPtr& path : snapshot.paths) {
        const auto points = path->pointsWithin(track, range);
        trail.hasEveryStep = trail.hasEveryStep && (points.empty() || path->tracks[track].hasEveryStep);
        // A path begins where the one before it ends.
        for (std::size_t i = trail.points.empty() ? 0 : 1; i < points.size(); ++i) {
            const auto& [at, state] = points[i];
            if (at > time + slack) {
                if (time > before + slack && !trail.points.empty()) {
                    trail.points.push_back(
                        {mix(trail.points.back().state, *state, (time - before) / (at - before)),
                         now - time});
                }
                return trail;
            }
            trail.points.push_back({*state, now - at});
            before = at;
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
