#pragma once

#include "core/timeline/block.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// Where every track went in the frames of a block. It holds only states, so that a long trail can be kept.
struct Path {
    /// A step under error control. Its times are in frames.
    struct Try {
        State from;
        State to;
        double start = 0;
        double end = 0;
        bool isAccepted = false;
    };
    struct Track {
        int perFrame = 1;
        bool hasEveryStep = false;
        std::vector<State> states; ///< Evenly spaced in time, with both ends. NaN once the track has ended.
        std::vector<Try> tries;    ///< None if they are too many to draw.
        /// With their times in frames, in order: where a line between two states would cut a corner.
        std::vector<std::pair<double, State>> corners;
    };

    FrameRange frames;
    std::vector<Track> tracks; ///< The panes in order, then the true motion.

    /// A track's states in those of its frames that lie in a range.
    [[nodiscard]] std::span<const State> within(std::size_t track, FrameRange range) const;
    /// The same with their times in frames, and with the corners and the ends of accepted tries among them.
    [[nodiscard]] std::vector<std::pair<double, const State*>> pointsWithin(std::size_t track,
                                                                            FrameRange range) const;
};

using PathPtr = std::shared_ptr<const Path>;

/// Takes the substeps of a block again, if they could be told apart in a picture.
Path tracePath(const Engine& engine, const Block& block);

/// How many frames a fresh trail reaches back, and how many the pale one that lasts.
qint64 trailFrames(const Experiment& experiment);
qint64 lastingFrames(const Experiment& experiment);
/// How many frames ahead a camera looks.
qint64 cameraLookaheadFrames(const Experiment& experiment);

} // namespace driftlab
