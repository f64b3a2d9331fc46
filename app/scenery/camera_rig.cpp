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

Framing CameraRig::wanted(const Snapshot& snapshot, const Views& views) {
    Framing framing = framer_.frame(snapshot, views);
    if (views.camera.isAutomatic()) {
        framing.box = framing.box.scaled(slack);
    }
    return framing;
}

void CameraRig::jump(const Snapshot& snapshot, const Views& views) {
    shown_ = wanted(snapshot, views);
    leading_ = shown_.box;
    subject_ = makeScenery(*snapshot.experiment, views.view)->subject();
    isMoving_ = false;
}

bool CameraRig::advance(const Snapshot& snapshot, const Views& views, double seconds) {
    if (!views.camera.isAutomatic() || subject_ != makeScenery(*snapshot.experiment, views.view)->subject()) {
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
    isMoving_ = isMoving_ || !serves(shown_.box, target.box);
    if (isMoving_) {
        leading_ = eased(leading_, target.box, fraction);
        shown_.box = eased(shown_.box, leading_, fraction);
    }
    if (isMoving_ && hasArrived(shown_.box, target.box)) {
        shown_.box = leading_ = target.box;
        isMoving_ = false;
    }
    shown_.arrowTime = target.arrowTime;
    return isMoving_;
}

} // namespace driftlab
