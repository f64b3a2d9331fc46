#pragma once

#include "core/analysis/likeness.h"
#include "core/analysis/pane_analysis.h"

namespace driftlab {

/// What a rule does, measured in float64 on the CPU. A figure is missing when the rule cannot run on the
/// system that it is measured on, as one that names `gm` cannot on the spring.
struct RuleReport {
    std::optional<double> order;          ///< −∞ when a run diverges, and NaN when it is exact.
    std::optional<double> orderWithDrag;  ///< On the unit spring with a damping of 0.7.
    QString orderMeasuredOn;              ///< "orbit", unless the rule brings its own force or parameters.
    std::optional<double> stabilityLimit; ///< In ωh; infinite when nothing up to 100 grows.
    std::optional<double> areaFactor;     ///< Of one step on the unit spring at h = 0.1.
    std::optional<bool> isReversible;
    int forceEvaluations = 0; ///< In a step, as written.
    bool solves = false;      ///< Each further round of Newton's method then evaluates some again.
    Likeness likeness;

    /// Which method it is, and whether it fails to converge.
    [[nodiscard]] QString verdict() const;
};

/// False only for an order that was measured, and is about 0 or less.
inline bool converges(std::optional<double> order) {
    return !(order < 0.3) || !order;
}

/// A rule that runs on no stock system is measured on `home`'s. With none, it throws RuleError.
RuleReport reportOn(const QString& rule, const Scene* home = nullptr);
/// For the first pane's rule when it holds this system's force itself. No figure of the spring is measured.
RuleReport reportOnOwnSystem(const Experiment& bed);

inline RuleReport reportOnPane(const Engine& engine, std::size_t pane) {
    return reportOn(engine.experiment->panes().at(pane).source, &engine.experiment->scene());
}
using ReportAnalysis = PaneAnalysis<RuleReport>;

/// The slope of log error against log h at t = 1, with 200, 400 and 800 steps, or fewer if those reach
/// round-off, for an experiment's first pane.
double measureOrder(const Experiment& experiment);

/// The least-squares slope of log y against log x.
double logLogSlope(std::span<const std::pair<double, double>> points);

} // namespace driftlab
