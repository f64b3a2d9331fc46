#pragma once

#include "core/swarm/reading.h"
#include "core/timeline/cursor.h"

namespace driftlab {

/// One pane at the cursor.
struct PaneMoment {
    Sample sample;   ///< After its last completed step.
    Sample truth;    ///< At the same time.
    double time = 0; ///< Of that step, since the last restart.
    int substep = 0; ///< Steps completed in the cursor's frame.

    State drawn; ///< The same as the sample, except between frames in playback or in a game loop.
    std::optional<State> ghost;
    std::vector<State> trail; ///< The frames before `drawn`, oldest first, up to the cursor's.
    double lead = 0;          ///< The fraction of a frame from the end of the trail to `drawn`.
};

/// Every pane's swarm at a frame since the last restart.
struct SwarmMoment {
    qint64 frame = 0;
    qint64 count = 0; ///< In a pane.
    Precision precision = Precision::Float32;
    Projection projection;
    std::vector<SwarmReading> panes;
};

/// All that the views show of one place on the timeline. It stays whole while the next one is computed.
struct Snapshot {
    ExperimentPtr experiment;
    Cursor cursor;
    double time = 0; ///< At which the bodies are drawn, since the last restart.
    std::vector<PaneMoment> panes;
    std::shared_ptr<const SwarmMoment> swarm; ///< Null when none runs.

    /// The frame at which the current run through the scene began.
    [[nodiscard]] qint64 restartFrame() const {
        return cursor.frame - experiment->scene().localFrame(cursor.frame);
    }
};

/// How many frames a trail reaches back.
qint64 trailFrames(const Experiment& experiment);

} // namespace driftlab
