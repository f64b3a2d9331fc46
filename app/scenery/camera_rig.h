#pragma once

#include "app/scenery/framing.h"

namespace driftlab {

/// Moves the framing smoothly towards what a Framer wants, and rests while that is nearly what it has.
class CameraRig {
public:
    /// After so many seconds of the viewer's time. Returns whether it has further to go.
    bool advance(const Snapshot& snapshot, const Views& views, double seconds);
    /// Goes all the way at once.
    void jump(const Snapshot& snapshot, const Views& views);

    [[nodiscard]] const Framing& framing() const { return shown_; }

private:
    Framing wanted(const Snapshot& snapshot, const Views& views);

    Framer framer_;
    QString subject_; ///< What the coordinates mean.
    Framing shown_;
    Box leading_; ///< It goes ahead of what is shown, so that a move also starts gently.
    bool isMoving_ = false;
    double waited_ = 0; ///< Seconds, for the paths of the present snapshot.
};

} // namespace driftlab
