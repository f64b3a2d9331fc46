#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/line_lowering.h"

namespace driftlab {

/// Lowers one step of a rule on a system, a line at a time: the rule's own lines, its memory, and the lines
/// by which the system steps in. Throws RuleError.
class StepLowering {
public:
    /// `inputs` holds the register of each input of a Program; it may name constants of `builder`.
    StepLowering(ProgramBuilder& builder, const Dynamics& dynamics, const Rule& rule,
                 std::vector<Register> inputs);

    /// For each line in turn, call `lines().enter`, and then these two.
    void execute(const Statement& line);
    void followUp(const Statement& line);
    /// After the last line.
    void finish();

    [[nodiscard]] const Layout& layout() const { return layout_; }
    /// The state after the `keep` lines, from the inputs' x and v.
    [[nodiscard]] std::vector<Register> start() const { return stateIn(start_); }
    [[nodiscard]] std::vector<Register> state() const { return stateIn(lines_.scope); }
    /// Whether a `solve` has failed, and the forces that Newton's method has evaluated beyond its first
    /// rounds.
    [[nodiscard]] Register hasFailed() const;
    [[nodiscard]] Register extraForces() const;
    /// How far the system's last lines have moved the body.
    [[nodiscard]] Register intrusion() const { return intrusion_; }
    [[nodiscard]] const Value& estimate() const { return estimate_; }
    /// Of the last `solve`.
    [[nodiscard]] const FixedPoint& solved() const { return solved_; }
    [[nodiscard]] Lowering& lowering() { return lowering_; }
    [[nodiscard]] LineLowering& lines() { return lines_; }

private:
    [[nodiscard]] std::vector<Register> stateIn(const Scope& scope) const;
    [[nodiscard]] Scope startMemory(const std::vector<Register>& inputs) const;
    void runSystemLines(const Rule& lines);
    void solve(const Statement& line);
    void addEstimate(const Statement& line);
    [[noreturn]] void explain(const UnknownName& error, const Statement& line) const;

    ProgramBuilder& builder_;
    Dynamics dynamics_;
    const Rule& rule_;
    std::vector<Register> inputs_;
    Lowering lowering_;
    LineLowering lines_;
    Scope start_;
    Layout layout_;
    Value estimate_;
    Register intrusion_ = 0;
    FixedPoint solved_;
};

} // namespace driftlab
