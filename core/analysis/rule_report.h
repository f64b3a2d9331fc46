#pragma once

#include "core/model/experiment.h"

namespace driftlab {

/// What a rule does, measured in float64 on the CPU. A figure is missing when the rule cannot run on the
/// system that it is measured on, as one that names `gm` cannot on the spring.
struct RuleReport {
    std::optional<double> order;          ///< NaN when a run diverges or is exact.
    QString orderMeasuredOn;              ///< "orbit"; "spring" for a rule that brings its own force.
    std::optional<double> stabilityLimit; ///< In ωh; infinite when nothing up to 100 grows.
    std::optional<double> areaFactor;     ///< Of one step on the unit spring at h = 0.1.
    std::optional<bool> isReversible;
    int forceEvaluations = 0; ///< In a step, as written.
};

/// Throws RuleError when the rule runs on no stock system.
RuleReport reportOn(const QString& rule);

/// The slope of log error against log h at t = 1, with 200, 400 and 800 steps, for an experiment's first
/// pane.
double measureOrder(const Experiment& experiment);

/// The least-squares slope of log y against log x.
double logLogSlope(std::span<const std::pair<double, double>> points);

/// The rule alone on a system with its default parameters, in the fewest dimensions that it compiles for;
/// null if there are none. An orbit starts from (0.4, 0) at (0, 2).
ExperimentPtr testBed(const QString& rule, const QString& kind);

} // namespace driftlab
