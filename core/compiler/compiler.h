#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/lowering.h"
#include "core/compiler/step.h"

namespace driftlab {

/// A rule compiled for one system.
struct CompiledMethod : Step {
    int forceEvaluations = 0; ///< In a step, as written.
    /// The step again, with the acceleration of each of those as further outputs.
    Program stepWithForces;
    /// The step again, with the outputs of `checkedLayout`. Where a `solve` fails, it says so and gives no
    /// NaN.
    Program checkedStep;
    bool solves = false;
    bool isLinear = false;

    /// All that a device needs of it.
    [[nodiscard]] Step asStep() const { return {layout, start, advance}; }
    /// The state, whether the step failed, its extra forces, its intrusion, and the rule's estimate, which
    /// may be empty.
    [[nodiscard]] Layout checkedLayout() const;
    [[nodiscard]] bool hasEstimate() const { return checkedLayout().find(field::estimate)->size > 0; }
};

/// Sets both kinds of step from the outputs of a checked one.
void setStep(CompiledMethod& method, ProgramBuilder& builder, Value checked);

/// All of these throw RuleError.
CompiledMethod compileRule(const Rule& rule, const Dynamics& dynamics, Contact contact = Contact::AfterStep);

/// Names a component, such as `.x`, that means another variable than the one of that name. Empty if there is
/// none.
QString doubtIn(const Rule& rule, const Layout& layout);

/// Checks the force by itself, so that an error has the force's own line and column. It may take an eighth of
/// a step's operations, which leaves room for the four evaluations of RK4.
void checkAcceleration(const Dynamics& dynamics);

/// The rate of each slot of the state. With `Jacobian`, their derivatives by the components of `y` instead,
/// row by row.
enum class SlopeOutput : std::uint8_t { Rates, Jacobian };
Program compileSlope(const Dynamics& dynamics, SlopeOutput output = SlopeOutput::Rates);

/// A program with one output for each formula, which must be a single number.
Program compileFormulas(const std::vector<Expression>& formulas, const Dynamics& dynamics);

/// Whether a formula may use `h` and `accel`, as a rule's lines do.
enum class FormulaScope : std::uint8_t { OfSystem, OfRule };

/// A program with an output for each component of each formula.
Program compileComponents(const std::vector<Expression>& formulas, const Dynamics& dynamics,
                          FormulaScope scope = FormulaScope::OfSystem);

/// The value of a formula that names only these numbers. It may be infinite or NaN.
double evaluateConstant(const Expression& formula, const std::map<QString, double>& named = {});

} // namespace driftlab
