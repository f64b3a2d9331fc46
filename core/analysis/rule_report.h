#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// The stock method that a rule behaves as, however it is spelt.
struct Likeness {
    QString method;                 ///< An id, or empty.
    bool differsWithDrag = false;   ///< It is that method only for forces that ignore velocity.
    bool differsWhenDriven = false; ///< The same for time.
    QString
        onlyOn; ///< The one system that it was tried on, when the rule brings its own force or parameters.

    /// "This is Symplectic Euler."
    [[nodiscard]] QString sentence() const;
};

/// What a rule does, measured in float64 on the CPU. A figure is missing when the rule cannot run on the
/// system that it is measured on, as one that names `gm` cannot on the spring.
struct RuleReport {
    std::optional<double> order;          ///< NaN when a run diverges or is exact.
    QString orderMeasuredOn;              ///< "orbit", unless the rule brings its own force or parameters.
    std::optional<double> stabilityLimit; ///< In ωh; infinite when nothing up to 100 grows.
    std::optional<double> areaFactor;     ///< Of one step on the unit spring at h = 0.1.
    std::optional<bool> isReversible;
    int forceEvaluations = 0; ///< In a step, as written.
    Likeness likeness;
};

/// A rule that runs on no stock system is measured on `home`'s. With none, both throw RuleError.
RuleReport reportOn(const QString& rule, const Scene* home = nullptr);
Likeness likenessOf(const QString& rule, const Scene* home = nullptr);

/// The slope of log error against log h at t = 1, with 200, 400 and 800 steps, for an experiment's first
/// pane.
double measureOrder(const Experiment& experiment);

/// The least-squares slope of log y against log x.
double logLogSlope(std::span<const std::pair<double, double>> points);

/// The rule alone on a system with its default parameters, in the fewest dimensions that it compiles for;
/// null if there are none. An orbit starts from (0.4, 0) at (0, 2).
ExperimentPtr testBed(const QString& rule, const QString& kind);

} // namespace driftlab
