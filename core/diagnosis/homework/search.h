#pragma once

#include "core/diagnosis/homework/diagnosis.h"
#include "core/diagnosis/homework/evidence.h"

#include <set>

namespace driftlab {

/// Looks for the simplest program that could have written a recording. All that it is given must outlive it.
class Search {
public:
    /// Without an experiment, it tries the known motions. Rows up to `reach` steps from the start are fitted
    /// first. When the budget is spent, it ends with what it has.
    Search(const Recording& recording, const Experiment* experiment, qint64 reach, SearchDepth depth,
           Budget& budget);

    /// The simplest that the rows bear out; null if there is none.
    [[nodiscard]] const Explanation* best() const {
        return !found_.empty() && found_.front().isConfirmed ? &found_.front() : nullptr;
    }
    /// All that agree with the first rows, confirmed or not. The best comes first.
    [[nodiscard]] const std::vector<Explanation>& found() const { return found_; }
    /// The other rules that reproduce every row with the same causes, and with numbers that are about as
    /// simple.
    [[nodiscard]] const QStringList& rivals() const { return rivals_; }
    /// Whether the true motion explains the rows as well as the best does.
    [[nodiscard]] bool isExact() const { return isExact_; }

    /// The simplest that is `Undecided` or `NeedsFloat32`, with that standing.
    [[nodiscard]] const std::optional<std::pair<Explanation, Standing>>& doubtful() const {
        return doubtful_;
    }
    /// Whether the only fits that agree could be making up for another method.
    [[nodiscard]] bool isUndecided() const {
        return best() == nullptr && doubtful_ && doubtful_->second == Standing::Undecided;
    }
    /// Of the fits with no mistake, the one that follows the most rows, or else misses the first rows least.
    [[nodiscard]] const std::optional<Explanation>& nearest() const { return nearest_; }
    /// Whether some fit missed by no more than digits that are cut off would make it.
    [[nodiscard]] bool missedNarrowly() const;
    [[nodiscard]] const std::optional<Impact>& impact() const { return impact_; }

private:
    void run();
    [[nodiscard]] std::vector<Hypothesis> hypotheses() const;
    void tryFloat32Constants(const std::vector<Hypothesis>& hypotheses);
    void tryInOrder(std::vector<Hypothesis> hypotheses);
    void tryTogether(std::vector<Hypothesis> hypotheses);
    void tryOtherStrides(const std::vector<Hypothesis>& hypotheses, bool ofMistakes);
    [[nodiscard]] bool isStrideOpen() const;
    void tryStridesOf(std::span<const Hypothesis> chosen);
    void noteFailure(Explanation failed);
    void confirmTheBest();
    void compareWithTrueMotion();
    void findRivals();

    const Recording& recording_;
    const Experiment* experiment_;
    SearchDepth depth_;
    RowSpacing spacing_;
    std::optional<Impact> impact_;
    Kinematics kinematics_;
    HypothesisFitter fitter_;
    std::vector<Timing> timings_;
    std::vector<CandidateSystem> systems_;
    /// The rules and steps that came near in float64. Only those are worth a try in float32.
    std::set<std::pair<const Candidate*, double>> nearInFloat64_;

    std::vector<Explanation> found_;
    QStringList rivals_;
    std::optional<std::pair<Explanation, Standing>> doubtful_;
    std::optional<Explanation> nearest_;
    /// The least cost of an explanation that misses by less than the last digit.
    double narrowMissCost_ = std::numeric_limits<double>::infinity();
    bool isExact_ = false;
    bool missedNarrowly_ = false;
};

} // namespace driftlab
