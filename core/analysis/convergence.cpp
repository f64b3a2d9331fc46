#include "core/analysis/convergence.h"

#include "core/analysis/cost.h"
#include "core/analysis/rule_report.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/numerics/force_cost.h"

#include <numbers>

namespace driftlab {
namespace {

constexpr int halvings = 16;
constexpr std::size_t fittedPoints = 4;

std::optional<double> fitAbove(const std::vector<std::pair<double, double>>& points, double floor) {
    const auto end =
        std::ranges::find_if(points, [floor](const auto& point) { return point.second < floor; });
    const std::span usable(points.begin(), end);
    const double slope =
        usable.size() < 3 ? notANumber : logLogSlope(usable.last(std::min(usable.size(), fittedPoints)));
    return std::isfinite(slope) ? std::optional(slope) : std::nullopt;
}

/// The runs that make a curve, of one pane in one precision.
class Sweep {
public:
    Sweep(const Engine& engine, std::size_t pane, Precision precision)
        : engine_(engine), experiment_(*engine.experiment), pane_(experiment_.panes()[pane]),
          precision_(precision), time_(convergenceTime(experiment_)),
          cost_(pane_.forceCost ? *pane_.forceCost
                                : forceCost(pane_.rule, experiment_.dynamics(), experiment_.parameters())) {}

    ConvergenceCurve overSteps(bool isLocal) {
        const CompiledMethod& method = pane_.compiled;
        const Step step = countingForces(method);
        std::vector<Trajectory> jobs;
        for (qint64 steps = 2; steps <= 1 << (step.advance.coupling ? halvings - 5 : halvings); steps *= 2) {
            const double h = time_ / static_cast<double>(steps);
            StateVector start = MethodRunner(method, experiment_.parameters(), h)
                                    .start(experiment_.scene().system.initial, 0);
            start.resize(step.layout.wholeSize());
            jobs.push_back({&step,
                            experiment_.parameters(),
                            precision_,
                            start,
                            {.interval = h, .steps = isLocal ? 1 : steps}});
        }
        ConvergenceCurve curve;
        const std::vector<TrajectoryResult> results = run(jobs);
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const StepRange& range = jobs[i].range;
            add(curve, results[i], isLocal ? experiment_.solution().at(range.interval) : end_, range.interval,
                std::max(cost_, 1) * static_cast<double>(range.steps) +
                    (method.solves ? step.layout.valueIn(results[i].end, field::extraForces) : 0));
        }
        return fitted(curve, isLocal);
    }

    ConvergenceCurve overTolerances() {
        constexpr double mostSteps = 5000;
        ConvergenceCurve curve;
        Pane pane = pane_;
        pane.h = time_;
        for (int digits = 2; digits <= (precision_ == Precision::Float32 ? 7 : 13); ++digits) {
            pane.tolerance = std::pow(10.0, -digits);
            const TrajectoryResult result = run({{&pane.step,
                                                  experiment_.parameters(),
                                                  precision_,
                                                  pane.stateFrom(experiment_.scene().system.initial,
                                                                 experiment_.parameters(), precision_),
                                                  {.interval = time_, .steps = 1}}})
                                                .front();
            // The last step is the side step that ends the run.
            const ErrorControl::Progress progress = pane.control->progressIn(result.end);
            add(curve, result, end_, time_ / (progress.steps + 1),
                cost_ * (progress.steps + 1 + progress.rejected) + progress.extraForces);
            if (result.diverged || progress.steps > mostSteps) {
                break;
            }
        }
        return fitted(curve, false);
    }

private:
    std::vector<TrajectoryResult> run(const std::vector<Trajectory>& jobs) const {
        CpuDevice cpu;
        Device& device =
            precision_ == Precision::Float64 && !engine_.device->info().hasFloat64 ? cpu : *engine_.device;
        return runTrajectories(device, jobs, engine_.isCancelled);
    }

    void add(ConvergenceCurve& curve, const TrajectoryResult& result, const std::optional<State>& truth,
             double h, double cost) const {
        const State reached = pane_.compiled.layout.motionOf(result.end);
        if (truth && !result.diverged && reached != *truth) {
            curve.points.emplace_back(h, distance(reached, *truth));
            curve.costs.push_back(cost);
        }
    }

    [[nodiscard]] ConvergenceCurve fitted(ConvergenceCurve curve, bool isLocal) const {
        const State& start = experiment_.scene().system.initial;
        const double size = std::max(distance(start, {}), distance(end_.value_or(start), {}));
        const double roundOff = precision_ == Precision::Float32 ? 1e-5 : 1e-13;
        const double floor =
            size * std::max(roundOff * (isLocal ? 1 : 10), experiment_.solution().isExact() ? 0 : 1e-11);
        curve.slope = fitAbove(curve.points, floor);
        auto byCost = curve.points;
        for (std::size_t i = 0; i < byCost.size(); ++i) {
            byCost[i].first = curve.costs[i];
        }
        curve.slopeByCost = fitAbove(byCost, floor);
        return curve;
    }

    const Engine& engine_;
    const Experiment& experiment_;
    const Pane& pane_;
    Precision precision_;
    double time_;
    int cost_;
    std::optional<State> end_ = experiment_.solution().at(time_);
};

} // namespace

QStringList convergenceIds() {
    return {"global-error", "error-by-cost", "local-error"};
}

double convergenceTime(const Experiment& experiment) {
    return experiment.solution().period() / (2 * std::numbers::pi);
}

PaneConvergence measureConvergence(const Engine& engine, std::size_t pane) {
    PaneConvergence result{.forceCost = forceCost(*engine.experiment, pane),
                           .isFloat64FromCpu = !engine.device->info().hasFloat64};
    if (!engine.experiment->solution().isKnown()) {
        return result;
    }
    for (const Precision precision : {Precision::Float32, Precision::Float64}) {
        Sweep sweep(engine, pane, precision);
        result.global.at(static_cast<std::size_t>(precision)) =
            engine.experiment->panes()[pane].control ? sweep.overTolerances() : sweep.overSteps(false);
        result.local.at(static_cast<std::size_t>(precision)) = sweep.overSteps(true);
    }
    return result;
}

} // namespace driftlab
