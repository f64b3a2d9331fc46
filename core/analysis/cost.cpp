#include "core/analysis/cost.h"

#include "core/rule/fusion.h"
#include "core/rule/parser.h"

#include <numeric>
#include <set>

namespace driftlab {

namespace {

Expression withoutTime(Expression formula) {
    std::ranges::transform(formula.operands, formula.operands.begin(), withoutTime);
    return formula.kind == Expression::Kind::Name && formula.text == u't' ? Expression() : formula;
}

} // namespace

// What counts is where the force is taken. So its time is left out, and x is added to make even a constant
// force depend on its place. The system's own lines are no part of the method.
int forceCost(const Experiment& experiment, std::size_t pane) {
    const Dynamics& own = experiment.dynamics();
    const Expression force{.kind = Expression::Kind::Binary,
                           .text = "+",
                           .operands = {parseFormula("x"), withoutTime(own.acceleration)}};
    CompiledMethod method = experiment.panes().at(pane).compiled;
    try {
        method = compileRule(experiment.panes()[pane].rule, {own.dimension, own.parameters, force});
    } catch (const RuleError&) {
        return method.forceEvaluations; // The sum took the rule past the limit of operations.
    }
    const Program step = fuse(method.stepWithForces, experiment.parameters());
    const Reuse reuse = findReuse(step);
    std::set<std::vector<Register>> paid;
    for (auto call = step.outputs.begin() + method.layout.size(); call != step.outputs.end();
         call += own.dimension) {
        if (!std::all_of(call, call + own.dimension,
                         [&](Register part) { return reuse.isFirstOnly[part]; })) {
            paid.emplace(call, call + own.dimension);
        }
    }
    return static_cast<int>(paid.size());
}

Scene withEqualCost(const Experiment& experiment) {
    Scene scene = experiment.scene();
    std::vector<qint64> costs;
    qint64 unit = 1;
    qint64 most = 0;
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        const qint64 cost = costs.emplace_back(forceCost(experiment, pane));
        unit = std::min(std::lcm(unit, std::max<qint64>(cost, 1)), maxFrames);
        most = std::max(most, cost * scene.panes[pane].substeps);
    }
    const qint64 budget = (most + unit - 1) / unit * unit;
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        if (costs[pane] > 0) {
            scene.panes[pane].substeps = static_cast<int>(std::min(budget / costs[pane], maxFrames));
        }
    }
    return scene;
}

} // namespace driftlab
