#pragma once

#include "core/checking/hypothesis.h"

#include <deque>

namespace driftlab {

/// Looks for the simplest program that could have written a recording. All that it is given must outlive it.
class Search {
public:
    /// Without an experiment, it tries the known motions. Rows up to `reach` steps from the start are fitted.
    Search(const Recording& recording, const Experiment* experiment, qint64 reach,
           const IsCancelled& isCancelled);

    /// The simplest, with round numbers; null if nothing agrees.
    [[nodiscard]] const Explanation* best() const { return found_.empty() ? nullptr : &found_.front(); }
    /// All that agree, simplest first. Only those that are nearly as simple as the best have round numbers.
    [[nodiscard]] const std::vector<Explanation>& found() const { return found_; }
    /// With no mistake in its rule, the one that follows the most rows, or else the first few best.
    [[nodiscard]] const std::optional<Explanation>& nearest() const { return nearest_; }

    /// Whether the rows are as near to the true motion as their digits can show.
    [[nodiscard]] bool isExact() const { return isExact_; }

private:
    [[nodiscard]] bool fitsWithHalfTheStep(const Explanation& explanation) const;
    void addMotions();
    void addSubject(Subject subject);
    [[nodiscard]] std::vector<Hypothesis> hypotheses() const;
    void tryInOrder(std::vector<Hypothesis> hypotheses);
    void tryTogether(std::span<const Hypothesis> hypotheses);
    void tryOtherStrides(const std::vector<Hypothesis>& hypotheses, bool ofMistakes);
    void roundTheBest();

    const Recording& recording_;
    const Experiment* experiment_;
    const IsCancelled& isCancelled_;
    RowSpacing spacing_;
    Kinematics kinematics_;
    Examiner examiner_;
    std::vector<Timing> timings_;
    std::deque<Subject> subjects_;
    std::vector<Explanation> found_;
    std::optional<Explanation> nearest_;
    bool isExact_ = false;
};

/// Explanations that differ by no more than so many digits are too close to call.
constexpr double closeCall = 3;

} // namespace driftlab
