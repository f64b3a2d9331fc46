#include "core/reference/numerical_solution.h"

#include "core/compiler/compiler.h"
#include "core/compiler/force_features.h"
#include "core/compiler/interpreter.h"
#include "core/language/parser.h"
#include "core/numerics/method.h"
#include "core/reference/feature_guard.h"

namespace driftlab {
namespace {

/// For each Accuracy.
constexpr std::array tolerances{1e-13, 1e-12, 1e-6};
/// The gap to the twin, as a fraction of the motion's size, at which the reference ends.
constexpr double trustedGap = 1e-3;

Dynamics supportedDynamics(const System& system, const SystemSetup& setup) {
    Dynamics dynamics = system.dynamics(setup.dimension);
    dynamics.supports = actingWalls(system, setup);
    return dynamics;
}

} // namespace

NumericalSolution::NumericalSolution(const System& system, const Scene& scene)
    : Solution(scene.system.initial),
      step_(compileRule(parseRule(methodById("rk4").rule), supportedDynamics(system, scene.system)).advance),
      clearShare_(compileClearShare(system.dynamics(scene.system.dimension))),
      parameters_(system.valuesOf(scene.system.parameters)), frame_(scene.frame),
      walls_(system.dynamics(scene.system.dimension), actingWalls(system, scene.system), parameters_,
             distance(scene.system.initial, {})),
      leastSize_(distance(scene.system.initial, {})) {
    if (leastSize_ > 0) {
        return;
    }
    // A body at rest at the origin has no size until a force moves it, and the first trace of that needs no
    // 13 digits.
    leastSize_ = 1e-30;
    double largest = 0;
    for (qint64 frames = 1000; frames <= maxFrames && largest < leastSize_; frames *= 10) {
        for (const State& state : sketch(scene.timeOf(frames))) {
            largest = std::max(largest, distance(state, {}));
        }
    }
    leastSize_ = std::max(leastSize_, 1e-3 * std::min(largest, 1.0));
}

std::vector<State> NumericalSolution::sketch(double duration) const {
    constexpr int intervals = 256;
    const double interval = duration / intervals;
    std::vector<State> states{initial()};
    std::vector<std::size_t> counts{1}; // Of the states, after each interval.
    int tries = 2 * (intervals + triesPerFrame());
    for (int i = 0; i < intervals; ++i) {
        if (!flowWithin(State(states.back()), i * interval, interval, tries, Accuracy::Sketch, &states)) {
            states.resize(counts[counts.size() / 2]);
            break;
        }
        counts.push_back(states.size());
    }
    return states;
}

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
        walls_.isEmpty() ? distance(estimate.twin, state) : walls_.distanceInSpace(estimate.twin, state);
    estimate.isTooLarge = !(gap <= trustedGap * std::max(estimate.size, leastSize_));
}

// One step and two half steps differ by 15 times the error of the halves, which is then taken off, unless it
// is to be rough.
std::optional<State> NumericalSolution::flowWithin(const State& from, double time, double duration,
                                                   int& tries, Accuracy accuracy,
                                                   std::vector<State>* passed) const {
    Interpreter<double> rule(step_, parameters_);
    FeatureGuard guard(clearShare_, parameters_, std::abs(time) + duration);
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
        const double allowed =
            tolerances.at(static_cast<std::size_t>(accuracy)) * std::max(distance(halves, {}), leastSize_);
        if (!isWithin(halves, divergenceLimit(Precision::Float64)) || !std::isfinite(error)) {
            h = guard.resume(h, false, 0.1 * h);
            continue;
        }
        if (h > 1e-6 * duration && walls_.mayBeGrazed(state, halves, h)) {
            h /= 2;
            continue;
        }
        if (const std::optional<double> shorter = guard.cut(state, halves, now, h, error <= allowed)) {
            h = *shorter;
            continue;
        }
        const bool isAccepted = error <= allowed || guard.isJump(h);
        if (isAccepted) {
            double taken = h;
            state = amongWalls(state, accuracy == Accuracy::Rough ? halves : mix(halves, whole, -1.0 / 15),
                               now, taken);
            left -= taken;
            if (passed != nullptr) {
                passed->push_back(state);
            }
        }
        const double factor = 0.9 * std::pow(allowed / std::max(error, 1e-300), 0.2);
        h = guard.resume(h, isAccepted, h * std::clamp(factor, isAccepted ? 0.9 : 0.02, 4.0));
    }
    return left > 0 ? std::nullopt : std::optional(state);
}

// Newton's method finds the moment of impact from behind the wall. Bisection takes over where it would leave
// the bracket.
State NumericalSolution::amongWalls(const State& from, const State& to, double time, double& h) const {
    constexpr int mostRounds = 120;
    State end = to;
    std::optional<WallEvents::Touch> face = walls_.crossedFace(from, to);
    if (face) {
        Interpreter<double> rule(step_, parameters_);
        double early = 0;
        for (int round = 0; round < mostRounds && !walls_.isOn(*face, end); ++round) {
            double length = h - walls_.gapOf(*face, end) / walls_.speedOf(*face, end);
            if (!(length > early && length < h)) {
                length = (early + h) / 2;
            }
            rule.configure(parameters_, length / 2);
            const State landed = rule.step(rule.step(from, time), time + length / 2);
            const std::optional<WallEvents::Touch> crossed = walls_.crossedFace(from, landed);
            if (crossed || (walls_.isOn(*face, landed) && walls_.speedOf(*face, landed) < 0)) {
                face = crossed.value_or(*face);
                h = length;
                end = landed;
            } else {
                early = length;
            }
        }
    }
    walls_.apply(end, time + h, face.has_value());
    return end;
}

} // namespace driftlab
