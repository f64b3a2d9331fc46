#pragma once

#include "core/base/round_numbers.h"
#include "core/diagnosis/homework/candidate_system.h"
#include "core/diagnosis/homework/timing.h"

namespace driftlab {

/// A system, a rule, a reading of the clock and a precision. What it points to must outlive it.
struct Hypothesis {
    const CandidateSystem* system = nullptr;
    const Candidate* candidate = nullptr;
    Timing timing;
    Precision precision = Precision::Float64;
    bool hasFittedStride = false; ///< Nothing but the fit says how many steps lie between the rows.

    /// It holds that the rows are the true motion, and names no method.
    [[nodiscard]] bool isTrueMotion() const { return system->accurate && candidate == &*system->accurate; }
    /// With no scene to say what was meant, a mistake with a number of its own is one more way to write a
    /// term.
    [[nodiscard]] bool standsForTerm() const;
    /// Whether the scene has a value for that number.
    [[nodiscard]] bool isInScene(const Unknown& unknown) const;
    [[nodiscard]] double sceneValueOf(const Unknown& unknown) const;

    [[nodiscard]] QStringList causes() const;
    /// The least that an explanation on this hypothesis can cost.
    [[nodiscard]] double cost() const;
};

/// An unknown that has been given its roundest value. The text is empty for the scene's own.
struct FittedNumber {
    Unknown unknown;
    RoundNumber number;

    /// Its digits, and the zeros that lead them if it is tiny for its kind, as a made-up correction is.
    [[nodiscard]] double length() const;
    /// Whether it is short, or at least so much shorter than the rows fix it that chance is unlikely.
    [[nodiscard]] bool looksTyped() const;
};

/// A hypothesis with numbers that agree with the rows.
///
/// Of several, the one that takes the fewest digits to state is preferred. A cause counts as eight, so that
/// it outweighs any one number.
struct Explanation {
    Hypothesis hypothesis;
    Fit fit;
    QStringList causes;
    std::vector<FittedNumber> numbers;
    qint64 earlySteps = 0; ///< By which each row is ahead of its time.

    double cost = 0;          ///< Until every unknown has been made round, the least that it can come to.
    bool isConfirmed = false; ///< Its numbers are round, and it has been held against every row.
    bool isFloat32Unproven = false; ///< It needs the allowance of float32, of which the digits show nothing.
    std::optional<std::size_t> blindRow; ///< From here on, round-off hides whether the rows follow it.

    /// The scene's own value, if that is near enough, then short ones from the roundest, and last the fitted
    /// value itself, whose text has about the digits that the rows fix.
    [[nodiscard]] std::vector<RoundNumber> choicesFor(const Unknown& unknown) const;
    /// How many numbers of a kind do not look typed.
    [[nodiscard]] int oddNumbers(Unknown::Kind kind) const;
    void updateCost();
};

constexpr double causeCost = 8;

/// Explanations that differ by no more than so many digits are too close to call.
constexpr double closeCall = 3;

} // namespace driftlab
