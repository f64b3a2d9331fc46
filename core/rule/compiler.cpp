#include "core/rule/compiler.h"

#include "core/base/words.h"

#include <limits>
#include <numeric>

namespace driftlab {
namespace {

std::vector<Register> programInputs() {
    std::vector<Register> inputs(input::count);
    std::iota(inputs.begin(), inputs.end(), 0);
    return inputs;
}

} // namespace

CompiledMethod compileRule(const Rule& rule, const Dynamics& dynamics) {
    CompiledMethod method{StateLayout(dynamics.dimension)};
    ProgramBuilder builder;
    Lowering lowering(builder, dynamics, programInputs());
    Scope scope = lowering.ruleScope();
    const auto stateIn = [&](const Scope& values) {
        std::vector<Register> outputs;
        for (const StateLayout::Field& field : method.layout.fields()) {
            std::ranges::copy(values.at(field.name), std::back_inserter(outputs));
        }
        return outputs;
    };
    method.start = builder.finish(stateIn(scope), dynamics.dimension);

    for (const Statement& statement : rule) {
        lowering.execute(statement, scope);
        lowering.followUp(statement, &statement == &rule.back(), scope);
    }
    std::vector<Register> outputs = stateIn(scope);
    method.step = builder.finish(outputs, dynamics.dimension);
    for (const Lowering::ForceCall& call : lowering.forceCalls()) {
        std::ranges::copy(call.acceleration, std::back_inserter(outputs));
        ++method.forceEvaluations;
    }
    method.stepWithForces = builder.finish(outputs, dynamics.dimension);
    return method;
}

void checkAcceleration(const Dynamics& dynamics) {
    ProgramBuilder builder;
    Lowering lowering(builder, dynamics, programInputs());
    lowering.lowerVector(dynamics.acceleration, lowering.formulaScope());
    if (builder.operationCount() > maxOperations / 8) {
        throw RuleError(
            dynamics.acceleration.span,
            Tr::tr("the force takes more than the limit of %1 operations").arg(maxOperations / 8));
    }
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
