#pragma once

#include "core/code/series.h"

namespace driftlab {

/// A step of a rule, worked out with algebra. What it does as h goes to 0 shows the force that it holds, and
/// whatever it does once a step, however short.
class StepSeries {
public:
    /// Without `hasForce`, `accel` gives 0. A variable that is read before it is set is 0 too, and any other
    /// name stands for itself. `state` names the vectors that stand for themselves. Throws InputError.
    StepSeries(const Rule& rule, int dimension, bool hasForce, const QStringList& state = {"x", "v"});

    /// At the end of the step.
    [[nodiscard]] const SeriesValue& valueOf(const QString& name) const { return values_.at(name); }

    /// The rule without its *jumps*: the bounces and limits that change the state at once, when a condition
    /// holds. The values leave those out too.
    [[nodiscard]] const Rule& smoothLines() const { return smooth_; }
    [[nodiscard]] const std::vector<int>& jumpLines() const { return jumps_; }

private:
    using Values = std::map<QString, SeriesValue>;

    void run(const Rule& rule, std::size_t first, std::size_t end);
    void runBranches(const Rule& rule, std::size_t first, std::size_t end);
    void runSmoothly(const Statement& line);
    void assign(const Statement& line);
    /// Whether something that held the state now differs from it, even for h = 0.
    [[nodiscard]] bool hasJumped(const Values& before, bool onlyBySwitch) const;
    [[nodiscard]] SeriesValue evaluate(const Expression& formula) const;
    [[nodiscard]] SeriesValue evaluateCall(const Expression& call) const;

    int dimension_;
    bool hasForce_;
    Values values_;
    Rule smooth_;
    std::vector<int> jumps_;
};

} // namespace driftlab
