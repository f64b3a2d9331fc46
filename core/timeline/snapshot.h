#pragma once

#include "core/swarm/reading.h"
#include "core/timeline/cursor.h"
#include "core/timeline/path.h"

namespace driftlab {

/// The way that a track has lately come, oldest first. It ends where the track is drawn.
struct Trail {
    struct Point {
        State state;
        double age = 0; ///< In frames.
    };

    std::vector<Point> points;
    bool hasEveryStep = false; ///< Its points are then the method's steps, but for a last one between two.
    /// Under error control: where each accepted step ended, and the two ends of each rejected one.
    std::vector<Point> accepted;
    std::vector<Point> rejected;
};

/// The step that a pane takes next. Under error control it may have begun before the cursor.
struct NextStep {
    StateVector from;
    double time = 0;
    double h = 0;
};

/// One pane at the cursor.
struct PaneMoment {
    Sample sample;   ///< After its last completed step.
    Sample truth;    ///< At the same time.
    double time = 0; ///< Of that step, since the last restart.
    int substep = 0; ///< Steps completed in the cursor's frame.

    State drawn; ///< The same as the sample, except between frames in playback or in a game loop.
    std::optional<State> ghost;
    NextStep next;
    std::vector<PathPtr> lastPaths; ///< Of the frames before it exploded or stopped.
    bool isLastPicture = false;     ///< Set by a painter that shows one of those in place of the present.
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
    std::vector<Trail> trails;                ///< The panes' in order, then the true motion's.
    /// Those that have arrived of the frames `around` the cursor: as far back as trails last, and a little
    /// ahead.
    std::vector<PathPtr> paths;
    FrameRange around;
    bool hasAllPaths = false;
    bool isAtGoal = false;  ///< The cursor is where a lesson or an export pauses.
    qint64 traceFrames = 1; ///< How many a picture against time spans.

    [[nodiscard]] qint64 localFrame() const { return experiment->scene().localFrame(cursor.frame); }
    /// The frame at which the current run through the scene began.
    [[nodiscard]] qint64 restartFrame() const { return cursor.frame - localFrame(); }
};

} // namespace driftlab
