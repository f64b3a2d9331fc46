#pragma once

#include "core/base/round_numbers.h"
#include "core/checking/candidate.h"
#include "core/checking/fit.h"
#include "core/checking/motion.h"
#include "core/checking/timing.h"

namespace driftlab {

/// A system that a table may be of: the scene's, or a form of a Motion.
struct Subject {
    QString id;
    const Motion::Form* form = nullptr; ///< Null for a scene that was given.
    Scene scene;
    Dynamics dynamics;
    std::vector<double> parameters;
    std::vector<Unknown> constants; ///< The parameters that may be fitted.
    std::vector<Candidate> candidates;
    double misfit = 0; ///< How much of the path's bend its force leaves unexplained.

    [[nodiscard]] bool isGiven() const { return form == nullptr; }
};

/// A system, a rule, a reading of the clock and a precision. What it points to must outlive it.
struct Hypothesis {
    const Subject* subject = nullptr;
    const Candidate* candidate = nullptr;
    Timing timing;
    Precision precision = Precision::Float64;

    [[nodiscard]] QStringList causes() const;
    /// The least that an explanation on this hypothesis can cost.
    [[nodiscard]] double cost() const;
};

/// A hypothesis with numbers that agree with the rows.
///
/// Of several, the one that takes the fewest digits to state is preferred. A cause counts as eight, so that
/// it outweighs any one number.
struct Explanation {
    Hypothesis hypothesis;
    Fit fit;
    QStringList causes;
    std::vector<std::pair<Unknown, RoundNumber>> numbers; ///< Of the unknowns that have been made round.
    qint64 earlySteps = 0;                                ///< By which each row is ahead of its time.

    /// Until every unknown has been made round, the least that it can come to.
    [[nodiscard]] double cost() const;
};

constexpr double causeCost = 8;

/// Tries hypotheses on one recording. Threads may share it.
class Examiner {
public:
    Examiner(const Recording& recording, const Kinematics& kinematics, qint64 reach,
             const IsCancelled& isCancelled)
        : recording_(recording), kinematics_(kinematics), reach_(reach), isCancelled_(isCancelled) {}

    /// A first guess, with everything unknown that could be.
    [[nodiscard]] Fit loosest(const Hypothesis& hypothesis) const;

    /// Given a loosest fit that agrees, the ways to agree that leave the least to the data.
    [[nodiscard]] std::vector<Explanation> tighten(const Hypothesis& hypothesis, const Fit& loose) const;

    /// Gives each unknown in turn the roundest value that still agrees.
    [[nodiscard]] Explanation makeRound(Explanation explanation) const;

    /// Numbers of steps between rows that may suit the hypothesis better than its own.
    [[nodiscard]] std::vector<qint64> likelyStrides(const Hypothesis& hypothesis) const;

private:
    const Recording& recording_;
    const Kinematics& kinematics_;
    qint64 reach_;
    const IsCancelled& isCancelled_;
};

} // namespace driftlab
