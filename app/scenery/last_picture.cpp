#include "app/scenery/last_picture.h"
#include "app/look/drawing.h"

namespace driftlab {

namespace {

using Points = std::vector<std::pair<double, const State*>>;

Points pointsOf(const std::vector<PathPtr>& paths, std::size_t track) {
    Points all;
    for (const PathPtr& path : paths) {
        for (const auto& point : path->pointsWithin(track, path->frames)) {
            // A path begins where the one before it ends.
            if (!std::isnan(point.second->x.x) && (all.empty() || point.first > all.back().first)) {
                all.push_back(point);
            }
        }
    }
    return all;
}

Trail trailTo(const Points& points, double frame) {
    Trail trail;
    for (const auto& [time, state] : points) {
        if (time <= frame) {
            trail.points.push_back({*state, frame - time});
        }
    }
    return trail;
}

} // namespace

Box extentOfLastPaths(const Scenery& scenery, const PaneMoment& moment, std::size_t pane) {
    Box extent;
    for (const auto& point : pointsOf(moment.lastPaths, pane)) {
        extent.include(scenery.boxOf(*point.second));
    }
    return extent;
}

std::optional<LastPicture> lastPictureOf(const Scenery& scenery, const PaneMoment& moment, std::size_t pane) {
    const Points points = pointsOf(moment.lastPaths, pane);
    // One that is just outside shows that it has left.
    const Box& shown = scenery.viewport().box();
    const Box near = Box::around(shown.centre(), 3.0 * glm::max(shown.half(), Vector(0, 0, shown.reach())));
    auto last = std::ranges::find_if(points.rbegin(), points.rend(), [&](const auto& point) {
        return near.contains(scenery.boxOf(*point.second));
    });
    // A single body that swings through the view would look as if all were well there.
    const auto isOutside = [&](const auto& point) {
        return !isInside(scenery.field(), scenery.place(*point.second));
    };
    if (const auto outside = std::find_if(points.rbegin(), points.rend(), isOutside);
        outside != points.rend() && scenery.boxOf(*outside->second).reach() == 0) {
        last = outside;
    }
    if (last == points.rend()) {
        return std::nullopt;
    }
    const std::vector<Path::Track>& tracks = moment.lastPaths.front()->tracks;
    LastPicture picture{trailTo(points, last->first),
                        trailTo(pointsOf(moment.lastPaths, tracks.size() - 1), last->first), *last->second,
                        last->first};
    picture.trail.hasEveryStep = tracks[pane].hasEveryStep;
    return picture;
}

} // namespace driftlab
