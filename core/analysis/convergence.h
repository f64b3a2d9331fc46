#pragma once

#include "core/analysis/pane_analysis.h"
#include "core/run/playthrough.h"

namespace driftlab {

/// How the error of one pane's rule falls with its step.
struct ConvergenceCurve {
    /// The step h and the distance from the true motion in (x, v), from the longest step to the shortest.
    /// Under error control the tolerance is what falls, and h is the mean step.
    std::vector<std::pair<double, double>> points;
    std::vector<double> costs; ///< The force evaluations of each.
    /// Fitted to the shortest steps whose error is still well above round-off.
    std::optional<double> slope;
    std::optional<double> slopeByCost;
};

struct PaneConvergence {
    int forceCost = 0;
    bool isFloat64FromCpu = false; ///< The GPU has none.
    /// Each is indexed by Precision.
    std::array<ConvergenceCurve, 2> global; ///< At `convergenceTime`.
    std::array<ConvergenceCurve, 2> local;  ///< After one step.
};

enum class ConvergenceKind : std::uint8_t { Global, GlobalByCost, Local };

/// The charts of those, as files and the command line spell them.
QStringList convergenceIds();

/// A radian of the motion: after a whole period, some errors cancel and flatter a method.
double convergenceTime(const Experiment& experiment);

/// Runs on the engine's device; float64 runs on the CPU if that has none.
PaneConvergence measureConvergence(const Engine& engine, std::size_t pane);

using Convergences = PerPane<PaneConvergence>;
using ConvergenceAnalysis = PaneAnalysis<PaneConvergence>;

} // namespace driftlab
