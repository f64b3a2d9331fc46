#include "app/scenery/framing.h"

#include "core/swarm/landmarks.h"

#include <numbers>

namespace driftlab {
namespace {

/// In sizes of the true motion: how far a pane may go before it gets a scale of its own, and how far a shared
/// picture draws back for it.
constexpr double calmLimit = 2;
constexpr double roundCalmLimit = 1.55; ///< A round picture shrinks both ways, and so is given up sooner.
constexpr double sharedLimit = 3;
constexpr double lostLimit = 5; ///< In sizes of that.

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
    Framing framing;
    if (camera.bounds || camera.follows) {
        framing.shared = camera.bounds.value_or(scenery_->framed(opening_, opening_));
    } else {
        framing = frameRun(snapshot, views);
    }
    framing.panes.resize(snapshot.panes.size(), framing.shared);
    framing.arrowTime = arrowTime_;
    return framing;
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
        for (const State& state : box.isEmpty() ? path->within(track, range) : std::span<const State>()) {
            box.include(scenery_->boxOf(state));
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
        allSoon.include(extentOf(snapshot, pane, snapshot.around.last));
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

Framing Framer::frameRun(const Snapshot& snapshot, const Views& views) {
    const bool isShared = views.sharesPicture();
    const std::size_t count = snapshot.panes.size();
    const Box base = baseOf(snapshot);
    // All the panes of a swarm are binned alike.
    if (hasSwarm_) {
        return {scenery_->framed(base, opening_)};
    }
    const double ownLimit = scenery_->traits().isWide ? calmLimit : roundCalmLimit;
    const Box limit = limitOf(base, isShared ? sharedLimit : ownLimit);
    Box shared = base;
    std::vector<std::optional<Box>> runaways(count);
    // Room for a pane's error comes only just ahead of it, which gives no lesson's answer away.
    const qint64 next = snapshot.localFrame() + (snapshot.around.last - snapshot.localFrame() + 1) / 2;
    const bool isAlone = count == 1 || views.enlarged.kind == Part::Kind::Pane;
    for (std::size_t pane = 0; pane < count; ++pane) {
        if (views.enlarged.isOtherPaneThan(pane)) {
            continue;
        }
        const Box now = extentOf(snapshot, pane, snapshot.localFrame());
        const Box soon = extentOf(snapshot, pane, next);
        // In a shared picture a runaway has no other room, until nothing of its trail would show.
        if (isShared ? scenery_->traits().keepsTrail || limit.scaled(lostLimit).contains(now)
                     : limit.contains(now)) {
            shared.include(soon.clampedTo(limit));
        } else if (!isShared) {
            Box& own = isAlone ? shared : runaways[pane].emplace(base);
            own.include(now);
            own.include(soon.clampedTo(own.scaled(1.3)));
        }
    }
    Framing framing{scenery_->framed(shared, opening_)};
    for (const std::optional<Box>& own : runaways) {
        framing.panes.push_back(own ? scenery_->framed(*own, opening_) : framing.shared);
    }
    return framing;
}

} // namespace driftlab
