#include "app/scenery/camera_rig.h"

#include <cmath>

namespace driftlab {
namespace {

constexpr double slack = 1.05; ///< Room for the motion to grow before the camera has to move.
constexpr double easingSeconds = 0.14;
constexpr double patience = 0.3; ///< Seconds.

bool serves(const Box& shown, const Box& wanted) {
    return shown.contains(wanted.scaled(0.999 / slack)) && wanted.scaled(1.2).contains(shown);
}

/// To within a fraction of a pixel.
bool hasArrived(const Box& shown, const Box& wanted) {
    return shown.scaled(1.002).contains(wanted) && wanted.scaled(1.002).contains(shown);
}

/// Sizes change by equal factors, and the middle keeps pace with them, as in a zoom about one point. A change
/// too large to follow is a cut.
Box eased(const Box& from, const Box& to, double fraction) {
    const double ratio = to.reach() / from.reach();
    if (!(ratio > 0.02 && ratio < 50) || glm::distance(from.centre(), to.centre()) > 50 * from.reach()) {
        return to;
    }
    const double part = std::abs(ratio - 1) > 1e-6 ? (std::pow(ratio, fraction) - 1) / (ratio - 1) : fraction;
    return {from.least + (to.least - from.least) * part, from.most + (to.most - from.most) * part};
}

} // namespace

void CameraRig::Glide::approach(const Box& target, double fraction) {
    if (isMoving) {
        leading = eased(leading, target, fraction);
        shown = eased(shown, leading, fraction);
    }
    if (isMoving && hasArrived(shown, target)) {
        *this = {target, target};
    }
}

Framing CameraRig::wanted(const Snapshot& snapshot, const Views& views) {
    Framing framing = framer_.frame(snapshot, views);
    if (views.camera.isAutomatic()) {
        framing.shared = framing.shared.scaled(slack);
        for (Box& box : framing.panes) {
            box = box.scaled(slack);
        }
    }
    return framing;
}

void CameraRig::jump(const Snapshot& snapshot, const Views& views) {
    shown_ = wanted(snapshot, views);
    shared_ = {shown_.shared, shown_.shared};
    panes_.clear();
    for (const Box& box : shown_.panes) {
        panes_.push_back({box, box});
    }
    subject_ = makeScenery(*snapshot.experiment, views.view)->subject();
    isMoving_ = false;
}

bool CameraRig::advance(const Snapshot& snapshot, const Views& views, double seconds) {
    if (!views.camera.isAutomatic() || subject_ != makeScenery(*snapshot.experiment, views.view)->subject() ||
        shown_.panes.size() != snapshot.panes.size()) {
        jump(snapshot, views);
        return false;
    }
    // After an edit or a seek, the paths are a moment away, and would change the aim again.
    waited_ = snapshot.hasAllPaths ? 0 : waited_ + seconds;
    if (!snapshot.hasAllPaths && waited_ < patience && !isMoving_) {
        return true;
    }
    const Framing target = wanted(snapshot, views);
    const double fraction = -std::expm1(-seconds / easingSeconds);
    const Box before = shared_.shown;
    shared_.isMoving = shared_.isMoving || !serves(shared_.shown, target.shared);
    shared_.approach(target.shared, fraction);
    isMoving_ = shared_.isMoving;
    for (std::size_t pane = 0; pane < panes_.size(); ++pane) {
        Glide& own = panes_[pane];
        const bool isCalm = target.panes[pane] == target.shared;
        if (isCalm && own.shown == before) {
            own = shared_;
        } else {
            // One that rejoins the others goes to exactly what they show.
            own.isMoving = own.isMoving || isCalm || !serves(own.shown, target.panes[pane]);
            own.approach(isCalm ? shared_.shown : target.panes[pane], fraction);
        }
        shown_.panes[pane] = own.shown;
        isMoving_ = isMoving_ || own.isMoving;
    }
    shown_.shared = shared_.shown;
    shown_.arrowTime = target.arrowTime;
    return isMoving_;
}

} // namespace driftlab
