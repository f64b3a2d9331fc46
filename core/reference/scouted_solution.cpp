#include "core/reference/scouted_solution.h"

#include <numbers>
#include <utility>

namespace driftlab {
namespace {

constexpr int scoutedSamples = 500;

/// First-order equations have no velocity, so the change of x stands for it.
std::vector<State> withChanges(std::vector<State> states) {
    for (std::size_t n = 0; n + 1 < states.size(); ++n) {
        states[n].v = states[n + 1].x - states[n].x;
    }
    states.pop_back();
    return states;
}

/// The mean number of samples between one reversal of the velocity's first moving component and the next.
std::optional<double> samplesPerSwing(const std::vector<State>& states) {
    for (int i = 0; i < 3; ++i) {
        std::vector<double> turns;
        double fastest = 0;
        double sinceTurn = 0;
        for (std::size_t n = 1; n < states.size(); ++n) {
            const double before = states[n - 1].v[i];
            fastest = std::max(fastest, std::abs(before));
            sinceTurn = std::max(sinceTurn, std::abs(before));
            // A velocity that has died away changes its sign by round-off.
            if (before * states[n].v[i] < 0 && std::exchange(sinceTurn, 0) > 1e-9 * fastest) {
                turns.push_back(static_cast<double>(n) + before / (before - states[n].v[i]));
            }
        }
        if (turns.size() >= 3) {
            return (turns.back() - turns.front()) / static_cast<double>(turns.size() - 1);
        }
    }
    return std::nullopt;
}

/// After how many samples the motion stays within a two-hundredth of its way from where it ends. Nothing if
/// that is late among them.
std::optional<double> samplesToSettle(const std::vector<State>& states) {
    const auto gapOf = [&](const State& state) { return distance(state, states.back()); };
    const double way = gapOf(std::ranges::max(states, {}, gapOf));
    const auto last = std::find_if(states.rbegin(), states.rend(),
                                   [&](const State& state) { return gapOf(state) > way / 200; });
    const auto samples = static_cast<double>(states.rend() - last);
    return samples > 0 && samples < 0.7 * scoutedSamples && std::ssize(states) > scoutedSamples
               ? std::optional(samples)
               : std::nullopt;
}

} // namespace

ScoutedSolution::ScoutedSolution(const System& system, const Scene& scene, bool conservesEnergy)
    : NumericalSolution(system, scene), conservesEnergy_(conservesEnergy) {
    // This runs at every edit, so its work is bounded.
    int tries = 10 * triesPerFrame();
    for (const double interval : {scene.frame, 10 * scene.frame, 100 * scene.frame}) {
        std::vector<State> states{initial()};
        for (int n = 0; n < scoutedSamples; ++n) {
            const std::optional<State> next = flowWithin(states.back(), n * interval, interval, tries);
            if (!next) {
                break;
            }
            states.push_back(*next);
        }
        const std::optional<double> swing = samplesPerSwing(
            system.dynamics(scene.system.dimension).hasVelocity() ? states : withChanges(states));
        if (const std::optional<double> samples = swing ? std::nullopt : samplesToSettle(states)) {
            settlingTime_ = *samples * interval;
        }
        if (swing || outline_.empty()) {
            // The convergence charts look a radian ahead, which must be before the motion ends.
            const double known = std::numbers::pi * std::max(static_cast<double>(states.size()) - 1, 1.0);
            // Motion that never turns has no time of its own, and takes a few seconds of playback for one.
            const double samples =
                swing ? 2 * *swing : std::min(std::max(100.0, scene.framesPerSecond / 0.3), known);
            period_ = interval * samples;
            const double run =
                scene.restartEvery > 0 ? scene.timeOf(scene.restartEvery) / interval : scoutedSamples;
            states.resize(std::min(states.size(),
                                   static_cast<std::size_t>(std::min(samples * (swing ? 2 : 0.2), run)) + 1));
            outline_ = std::move(states);
        }
        // Coarser samples of a motion that is over would show only its round-off.
        if (swing || settlingTime_) {
            break;
        }
    }
}

} // namespace driftlab
