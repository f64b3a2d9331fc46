#pragma once

#include "core/analysis/convergence.h"
#include "core/analysis/rule_report.h"
#include "core/timeline/snapshot.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// The numbers that a lesson's formulas can name, such as `energy2` for the second pane's energy.
/// docs/lessons.md lists them.
class Measurements {
public:
    using Extents = std::array<Extent, quantityCount>;

    /// Every name that an experiment has, with no value in particular.
    static Measurements namesFor(const Experiment& experiment);
    /// Whether a name is one that `addAnalysis` gives.
    static bool isAnalysed(const QString& name);

    void addScene(const Experiment& experiment, qint64 frame);
    /// The tracks at the frame, and their extents on the way there.
    void addRun(const Experiment& experiment, std::span<const Sample> tracks,
                std::span<const Extents> extents);
    void addAnalysis(std::size_t pane, const RuleReport& report, const PaneConvergence& convergence);
    void addGapSlope(std::size_t pane, double slope) { put("gap_slope", pane, slope); }
    void addSwarm(const SwarmMoment& swarm);
    void add(const Measurements& other);

    [[nodiscard]] const std::map<QString, double>& all() const { return values_; }
    /// Whether it has every name in a formula.
    [[nodiscard]] bool covers(const Expression& formula) const;
    /// Throws RuleError.
    [[nodiscard]] double valueOf(const Expression& formula) const;
    /// Whether a formula is neither 0 nor NaN.
    [[nodiscard]] bool holds(const Expression& formula) const {
        return covers(formula) && std::abs(valueOf(formula)) > 0;
    }
    /// "energy1 = 1.35, h1 = 0.1"
    [[nodiscard]] QString listFor(const Expression& formula) const;

private:
    void put(const QString& name, std::size_t pane, double value) {
        values_[name + QString::number(pane + 1)] = value;
    }

    std::map<QString, double> values_;
};

} // namespace driftlab
