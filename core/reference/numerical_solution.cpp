#include "core/reference/numerical_solution.h"

#include "core/methods/method.h"
#include "core/rule/compiler.h"
#include "core/rule/interpreter.h"
#include "core/rule/parser.h"

namespace driftlab {
namespace {

constexpr double tolerance = 1e-13;
constexpr double roughTolerance = 1e-12;
/// The gap to the twin, as a fraction of the motion's size, at which the reference ends.
constexpr double trustedGap = 1e-3;

Dynamics supportedDynamics(const System& system, const SystemSetup& setup) {
    Dynamics dynamics = system.dynamics(setup.dimension);
    dynamics.supports = dynamics.bodies ? std::vector<Wall>() : unitWalls(setup);
    return dynamics;
}

} // namespace

NumericalSolution::NumericalSolution(const System& system, const Scene& scene)
    : Solution(scene.system.initial),
      step_(compileRule(parseRule(methodById("rk4").rule), supportedDynamics(system, scene.system)).step),
      parameters_(system.valuesOf(scene.system.parameters)), frame_(scene.frame),
      walls_(system.dynamics(scene.system.dimension), unitWalls(scene.system), parameters_,
             distance(scene.system.initial, {})) {}

int NumericalSolution::triesPerFrame() const {
    return static_cast<int>(std::clamp<qint64>(400'000 / workOf(step_), 100, 4000));
}

int NumericalSolution::triesFor(double duration) const {
    return static_cast<int>(triesPerFrame() * std::clamp(duration / frame_, 1.0, 50.0));
}

std::optional<State> NumericalSolution::flow(const State& from, double time, double duration) const {
    int tries = triesFor(duration);
    return flowWithin(from, time, duration, tries);
}

// The twin errs more in every step, and the motion magnifies the errors of both alike. So the gap between the
// two is mostly the twin's error, which is the larger.
void NumericalSolution::trackError(ErrorEstimate& estimate, const State& state, double time,
                                   double duration) const {
    int tries = triesFor(duration);
    estimate.twin =
        flowWithin(estimate.twin, time, duration, tries, Accuracy::Rough).value_or(State{Vector(notANumber)});
    estimate.size = std::max(estimate.size, sizeOf(state));
    // At the moment of a bounce, one of the two may have had it and the other not.
    const double gap =
        walls_.isEmpty() ? distance(estimate.twin, state) : glm::distance(estimate.twin.x, state.x);
    estimate.isTooLarge = !(gap <= trustedGap * estimate.size);
}

// One step and two half steps differ by 15 times the error of the halves, which is then taken off, unless it
// is to be rough.
std::optional<State> NumericalSolution::flowWithin(const State& from, double time, double duration,
                                                   int& tries, Accuracy accuracy) const {
    const bool isRough = accuracy == Accuracy::Rough;
    Interpreter<double> rule(step_, parameters_);
    State state = from;
    double left = duration;
    double h = duration;
    for (; tries > 0 && left > 0; --tries) {
        h = std::min(h, left);
        const double now = time + (duration - left);
        rule.configure(parameters_, h);
        const State whole = rule.step(state, now);
        rule.configure(parameters_, h / 2);
        const State halves = rule.step(rule.step(state, now), now + h / 2);
        const double error = distance(whole, halves) / 15;
        const double allowed = (isRough ? roughTolerance : tolerance) *
                               std::max({distance(halves, {}), distance(initial(), {}), 1e-150});
        const bool isFinite = isWithin(halves, divergenceLimit(Precision::Float64)) && std::isfinite(error);
        if (h > 1e-6 * duration && walls_.mayBeGrazed(state, halves, h)) {
            h /= 2;
            continue;
        }
        if (isFinite && error <= allowed) {
            double taken = h;
            state = amongWalls(state, isRough ? halves : mix(halves, whole, -1.0 / 15), now, taken);
            left -= taken;
        }
        h *= !isFinite ? 0.1
                       : std::clamp(0.9 * std::pow(allowed / std::max(error, 1e-300), 0.2),
                                    error <= allowed ? 0.9 : 0.02, 4.0);
    }
    return left > 0 ? std::nullopt : std::optional(state);
}

State NumericalSolution::amongWalls(const State& from, const State& to, double time, double& h) const {
    State end = to;
    const bool isImpact = walls_.isCrossed(from, to);
    if (isImpact) {
        Interpreter<double> rule(step_, parameters_);
        double early = 0;
        for (int halving = 0; halving < 54; ++halving) {
            const double middle = (early + h) / 2;
            rule.configure(parameters_, middle / 2);
            const State landed = rule.step(rule.step(from, time), time + middle / 2);
            if (walls_.isCrossed(from, landed)) {
                h = middle;
                end = landed;
            } else {
                early = middle;
            }
        }
    }
    walls_.apply(end, time + h, isImpact);
    return end;
}

} // namespace driftlab
