#pragma once

#include "core/diagnosis/homework/hypothesis.h"

namespace driftlab {

/// Fits hypotheses to one recording. Threads may share it.
class HypothesisFitter {
public:
    HypothesisFitter(const Recording& recording, const Kinematics& kinematics, qint64 reach, Budget& budget)
        : recording_(recording), kinematics_(kinematics), reach_(reach), budget_(budget) {}

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] Budget& budget() const { return budget_; }

    /// The best fit with everything unknown that could be.
    [[nodiscard]] Fit fitLoosely(const Hypothesis& hypothesis) const;

    /// Given a loose fit that agrees, the ways to agree that leave the least to the data.
    [[nodiscard]] std::vector<Explanation> tighten(const Hypothesis& hypothesis, const Fit& loose) const;

    /// The scene, with some of its numbers rounded to float32 as `0.1f` and Fortran's `0.1` are; if that
    /// agrees.
    [[nodiscard]] std::optional<Explanation> withFloat32Constants(const Hypothesis& hypothesis) const;

    /// Gives each unknown in turn the roundest value that still agrees.
    [[nodiscard]] Explanation makeRound(Explanation explanation) const;

    /// Numbers of steps between rows that may suit the hypothesis better than its own.
    [[nodiscard]] std::vector<qint64> likelyStrides(const Hypothesis& hypothesis) const;

private:
    [[nodiscard]] Fit firstGuess(const Hypothesis& hypothesis) const;
    void guessConstants(const Hypothesis& hypothesis, Fit& fit) const;
    void guessStart(const Hypothesis& hypothesis, Fit& fit) const;

    const Recording& recording_;
    const Kinematics& kinematics_;
    qint64 reach_;
    Budget& budget_;
};

} // namespace driftlab
