#pragma once

#include "core/diagnosis/homework/replay.h"

namespace driftlab {

constexpr qint64 maxCheckedSteps = 50'000'000;

/// Rows within this many allowances of the true motion count as that. So small a gap cannot name a method.
constexpr double trueMotionMargin = 2;

/// A value that is not what a simulation gives.
struct Mismatch {
    std::size_t row = 0;
    int role = XRole;
    double expected = 0;
    double excess = 0; ///< The gap, in allowances.
};

/// Holds a simulation against a recording, a row at a time, and works out how far apart they may be. All that
/// it is given must outlive it.
class Judge {
public:
    Judge(const Simulation& simulation, const Recording& recording, Pace pace, Budget& budget);

    /// Goes on to the first row, and then to each other in turn. What follows is about that row.
    void next();

    /// For the digits that were written, for round-off, and step by step, for those of the row before.
    [[nodiscard]] double allowance(int role) const;
    /// The value that is furthest beyond `margin` times its allowance, if any is.
    [[nodiscard]] std::optional<Mismatch> mismatch(double margin = 1) const;
    /// Whether the motion has magnified round-off so much that a fit can no longer follow it.
    [[nodiscard]] bool isUnpredictable() const;
    /// Whether the allowance for round-off is far wider than one step's.
    [[nodiscard]] bool roundOffDominates() const;
    /// Whether the allowance is so wide beside the written motion that nearly any row would agree.
    [[nodiscard]] bool isBlind() const;

private:
    /// Position and velocity have different units, so each has its own.
    using Sizes = std::array<double, 2>;

    [[nodiscard]] std::size_t partOf(int role) const { return partOfSlot_[slotOfRole(role, dimension_)]; }
    /// Raises each size to that of the gap between the state and another, or with none, of the state itself.
    void include(Sizes& sizes, const double* other) const;
    void measureRoundOff();

    const Simulation& simulation_;
    const Recording& recording_;
    Pace pace_;
    Replay main_;
    std::vector<Replay> roundOffTwins_;
    std::vector<Replay> timeTwins_;
    std::vector<Replay> digitTwins_;
    std::size_t rowsDone_ = 0;
    int dimension_;
    std::vector<std::uint8_t> partOfSlot_;
    const double* state_ = nullptr;
    std::vector<double> digitGaps_; ///< By slot.
    // Each of these is the greatest so far.
    Sizes size_{};
    Sizes writtenSize_{};
    Sizes twinGap_{};
    Sizes timeGap_{};
    Sizes roundOff_{};
};

/// The rows that disagree.
struct Disagreement {
    std::optional<Mismatch> first;
    std::size_t count = 0; ///< It stops counting at `enough`.

    bool roundOffDominates = false;
    std::optional<std::size_t> blindRow; ///< The first at which the judge is blind.

    static constexpr std::size_t enough = 4;
};

constexpr std::size_t allRows = std::numeric_limits<std::size_t>::max();

/// Step by step, the first row is left out, since no row comes before it.
Disagreement disagreementOf(const Simulation& simulation, const Recording& recording, Pace pace,
                            Budget& budget, double margin = 1, std::size_t rows = allRows);

/// A row has to follow from the start, and from the row before it. The first catches gaps that add up, and
/// the second stays sharp where chaos or float32 has blunted the first. Only a smooth system gets the second,
/// since rounding can put a row on the other side of a wall.
Disagreement checkRows(const Simulation& simulation, const Recording& recording, bool isSmooth,
                       Budget& budget, double margin = 1, std::size_t rows = allRows);

/// About what `checkRows` takes if all the rows agree.
qint64 workOfChecking(const Simulation& simulation, const Recording& recording);

/// Into how many parts an accurate method has to split each step to give the true motion as far as the digits
/// show. Nothing if no affordable number does.
std::optional<int> refinementFor(Simulation simulation, const Recording& recording, Budget& budget);

} // namespace driftlab
