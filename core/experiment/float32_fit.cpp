#include "core/experiment/float32_fit.h"

namespace driftlab {
namespace {

/// The motion of each body by itself, at some moments of the outline.
std::vector<State> sampleMotion(const Experiment& experiment) {
    constexpr std::size_t most = 32;
    const std::vector<State>& outline = experiment.outline();
    const Layout& layout = experiment.dynamics().layout;
    const int count = layout.elements();
    std::vector<State> samples;
    for (std::size_t i = 0; i < outline.size(); i += 1 + outline.size() / most) {
        for (int body = 0; body < count; body += 1 + count / static_cast<int>(most)) {
            samples.push_back(layout.elementOf(outline[i], body));
        }
    }
    return samples;
}

/// Where a motion is furthest out, if that is well beyond its outline, as it is for a comet.
std::optional<State> farthestState(const Experiment& experiment) {
    constexpr int moments = 64;
    constexpr qint64 watchedFrames = 100'000; // The window plays on past the scene's last frame.
    if (experiment.isCrowded()) {
        return std::nullopt;
    }
    const Solution& solution = experiment.solution();
    const Scene& scene = experiment.scene();
    const double duration =
        scene.timeOf(scene.restartEvery > 0 ? scene.restartEvery : std::max(scene.frames, watchedFrames));
    std::vector<State> states = solution.sketch(duration);
    for (int i = 1; i <= moments && solution.isExact(); ++i) {
        states.push_back(solution.flow(states.front(), 0, duration * i / moments).value_or(states.front()));
    }
    const auto sizeOf = [](const State& state) { return distance(state, {}); };
    const State farthest = std::ranges::max(states, {}, sizeOf);
    return sizeOf(farthest) > 2 * sizeOf(std::ranges::max(experiment.outline(), {}, sizeOf))
               ? std::optional(farthest)
               : std::nullopt;
}

bool holdsForce(const Experiment& experiment, const Program& slope, const std::vector<State>& samples) {
    return std::ranges::all_of(strayFactors, [&](double factor) {
        std::vector<StateVector> inputs;
        inputs.reserve(samples.size());
        for (const State& state : samples) {
            inputs.push_back(Layout::vectorOf(scaled(state, factor), slope.dimension));
        }
        return keepsDigits(slope, experiment.parameters(), inputs);
    });
}

/// Whether x and v, or each variable, stay in range and change enough in the shortest step.
bool resolvesMotion(const Experiment& experiment, const Program& slope, const std::vector<State>& samples,
                    double h) {
    const Dynamics& dynamics = experiment.dynamics();
    const auto groupOf = [&](int slot) { return !dynamics.hasVelocity() ? slot : slot / dynamics.dimension; };
    std::vector<double> sizes(dynamics.layout.motionSize());
    std::vector<double> rates = sizes;
    Interpreter<double> slopeAt(slope, experiment.parameters());
    for (const State& state : samples) {
        const State rate = slopeAt.step(state, 0);
        for (const int slot : dynamics.layout.slotsOfY()) {
            const int group = groupOf(slot);
            sizes[group] = std::max(sizes[group], std::abs(state.at(slot, dynamics.dimension)));
            // The slope is that of one body, and leaves out what the others do to its velocity.
            if (!dynamics.coupling || group == 0) {
                rates[group] = std::max(rates[group], std::abs(rate.at(slot, dynamics.dimension)));
            }
        }
    }
    return std::ranges::equal(sizes, rates, [&](double size, double rate) {
        return isInRange(size) && (rate == 0 || rate * h >= leastChange * size);
    });
}

bool holdsFarthest(const Experiment& experiment, const Program& slope) {
    const std::optional<State> farthest = farthestState(experiment);
    if (!farthest) {
        return true;
    }
    return isInRange(distance(*farthest, {})) &&
           (experiment.dynamics().coupling ? experiment.model().couplesInFloat32(experiment, *farthest)
                                           : holdsForce(experiment, slope, {*farthest}));
}

bool resolvesPane(const Experiment& experiment, const Pane& pane) {
    const Scene& scene = experiment.scene();
    const double nudge = distance(pane.start, scene.system.initial);
    const double nudged = glm::length(experiment.selectedIn(scene.system.initial).x);
    if ((nudge > 0 && nudge < leastChange * nudged) || (pane.control && pane.tolerance < leastChange / 8)) {
        return false;
    }
    // A tolerance closes in on each impact with steps that are too short for the clock.
    if (pane.control && !experiment.dynamics().walls.empty()) {
        return false;
    }
    // The clock has to tell one step from the next until the run ends.
    const double duration = scene.timeOf(scene.restartEvery > 0 ? scene.restartEvery : scene.frames);
    return !pane.step.advance.reads(input::t) ||
           pane.h / (pane.control ? experiment.forecast(pane).stepsPerFrame : 1) >= leastChange * duration;
}

} // namespace

bool fitsFloat32(const Experiment& experiment) {
    const std::vector<Pane>& panes = experiment.panes();
    const Program slope = compileSlope(experiment.dynamics().alone());
    const std::vector<State> samples = sampleMotion(experiment);
    return holdsForce(experiment, slope, samples) &&
           resolvesMotion(experiment, slope, samples, std::ranges::min_element(panes, {}, &Pane::h)->h) &&
           experiment.model().couplesInFloat32(experiment, experiment.scene().system.initial) &&
           std::ranges::all_of(panes, [&](const Pane& pane) { return resolvesPane(experiment, pane); }) &&
           holdsFarthest(experiment, slope);
}

bool isInRange(double size) {
    return size == 0 || (size > 1 / largestReal<float> && size < largestReal<float> / 100);
}

bool keepsDigits(const Program& program, std::span<const double> parameters,
                 const std::vector<StateVector>& inputs) {
    Interpreter<double> precise(program, parameters);
    Interpreter<float> rough(program, parameters);
    std::vector<double> sizes(program.outputs.size());
    std::vector<double> errors = sizes;
    for (const StateVector& state : inputs) {
        precise.run(state, 0);
        rough.run(state, 0);
        // A GPU turns these into 0, where the CPU keeps some of their digits.
        for (std::size_t i = 0; i < program.instructions.size(); ++i) {
            if (std::fpclassify(rough.valueOf(input::count + i)) == FP_SUBNORMAL) {
                return false;
            }
        }
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            if (!std::isfinite(precise.output(i))) {
                continue;
            }
            if (!std::isfinite(rough.output(i))) {
                return false;
            }
            sizes[i] = std::max(sizes[i], std::abs(precise.output(i)));
            errors[i] = std::max(errors[i], std::abs(rough.output(i) - precise.output(i)));
        }
    }
    return std::ranges::equal(errors, sizes, [](double error, double size) { return error <= 1e-3 * size; });
}

} // namespace driftlab
