#pragma once

#include "core/checking/replay.h"

namespace driftlab {

constexpr qint64 maxCheckedSteps = 50'000'000;

/// A value that is not what a simulation gives.
struct Mismatch {
    std::size_t row = 0;
    int role = XRole;
    double expected = 0;
};

/// Holds a simulation against a recording, a row at a time, and works out how far apart they may be. All that
/// it is given must outlive it.
class Judge {
public:
    Judge(const Simulation& simulation, const Recording& recording, Pace pace,
          const IsCancelled& isCancelled);

    /// Goes on to the first row, and then to each other in turn. What follows is about that row.
    void next();

    /// For the digits that were written, for round-off, and step by step, for those of the row before.
    [[nodiscard]] double allowance(int role) const;
    /// The value that is furthest beyond `margin` times its allowance, if any is.
    [[nodiscard]] std::optional<Mismatch> mismatch(double margin = 1) const;
    /// Whether the motion has magnified round-off so much that a fit can no longer follow it.
    [[nodiscard]] bool isUnpredictable() const;
    /// Whether the allowance for round-off is far wider than one step's.
    [[nodiscard]] bool hasLostSight() const;

private:
    /// Position and velocity have different units, so each has its own.
    using Sizes = std::array<double, 2>;

    void measureRoundOff();

    const Simulation& simulation_;
    const Recording& recording_;
    Pace pace_;
    Replay main_;
    std::vector<Replay> roundOffTwins_;
    std::vector<Replay> timeTwins_;
    std::vector<Replay> digitTwins_;
    std::size_t rowsDone_ = 0;
    State state_;
    State digitGap_;
    Sizes size_{}; ///< This and the next two are the greatest so far.
    Sizes twinGap_{};
    Sizes timeGap_{};
    Sizes roundOff_{};
};

/// The rows that disagree.
struct Disagreement {
    std::optional<Mismatch> first;
    std::size_t count = 0; ///< It stops counting at `enough`.

    bool hasLostSight = false; ///< See Judge.

    static constexpr std::size_t enough = 4;
};

/// Step by step, the first row is left out, since no row comes before it.
Disagreement disagreementOf(const Simulation& simulation, const Recording& recording, Pace pace,
                            const IsCancelled& isCancelled, double margin = 1);

} // namespace driftlab
