#pragma once

#include "core/compiler/dynamics.h"
#include "core/compiler/newton.h"
#include "core/compiler/program_builder.h"
#include "core/language/syntax.h"

#include <QStringList>

namespace driftlab {

constexpr std::size_t maxOperations = 10'000; ///< In one step, with every force written out.

constexpr std::size_t maxUnknowns = 32; ///< Numbers, in one `solve`.

using Scope = std::map<QString, Value>;

class UnknownName : public RuleError {
public:
    UnknownName(const Expression& expression, const QString& reason)
        : RuleError(expression.span, reason), name(expression.text) {}
    QString name;
};

/// Checks the types of a tree while it turns it into scalar instructions. Throws RuleError.
class Lowering {
public:
    /// `inputs` holds the register of each input of a Program; it may name constants of `builder`.
    Lowering(ProgramBuilder& builder, const Dynamics& dynamics, const std::vector<Register>& inputs);

    /// What a formula of the system sees: `x`, `v`, `t` and the parameters.
    [[nodiscard]] const Scope& formulaScope() const { return formulaScope_; }
    /// What the first line of a rule sees: the same, and `h`.
    [[nodiscard]] Scope ruleScope() const;
    /// The same for a rule that calls `slope`, which also sees the whole state as `y`.
    [[nodiscard]] Scope scopeOf(const Rule& rule) const;
    /// In a mechanical system `y` is (x, v). This brings it up to date after they have changed.
    void joinState(Scope& scope) const;
    /// The rates of the components of `y`.
    Value slope(const Value& y, Register t);

    Value lower(const Expression& expression, const Scope& scope);
    Register lowerScalar(const Expression& expression, const Scope& scope);
    Value lowerVector(const Expression& expression, const Scope& scope);
    Value select(SourceSpan span, Register condition, Value chosen, const Value& otherwise);
    /// All of its values are worked out before any target changes.
    void assign(const Statement& statement, Scope& scope);

    /// Gives the line's targets values that are the same on both sides. Each starts from the value that its
    /// name has, or from 0.
    struct Solved : FixedPoint {
        int forceCalls = 0; ///< In each round.
    };
    Solved solve(const Statement& statement, Scope& scope);
    /// One for each target.
    std::vector<Value> guessesFor(const Statement& statement, const Scope& scope);

    struct ForceCall {
        Value y;
        Register t = 0;
        Value force; ///< The acceleration, or of first-order equations, the whole slope.
    };

    /// Each call of `accel` or `slope` that has been lowered.
    [[nodiscard]] const std::vector<ForceCall>& forceCalls() const { return forceCalls_; }

    static QStringList functionNames();

private:
    Value lowerName(const Expression& name, const Scope& scope);
    Value lowerBinary(const Expression& binary, const Scope& scope);
    Value lowerCall(const Expression& call, const Scope& scope);
    Value lowerAccel(const Expression& call, const Scope& scope);
    Value lowerSlope(const Expression& call, const Scope& scope);
    Value lowerProject(const Expression& call, const Scope& scope);
    Value force(const Value& y, Register t);
    /// Whatever a rule assigns, a pinned body stays at rest where it is.
    void holdPins(Scope& scope);

    void store(const Statement& statement, const std::vector<Value>& values, Scope& scope);
    Value lowerForTarget(const Statement& statement, std::size_t index, const Scope& scope);
    Value lowerDerived(const Expression& call, const Scope& scope);
    Value lowerChoice(SourceSpan span, const Expression& condition, const Expression& chosen,
                      const Expression& otherwise, const Scope& scope);
    Value arithmetic(const QString& symbol, SourceSpan span, const Value& left, const Value& right);
    Value eachComponent(Operation operation, const Value& left, const Value& right);
    Register compare(const QString& symbol, Register left, Register right);
    Register power(Register base, Register exponent);
    Register dot(const Value& left, const Value& right);

    ProgramBuilder& builder_;
    const Dynamics& dynamics_;
    Scope formulaScope_;
    Register step_;
    Value state_;
    std::vector<ForceCall> forceCalls_;
};

} // namespace driftlab
