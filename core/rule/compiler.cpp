#include "core/rule/compiler.h"

#include "core/base/words.h"
#include "core/rule/derivative.h"
#include "core/rule/step_lowering.h"

#include <limits>
#include <numeric>

namespace driftlab {

CompiledMethod compileRule(const Rule& rule, const Dynamics& dynamics) {
    ProgramBuilder builder;
    StepLowering step(builder, dynamics, rule, programInputs());
    for (const Statement& line : rule) {
        step.lines().enter(line);
        step.execute(line);
        step.followUp(line);
    }
    step.finish();
    std::vector<Register> outputs = step.state();
    CompiledMethod method{step.layout(), builder.finish(step.start(), dynamics.dimension),
                          builder.finish(outputs, dynamics.dimension)};
    for (const Lowering::ForceCall& call : step.lowering().forceCalls()) {
        std::ranges::copy(call.force, std::back_inserter(outputs));
        ++method.forceEvaluations;
    }
    method.stepWithForces = builder.finish(outputs, dynamics.dimension);
    return method;
}

void checkAcceleration(const Dynamics& dynamics) {
    ProgramBuilder builder;
    Lowering lowering(builder, dynamics, programInputs());
    const std::vector<int> places = dynamics.slotsOfY();
    lowering.slope({places.begin(), places.end()}, input::t);
    if (builder.operationCount() > maxOperations / 8) {
        throw RuleError(
            dynamics.acceleration.span,
            Tr::tr("the force takes more than the limit of %1 operations").arg(maxOperations / 8));
    }
}

Program compileSlope(const Dynamics& dynamics, SlopeOutput output) {
    ProgramBuilder builder;
    const std::vector<int> places = dynamics.slotsOfY();
    const Value y(places.begin(), places.end());
    const Value rates = Lowering(builder, dynamics, programInputs()).slope(y, input::t);
    Value outputs;
    if (output == SlopeOutput::Jacobian) {
        for (const Symbols& row : Derivative(builder, rates, y).jacobian()) {
            std::ranges::copy(valueOf(row), std::back_inserter(outputs));
        }
    } else {
        outputs.assign(dynamics.layout().motionSize(), builder.constant(0));
        for (std::size_t i = 0; i < places.size(); ++i) {
            outputs[places[i]] = rates[i];
        }
    }
    return builder.finish(outputs, dynamics.dimension);
}

Program compileFormulas(const std::vector<Expression>& formulas, const Dynamics& dynamics) {
    ProgramBuilder builder;
    Lowering lowering(builder, dynamics, programInputs());
    std::vector<Register> outputs;
    outputs.reserve(formulas.size());
    for (const Expression& formula : formulas) {
        outputs.push_back(lowering.lowerScalar(formula, lowering.formulaScope()));
    }
    return builder.finish(outputs, dynamics.dimension);
}

Program compileComponents(const std::vector<Expression>& formulas, const Dynamics& dynamics,
                          FormulaScope scope) {
    ProgramBuilder builder;
    Lowering lowering(builder, dynamics, programInputs());
    std::vector<Register> outputs;
    for (const Expression& formula : formulas) {
        std::ranges::copy(lowering.lower(formula, scope == FormulaScope::OfRule ? lowering.ruleScope()
                                                                                : lowering.formulaScope()),
                          std::back_inserter(outputs));
    }
    return builder.finish(outputs, dynamics.dimension);
}

double evaluateConstant(const Expression& formula, const std::map<QString, double>& named) {
    ProgramBuilder builder;
    Scope scope;
    for (const auto& [name, number] : named) {
        scope[name] = {builder.constant(number)};
    }
    const Dynamics none;
    const Register value = Lowering(builder, none, programInputs()).lowerScalar(formula, scope);
    return builder.constantIn(value).value_or(std::numeric_limits<double>::quiet_NaN());
}

} // namespace driftlab
