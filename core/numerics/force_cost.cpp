#include "core/numerics/force_cost.h"

#include "core/compiler/fusion.h"
#include "core/compiler/reuse.h"
#include "core/compiler/symbol.h"
#include "core/language/parser.h"

#include <set>

namespace driftlab {
namespace {

Expression withoutTime(Expression formula) {
    std::ranges::transform(formula.operands, formula.operands.begin(), withoutTime);
    return formula.kind == Expression::Kind::Name && formula.text == u't' ? Expression() : formula;
}

/// What counts is where the force is taken. So its time is left out, and x is added to make even a constant
/// force depend on its place. The system's own lines are no part of the method.
Dynamics markingPlaces(const Dynamics& own) {
    Dynamics marking{.dimension = own.dimension,
                     .parameters = own.parameters,
                     .acceleration = {.kind = Expression::Kind::Binary,
                                      .text = "+",
                                      .operands = {parseFormula("x"), withoutTime(own.acceleration)}},
                     .variables = own.variables,
                     .variableSlots = own.variableSlots};
    for (const QString& name : own.variables) {
        marking.equations.push_back(
            {.targets = {{.text = name + u'\''}}, .values = {parseFormula("sin(" + name + u')')}});
    }
    return marking;
}

} // namespace

int forceCost(const Rule& rule, const Dynamics& dynamics, std::span<const double> parameters) {
    CompiledMethod method;
    try {
        method = compileRule(rule, markingPlaces(dynamics));
    } catch (const RuleError&) {
        return compileRule(rule, dynamics)
            .forceEvaluations; // The sum took the rule past the limit of operations.
    }
    const Program step = fuse(method.stepWithForces, parameters);
    const Reuse reuse = findReuse(step);
    const qsizetype width = dynamics.isFirstOrder() ? dynamics.variables.size() : dynamics.dimension;
    std::set<Value> paid;
    for (auto call = step.outputs.begin() + method.layout.size(); call != step.outputs.end(); call += width) {
        if (!std::all_of(call, call + width, [&](Register part) { return reuse.isFirstOnly[part]; })) {
            paid.emplace(call, call + width);
        }
    }
    return static_cast<int>(paid.size());
}

Program countingStep(const CompiledMethod& method) {
    const int size = method.layout.size();
    ProgramBuilder builder;
    const Symbols checked = symbolsOf(builder, builder.splice(method.checkedStep, programInputs()));
    Symbols next(checked.begin(), checked.begin() + size);
    next[0] =
        checked[size + CompiledMethod::HasFailed].choose(std::numeric_limits<double>::quiet_NaN(), next[0]);
    next.push_back(Symbol(builder, input::state + size) + checked[size + CompiledMethod::ExtraForces]);
    Program program = builder.finish(valueOf(next), method.layout.dimension());
    program.sharedSlots = 1;
    return program;
}

} // namespace driftlab
