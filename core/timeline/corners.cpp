#include "core/timeline/corners.h"

#include "core/scene/box.h"

namespace driftlab {

namespace {

/// Of the motion's extent in each coordinate: how far a chord may lie from the curve. That is about a pixel.
constexpr double chordTolerance = 0.003;
constexpr int mostHalvings = 8;
/// Bounds the work and the memory, where a frame is too long for any picture to follow the motion.
constexpr std::size_t mostCornersPerState = 12;

class CornerFinder {
public:
    CornerFinder(const Experiment& experiment, const Path::Track& track)
        : experiment_(experiment), most_(256 + mostCornersPerState * track.states.size()) {
        Box places;
        Box velocities;
        for (const std::vector<State>* states : {&experiment.outline(), &track.states}) {
            for (const State& state : *states) {
                places.include(state.x);
                velocities.include(state.v);
            }
        }
        const auto extentOf = [](const Box& box) {
            return glm::max(box.most - box.least, Vector(std::max(0.01 * box.reach(), 1e-300)));
        };
        extents_ = {extentOf(places), extentOf(velocities)};
    }

    /// Whether a state lies off the middle of the line between two others, by so many tolerances.
    [[nodiscard]] bool bends(const State& before, const State& middle, const State& after,
                             double factor = 1) const {
        const Vector off = glm::max(glm::abs(middle.x - (before.x + after.x) / 2.0) / extents_.x,
                                    glm::abs(middle.v - (before.v + after.v) / 2.0) / extents_.v);
        return std::max({off.x, off.y, off.z}) > factor * chordTolerance;
    }

    /// Its times are in frames.
    void refine(const State& from, const State& to, double start, double end, int halvings = 0) {
        const double frame = experiment_.scene().frame;
        const double half = (end - start) / 2;
        if (halvings == mostHalvings || corners.size() >= most_) {
            return;
        }
        const std::optional<State> middle = experiment_.solution().flow(from, start * frame, half * frame);
        if (middle && bends(from, *middle, to)) {
            refine(from, *middle, start, start + half, halvings + 1);
            corners.emplace_back(start + half, *middle);
            refine(*middle, to, start + half, end, halvings + 1);
        }
    }

    Corners corners;

private:
    const Experiment& experiment_;
    std::size_t most_;
    State extents_;
};

} // namespace

Corners trueCorners(const Experiment& experiment, const Path::Track& track, qint64 first) {
    CornerFinder finder(experiment, track);
    const std::vector<State>& states = track.states;
    // A smooth curve lies four times as far from a chord of twice the length. An end has no neighbour to tell
    // by.
    const auto mayBendAt = [&](std::size_t i) {
        return i == 0 || i + 1 == states.size() || finder.bends(states[i - 1], states[i], states[i + 1], 4);
    };
    for (std::size_t i = 0; i + 1 < states.size() && !std::isnan(states[i + 1].x.x); ++i) {
        if (mayBendAt(i) || mayBendAt(i + 1)) {
            const double start = static_cast<double>(first) + static_cast<double>(i) / track.perFrame;
            finder.refine(states[i], states[i + 1], start, start + 1.0 / track.perFrame);
        }
    }
    return finder.corners;
}

Corners impactCorners(const Experiment& experiment, const Path::Track& track, qint64 first) {
    const double h = experiment.scene().frame / track.perFrame;
    Corners corners;
    for (std::size_t i = 0; i + 1 < track.states.size(); ++i) {
        const State& before = track.states[i];
        const State& after = track.states[i + 1];
        for (const Wall& wall : experiment.dynamics().walls) {
            const Wall face = wall.facing(before.x);
            const double approach = -glm::dot(before.v, face.normal) * h;
            const double gap = face.gapOf(before.x);
            if (gap > 0 && gap < approach && glm::dot(after.v, face.normal) > 0) {
                State impact = mix(before, after, gap / approach);
                impact.x -= face.gapOf(impact.x) * face.normal;
                impact.v = before.v;
                corners.emplace_back(static_cast<double>(first) +
                                         (static_cast<double>(i) + gap / approach) / track.perFrame,
                                     impact);
                break;
            }
        }
    }
    return corners;
}

} // namespace driftlab
