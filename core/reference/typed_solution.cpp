#include "core/reference/typed_solution.h"

#include "core/scene/typed_system.h"

#include <numbers>

namespace driftlab {
namespace {

constexpr int scoutedSamples = 500;

bool readsPositionOnly(const Expression& formula) {
    const QStringList names = formula.names();
    return !names.contains("v") && !names.contains("t");
}

/// The mean number of samples between one reversal of the velocity's first moving component and the next.
std::optional<double> samplesPerSwing(const std::vector<State>& states) {
    for (int i = 0; i < 3; ++i) {
        std::vector<double> turns;
        for (std::size_t n = 1; n < states.size(); ++n) {
            const double before = states[n - 1].v[i];
            if (before * states[n].v[i] < 0) {
                turns.push_back(static_cast<double>(n) + before / (before - states[n].v[i]));
            }
        }
        if (turns.size() >= 3) {
            return (turns.back() - turns.front()) / static_cast<double>(turns.size() - 1);
        }
    }
    return std::nullopt;
}

} // namespace

TypedSolution::TypedSolution(const System& system, const Scene& scene)
    : NumericalSolution(system, scene),
      conservesEnergy_(system.hasEnergy && readsPositionOnly(system.acceleration) &&
                       readsPositionOnly(system.potential) &&
                       potentialMismatch(system, scene.system).isEmpty()) {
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
        const std::optional<double> swing = samplesPerSwing(states);
        if (swing || outline_.empty()) {
            // The convergence charts look a radian ahead, which must be before the motion ends.
            const double known = std::numbers::pi * std::max(static_cast<double>(states.size()) - 1, 1.0);
            period_ = interval * (swing ? 2 * *swing : std::min(scoutedSamples / 5.0, known));
            outline_ = std::move(states);
        }
        if (swing) {
            break;
        }
    }
}

} // namespace driftlab
