#include "core/model/numerical_solution.h"

#include "core/model/method.h"
#include "core/rule/compiler.h"
#include "core/rule/interpreter.h"
#include "core/rule/parser.h"

namespace driftlab {
namespace {

constexpr double tolerance = 1e-13;

} // namespace

NumericalSolution::NumericalSolution(const System& system, const Scene& scene)
    : Solution(scene.system.initial),
      step_(compileRule(parseRule(methodById("rk4").rule), system.dynamics(scene.system.dimension)).step),
      parameters_(system.valuesOf(scene.system.parameters)), frame_(scene.frame) {}

int NumericalSolution::triesPerFrame() const {
    return static_cast<int>(std::clamp<std::size_t>(400'000 / (step_.instructions.size() + 1), 100, 4000));
}

std::optional<State> NumericalSolution::flow(const State& from, double time, double duration) const {
    auto tries = static_cast<int>(triesPerFrame() * std::clamp(duration / frame_, 1.0, 50.0));
    return flowWithin(from, time, duration, tries);
}

// One step and two half steps differ by 15 times the error of the halves, which is then taken off.
std::optional<State> NumericalSolution::flowWithin(const State& from, double time, double duration,
                                                   int& tries) const {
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
        const double allowed = tolerance * std::max({distance(halves, {}), distance(initial(), {}), 1e-150});
        const bool isFinite = isWithin(halves, divergenceLimit(Precision::Float64)) && std::isfinite(error);
        if (isFinite && error <= allowed) {
            state = {halves.x + (halves.x - whole.x) / 15.0, halves.v + (halves.v - whole.v) / 15.0};
            left -= h;
        }
        h *= !isFinite ? 0.1
                       : std::clamp(0.9 * std::pow(allowed / std::max(error, 1e-300), 0.2),
                                    error <= allowed ? 0.9 : 0.02, 4.0);
    }
    return left > 0 ? std::nullopt : std::optional(state);
}

} // namespace driftlab
