#include "core/analysis/rule_report.h"

#include "core/analysis/test_bed.h"
#include "core/base/bisection.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr double probeStep = 0.1;
constexpr double ordinaryTime = 1; ///< A rule may treat t = 0 differently.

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
    return bisect(held, held * scanFactor, 40, holds);
}

double measureAreaFactor(const Experiment& spring) {
    if (const auto matrix = linearMatrix(spring.panes()[0].compiled, spring.parameters(), probeStep)) {
        return matrix->areaFactor();
    }
    // For a rule that is not linear, at (1, 0).
    MethodRunner rule = ruleOf(spring, probeStep);
    return StepMatrix(rule, rule.start({{1, 0, 0}}, 0), ordinaryTime, 0x1p-17).areaFactor();
}

/// A few steps, a fresh start with the velocity turned round, and as many steps again must lead back.
std::optional<bool> measureReversibility(const Experiment& experiment, double h = probeStep) {
    MethodRunner rule = ruleOf(experiment, h);
    const auto thereAndTurned = [&](const State& from) {
        StateVector state = rule.start(from, ordinaryTime);
        for (int step = 0; step < 3; ++step) {
            state = rule.step(state, ordinaryTime);
        }
        const auto [x, v, rest] = rule.layout().motionOf(state);
        return State{x, -v, rest};
    };
    const State& start = experiment.scene().system.initial;
    const double gap = distance(thereAndTurned(thereAndTurned(start)), start);
    if (!std::isnan(gap)) {
        return gap <= 1e-11;
    }
    // An equation that has no solution at the usual step may have one at a shorter.
    return h == probeStep ? measureReversibility(experiment, h / 10) : std::nullopt;
}

RuleReport reportOnBed(const Experiment& bed) {
    return {.order = measureOrder(bed),
            .orderMeasuredOn = bed.system().id,
            .isReversible = bed.dynamics().hasVelocity() ? measureReversibility(bed) : std::nullopt,
            .forceEvaluations = bed.panes()[0].compiled.forceEvaluations,
            .solves = bed.panes()[0].compiled.solves,
            .likeness = likenessOn(bed)};
}

} // namespace

QString RuleReport::verdict() const {
    QStringList sentences{likeness.sentence()};
    if (likeness.velocity != Likeness::Velocity::Same) {
        sentences << Tr::tr(
            "The order counts the error in v too; the positions are as good as that method's.");
    } else if (solves && std::isinf(order.value_or(0))) {
        sentences << Tr::tr("It gave no finite result, as happens when an equation cannot be solved. A first "
                            "guess on the line before `solve` may help.");
    } else if (!converges(order)) {
        sentences << Tr::tr("It does not converge: a shorter step brings it no closer to the true motion.");
    } else if (!converges(orderWithDrag)) {
        sentences << Tr::tr("With drag it does not converge.");
    }
    return sentences.join(u' ');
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
    const auto errorWith = [&](int steps) {
        const double h = 1.0 / steps;
        return std::pair(
            h, distance(ruleOf(experiment, h).run(experiment.scene().system.initial, 0, steps), truth));
    };
    // A rule of high order is down to round-off at the usual steps, or to the error of a computed reference.
    const double noise = experiment.solution().isExact() ? 2e-14 : 2e-12;
    int most = 800;
    while (most > 25 && errorWith(most).second < noise * distance(truth, {})) {
        most /= 2;
    }
    const std::array errors{errorWith(most / 4), errorWith(most / 2), errorWith(most)};
    if (!std::isfinite(errors.back().second) && std::isfinite(distance(truth, {}))) {
        return -std::numeric_limits<double>::infinity();
    }
    // Verlet is exact under a constant force, and the slope of its round-off means nothing.
    const bool isExact = errors.front().second < 2e-14 * distance(truth, {});
    const double slope = isExact ? notANumber : logLogSlope(errors);
    return std::isfinite(slope) ? slope : notANumber;
}

RuleReport reportOnOwnSystem(const Experiment& bed) {
    RuleReport report = reportOnBed(bed);
    report.likeness.onlyOn = "custom";
    return report;
}

RuleReport reportOn(const QString& rule, const Scene* home) {
    const ExperimentPtr spring = testBed(rule, "spring");
    RuleReport report = reportOnBed(*referenceProblemFor(rule, home));
    if (spring) {
        report.stabilityLimit = measureStabilityLimit(*spring);
        report.areaFactor = measureAreaFactor(*spring);
        // A rule that brings its own force feels no drag.
        if (report.forceEvaluations > 0) {
            report.orderWithDrag = measureOrder(*compile(withDrag(*spring)));
        }
    }
    return report;
}

} // namespace driftlab
