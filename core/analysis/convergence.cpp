#include "core/analysis/convergence.h"

#include "core/analysis/cost.h"
#include "core/analysis/rule_report.h"
#include "core/compute/cpu/cpu_device.h"

#include <numbers>

namespace driftlab {
namespace {

constexpr int halvings = 16;
constexpr std::size_t fittedPoints = 4;

std::optional<double> fitAbove(const std::vector<std::pair<double, double>>& points, double floor) {
    const auto end =
        std::ranges::find_if(points, [floor](const auto& point) { return point.second < floor; });
    const std::span usable(points.begin(), end);
    return usable.size() < 3 ? std::nullopt
                             : std::optional(logLogSlope(usable.last(std::min(usable.size(), fittedPoints))));
}

ConvergenceCurve measureCurve(const Stepper& stepper, std::size_t pane, Precision precision, bool isLocal) {
    const Experiment& experiment = *stepper.experiment;
    const State& start = experiment.scene().system.initial;
    const double time = convergenceTime(experiment);
    const CompiledMethod& method = experiment.panes()[pane].compiled;
    std::vector<TrajectoryJob> trajectories;
    for (qint64 steps = 2; steps <= 1 << halvings; steps *= 2) {
        const double h = time / static_cast<double>(steps);
        trajectories.push_back({.program = &method.step,
                                .parameters = experiment.parameters(),
                                .precision = precision,
                                .start = MethodRunner(method, experiment.parameters(), h).start(start, 0),
                                .range = {.interval = h, .steps = isLocal ? 1 : steps}});
    }
    CpuDevice cpu;
    Device& device =
        precision == Precision::Float64 && !stepper.device->info().hasFloat64 ? cpu : *stepper.device;
    const std::vector<TrajectoryResult> results = device.run(trajectories, stepper.isCancelled);

    ConvergenceCurve curve;
    const std::optional<State> end = experiment.solution().at(time);
    for (std::size_t i = 0; i < trajectories.size(); ++i) {
        const std::optional<State> truth =
            isLocal ? experiment.solution().at(trajectories[i].range.interval) : end;
        const State reached = method.layout.motionOf(results[i].end);
        if (truth && !results[i].diverged && reached != *truth) {
            curve.points.emplace_back(trajectories[i].range.interval, distance(reached, *truth));
        }
    }
    const double size = std::max(distance(start, {}), distance(end.value_or(start), {}));
    const double roundOff = precision == Precision::Float32 ? 1e-5 : 1e-13;
    curve.slope = fitAbove(curve.points, size * std::max(roundOff * (isLocal ? 1 : 10),
                                                         experiment.solution().isExact() ? 0 : 1e-11));
    return curve;
}

} // namespace

QStringList convergenceIds() {
    return {"global-error", "error-by-cost", "local-error"};
}

double convergenceTime(const Experiment& experiment) {
    return experiment.solution().period() / (2 * std::numbers::pi);
}

PaneConvergence measureConvergence(const Stepper& stepper, std::size_t pane) {
    PaneConvergence result{.forceCost = forceCost(*stepper.experiment, pane)};
    for (const Precision precision : {Precision::Float32, Precision::Float64}) {
        result.global.at(static_cast<std::size_t>(precision)) = measureCurve(stepper, pane, precision, false);
        result.local.at(static_cast<std::size_t>(precision)) = measureCurve(stepper, pane, precision, true);
    }
    return result;
}

} // namespace driftlab
