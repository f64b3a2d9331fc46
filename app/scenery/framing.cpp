#include "app/scenery/framing.h"

#include "app/scenery/last_picture.h"
#include "core/swarm/landmarks.h"

#include <numbers>

namespace driftlab {
namespace {

/// In sizes of the true motion: how far the camera draws back for a pane. Beyond that the others could not be
/// read, and the runaway leaves its picture.
constexpr double readableLimit = 3;
/// The same for the last picture of a pane that has exploded or stopped.
constexpr double lostLimit = 1.3;
/// In sizes of the panes' motion: how far the true motion may leave them and still be framed.
constexpr double calmLimit = 2;

} // namespace

Framing Framer::frame(const Snapshot& snapshot, const Views& views) {
    if (snapshot.experiment != experiment_ || views.view != view_) {
        experiment_ = snapshot.experiment;
        view_ = views.view;
        scenery_ = makeScenery(*experiment_, view_);
        opening_ = scenery_->opening();
        arrowTime_ = scenery_->arrowTime();
        hasSwarm_ = !swarmLandmarks(*experiment_).empty();
        extents_.clear();
    }
    std::erase_if(extents_, [&](const auto& entry) {
        return snapshot.paths.empty() || entry.first.first < snapshot.paths.front()->frames.first ||
               entry.first.first > snapshot.around.last;
    });
    const Camera& camera = views.camera;
    if (camera.isAutomatic()) {
        return {frameRun(snapshot, views), arrowTime_};
    }
    const Box usual = scenery_->framed(opening_, opening_);
    const Box box = camera.bounds.value_or(usual);
    // Arrows would otherwise grow out of a picture that is zoomed in.
    return {box, arrowTime_ * std::min(1.0, box.reach() / usual.reach())};
}

Box Framer::extentOf(const Snapshot& snapshot, std::size_t track, qint64 last) {
    const FrameRange range{scenery_->traits().keepsTrail ? snapshot.around.first
                                                         : snapshot.localFrame() - trailFrames(*experiment_),
                           last};
    Box extent;
    for (const PathPtr& path : snapshot.paths) {
        const bool isWhole = range.first <= path->frames.first && path->frames.last <= range.last;
        Box part;
        Box& box = isWhole ? extents_[{path->frames.first, track}] : part;
        if (box.isEmpty()) {
            // With the points between frames, where a sudden swing may be at its widest.
            for (const auto& point : path->pointsWithin(track, range)) {
                box.include(scenery_->boxOf(*point.second));
            }
        }
        extent.include(box);
    }
    if (track < snapshot.panes.size() && snapshot.panes[track].sample.isLive()) {
        extent.include(scenery_->boxOf(snapshot.panes[track].drawn));
    }
    return extent;
}

Box Framer::limitOf(const Box& box, double factor) const {
    const Box shown = scenery_->framed(box, opening_);
    return (scenery_->traits().fit == Viewport::Fit::Equal
                ? Box::around(shown.centre(), Vector(shown.reach()))
                : shown)
        .scaled(factor);
}

Box Framer::baseOf(const Snapshot& snapshot) {
    const std::size_t count = snapshot.panes.size();
    Box allSoon;
    for (std::size_t pane = 0; pane < count; ++pane) {
        if (!snapshot.panes[pane].sample.lostAt()) {
            allSoon.include(extentOf(snapshot, pane, snapshot.around.last));
        }
    }
    Box base = extentOf(snapshot, count, snapshot.around.last);
    if (!hasSwarm_ && allSoon.reach() > 0 && !opening_.scaled(1.05).contains(base) &&
        !limitOf(allSoon, calmLimit).contains(base)) {
        // It is the true motion that has left all the panes, as when their rule has a floor that the force
        // lacks.
        base = allSoon;
    } else if (scenery_->traits().keepsTrail || base.isEmpty() || opening_.isEmpty() ||
               limitOf(opening_, 3).contains(base)) {
        base.include(opening_);
    } else {
        base.include(Box::around(base.centre(), opening_.half()));
    }
    return base;
}

Box Framer::frameRun(const Snapshot& snapshot, const Views& views) {
    const std::size_t count = snapshot.panes.size();
    const Box base = baseOf(snapshot);
    // A swarm is framed by its landmarks.
    if (hasSwarm_) {
        return scenery_->framed(base, opening_);
    }
    const Box limit = limitOf(base, readableLimit);
    Box box = base;
    // Room for a pane's error comes only just ahead of it, which gives no lesson's answer away.
    const qint64 next = snapshot.localFrame() + (snapshot.around.last - snapshot.localFrame() + 1) / 2;
    const bool isAlone = count == 1 || views.enlarged.kind == Part::Kind::Pane;
    for (std::size_t pane = 0; pane < count; ++pane) {
        if (views.enlarged.isOtherPaneThan(pane)) {
            continue;
        }
        if (snapshot.panes[pane].sample.lostAt()) {
            box.include(
                extentOfLastPaths(*scenery_, snapshot.panes[pane], pane).clampedTo(limitOf(base, lostLimit)));
            continue;
        }
        const Box soon = extentOf(snapshot, pane, next);
        if (isAlone) {
            // It has no neighbours to shrink.
            box.include(extentOf(snapshot, pane, snapshot.localFrame()));
            box.include(soon.clampedTo(box.scaled(1.3)));
        }
        box.include(soon.clampedTo(limit));
    }
    return scenery_->framed(box, opening_);
}

} // namespace driftlab
