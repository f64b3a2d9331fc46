#include "core/analysis/rule_report.h"

#include "core/base/words.h"
#include "core/methods/method.h"
#include "core/rule/parser.h"

namespace driftlab {
namespace {

constexpr double probeStep = 0.1;

MethodRunner ruleOf(const Experiment& experiment, double h) {
    return {experiment.panes()[0].compiled, experiment.parameters(), h};
}

std::optional<double> measureStabilityLimit(const Experiment& spring) {
    constexpr double largestTried = 100;
    constexpr double scanFactor = 1.004;
    MethodRunner rule = ruleOf(spring, leastStabilityLimit);
    if (!matrixAtRest(rule)) {
        return std::nullopt;
    }
    const auto holds = [&](double h) {
        rule.configure(spring.parameters(), h);
        const std::optional<StepMatrix> matrix = matrixAtRest(rule);
        return matrix && matrix->spectralRadius() <= neutralGrowth;
    };
    double held = leastStabilityLimit;
    if (!holds(held)) {
        return 0;
    }
    while (holds(held * scanFactor)) {
        held *= scanFactor;
        if (held > largestTried) {
            return std::numeric_limits<double>::infinity();
        }
    }
    double lost = held * scanFactor;
    for (int i = 0; i < 40; ++i) {
        const double middle = (held + lost) / 2;
        (holds(middle) ? held : lost) = middle;
    }
    return held;
}

double measureAreaFactor(const Experiment& spring) {
    if (const auto matrix = linearMatrix(spring.panes()[0].compiled, spring.parameters(), probeStep)) {
        return matrix->areaFactor();
    }
    // For a rule that is not linear, at (1, 0).
    MethodRunner rule = ruleOf(spring, probeStep);
    return StepMatrix(rule, rule.start({{1, 0, 0}}, 0), 0, 0x1p-17).areaFactor();
}

/// A step, the velocity turned round, and another step must lead back. Two steps in a row are tried, since
/// the start has a symmetry of its own.
bool measureReversibility(const Experiment& experiment) {
    MethodRunner rule = ruleOf(experiment, probeStep);
    State state = experiment.scene().system.initial;
    for (int i = 0; i < 2; ++i) {
        const State next = rule.run(state, 0, 1);
        if (!(distance(rule.run({next.x, -next.v}, 0, 1), {state.x, -state.v}) <= 1e-12)) {
            return false;
        }
        state = next;
    }
    return true;
}

/// The orbit where it can be, since its force is not linear and tells more methods apart than the spring's.
ExperimentPtr mainBed(const QString& rule, const Scene* home) {
    ExperimentPtr orbit = testBed(rule, "orbit");
    if (orbit && orbit->panes()[0].compiled.forceEvaluations > 0) {
        return orbit;
    }
    for (const ExperimentPtr& bed : {testBed(rule, "spring"), orbit, testBed(rule, "pendulum")}) {
        if (bed) {
            return bed;
        }
    }
    Scene scene = home != nullptr ? *home : defaultScene();
    if (home == nullptr) {
        compileRule(parseRule(rule), systemById("spring").dynamics(1));
    }
    scene.panes = {{.rule = rule}};
    return compile(scene);
}

bool behavesAs(const Experiment& bed, const Method& method) {
    const CompiledMethod stockStep = compileRule(parseRule(method.rule), bed.dynamics());
    // Two step lengths, so that a rule with a number in place of h is not taken for one that uses it.
    for (const double h : {0.13, 0.047}) {
        MethodRunner own = ruleOf(bed, h);
        MethodRunner stock(stockStep, bed.parameters(), h);
        // States of all sizes and signs, so that a wall or a cap in the rule shows.
        for (int probe = 1; probe <= 48; ++probe) {
            const double size = std::pow(1.2, probe - 6);
            State state;
            for (int i = 0; i < bed.dynamics().dimension; ++i) {
                state.x[i] = size * std::cos(2.4 * probe + 1.7 * i);
                state.v[i] = size * std::sin(1.1 * probe + 2.3 * i);
            }
            const State expected = stock.run(state, size, 1);
            if (std::isfinite(distance(expected, {})) &&
                !(distance(own.run(state, size, 1), expected) <= 1e-12 * (distance(expected, {}) + size))) {
                return false;
            }
        }
    }
    return true;
}

Likeness likenessOn(const Experiment& bed) {
    const auto found =
        std::ranges::find_if(methods(), [&](const Method& method) { return behavesAs(bed, method); });
    if (found == methods().end()) {
        return {};
    }
    const Pane& pane = bed.panes()[0];
    const ExperimentPtr spring = testBed(pane.source, "spring");
    if (bed.system().id != u"orbit" || pane.compiled.forceEvaluations == 0 || !spring) {
        return {.method = found->id, .onlyOn = bed.system().id};
    }
    Scene dragged = spring->scene();
    dragged.system.parameters.at("damping") = 0.7;
    Scene driven = defaultScene("custom");
    driven.system.acceleration = "-x*(2 + sin(t))";
    driven.system.potential.clear();
    driven.system.dimension = dragged.system.dimension;
    driven.panes = dragged.panes;
    const auto differsOn = [&](const Scene& scene) {
        try {
            return !behavesAs(*compile(scene), *found);
        } catch (const SceneError&) {
            return true; // A dearer force can take a long rule past the limit of operations.
        }
    };
    return {found->id, differsOn(dragged), differsOn(driven)};
}

} // namespace

QString Likeness::sentence() const {
    if (method.isEmpty()) {
        return Tr::tr("This is none of the stock methods.");
    }
    const QString name = translated(methodById(method).name);
    if (!onlyOn.isEmpty()) {
        return (onlyOn == u"spring" ? Tr::tr("On the unit spring, this is %1.")
                                    : Tr::tr("On its own system, this is %1."))
            .arg(name);
    }
    if (differsWithDrag || differsWhenDriven) {
        const QString timeOrBoth = differsWithDrag ? Tr::tr("velocity and time") : Tr::tr("time");
        return Tr::tr("This is %1, for forces that ignore %2.")
            .arg(name, differsWhenDriven ? timeOrBoth : Tr::tr("velocity"));
    }
    return Tr::tr("This is %1.").arg(name);
}

Likeness likenessOf(const QString& rule, const Scene* home) {
    return likenessOn(*mainBed(rule, home));
}

ExperimentPtr testBed(const QString& rule, const QString& kind) {
    Scene scene = defaultScene(kind);
    scene.panes = {{.rule = rule}};
    if (kind == u"orbit") {
        scene.system.initial = {{0.4, 0, 0}, {0, 2, 0}};
    }
    for (; scene.system.dimension <= systemById(kind).mostDimensions; ++scene.system.dimension) {
        try {
            return compile(scene);
        } catch (const SceneError&) {
            continue;
        }
    }
    return {};
}

double logLogSlope(std::span<const std::pair<double, double>> points) {
    double meanX = 0;
    for (const auto& point : points) {
        meanX += std::log(point.first) / static_cast<double>(points.size());
    }
    double rise = 0;
    double run = 0;
    for (const auto& [x, y] : points) {
        rise += (std::log(x) - meanX) * std::log(y);
        run += (std::log(x) - meanX) * (std::log(x) - meanX);
    }
    return rise / run;
}

double measureOrder(const Experiment& experiment) {
    const State truth = experiment.solution().at(1).value_or(State{Vector(notANumber)});
    std::vector<std::pair<double, double>> errors;
    for (const int steps : {200, 400, 800}) {
        const double h = 1.0 / steps;
        errors.emplace_back(
            h, distance(ruleOf(experiment, h).run(experiment.scene().system.initial, 0, steps), truth));
    }
    const double slope = logLogSlope(errors);
    return std::isfinite(slope) ? slope : notANumber;
}

RuleReport reportOn(const QString& rule, const Scene* home) {
    const ExperimentPtr bed = mainBed(rule, home);
    const ExperimentPtr spring = testBed(rule, "spring");
    RuleReport report{.order = measureOrder(*bed),
                      .orderMeasuredOn = bed->system().id,
                      .isReversible = measureReversibility(*bed),
                      .forceEvaluations = bed->panes()[0].compiled.forceEvaluations,
                      .likeness = likenessOn(*bed)};
    if (spring) {
        report.stabilityLimit = measureStabilityLimit(*spring);
        report.areaFactor = measureAreaFactor(*spring);
    }
    return report;
}

} // namespace driftlab
