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
    Dynamics marking{own.alone().layout, own.parameters};
    if (own.hasVelocity()) {
        marking.rates = ratesOf({.kind = Expression::Kind::Binary,
                                 .text = "+",
                                 .operands = {parseFormula("x"), withoutTime(own.acceleration())}});
    }
    for (const QString& name : own.layout.namesOf(Layout::Role::Variable)) {
        marking.rates.push_back(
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
    const qsizetype width = std::ssize(dynamics.layout.slotsOfY()) / (dynamics.hasVelocity() ? 2 : 1);
    std::set<Value> paid;
    for (auto call = step.outputs.begin() + method.layout.size(); call != step.outputs.end(); call += width) {
        if (!std::all_of(call, call + width, [&](Register part) { return reuse.isFirstOnly[part]; })) {
            paid.emplace(call, call + width);
        }
    }
    return static_cast<int>(paid.size());
}

Step countingForces(const CompiledMethod& method) {
    if (!method.solves) {
        return method.asStep();
    }
    Step step = method.asStep();
    const int count = step.layout.add(field::extraForces, 1, Layout::Role::Control, Layout::Over::Run);
    const Layout checks = method.checkedLayout();
    ProgramBuilder builder;
    const Symbols checked = symbolsOf(builder, builder.splice(method.checkedStep, programInputs()));
    Symbols next(checked.begin(), checked.begin() + method.layout.size());
    next[0] = checked[checks.slotOf(field::failed)].choose(std::numeric_limits<double>::quiet_NaN(), next[0]);
    next.push_back(Symbol(builder, input::state + count) + checked[checks.slotOf(field::extraForces)]);
    step.advance = builder.finish(valueOf(next), method.layout.dimension());
    step.advance.sharedSlots = step.layout.sharedSize();

    Value started = builder.splice(method.start, programInputs());
    started.push_back(builder.constant(0));
    step.start = builder.finish(started, method.layout.dimension());
    step.start.sharedSlots = step.layout.sharedSize();
    return step;
}

} // namespace driftlab
