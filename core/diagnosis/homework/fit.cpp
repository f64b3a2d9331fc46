#include "core/diagnosis/homework/fit.h"

#include "core/base/least_squares.h"

#include <functional>
#include <numeric>

namespace driftlab {
namespace {

constexpr std::size_t leastFittedRows = 32;

/// Rounding spreads the true values' residuals evenly over their allowances, with an RMS of 0.58. Least
/// squares comes only so near to those values, and may leave a few residuals beyond.
constexpr double mostRms = 0.8;

/// The rows that a fit weighs, with the allowance of each value.
class WeightedRows {
public:
    WeightedRows(const Fit& fit, const Recording& recording, Pace pace, std::size_t rows, Budget& budget)
        : recording_(recording), pace_(pace), rows_(rows), budget_(budget) {
        Judge judge(fit.simulation, recording, pace, budget);
        const double margin = fit.isEstimate ? fit.margin : 1.001;
        for (std::size_t row = 0; row < rows_; ++row) {
            judge.next();
            agrees_ = agrees_ && (!isWeighed(row) || !judge.mismatch(margin));
            // Wild constants can make the allowance explode, and then anything would agree.
            agrees_ = agrees_ && (row >= leastRowsInSight || !judge.isBlind());
            for (std::size_t i = 0; i < recording.stateRoles.size() && isWeighed(row); ++i) {
                allowances_.push_back(judge.allowance(recording.stateRoles[i]));
            }
            if (fit.rows > 0 && row >= fit.rows && judge.isUnpredictable()) {
                rows_ = row + 1;
            }
        }
        for (const Unknown& unknown : fit.unknowns) {
            agrees_ = agrees_ &&
                      std::abs(unknown.in(fit.simulation) - unknown.centre) <= margin * unknown.tolerance;
        }
    }

    [[nodiscard]] bool agrees() const { return agrees_; }
    /// The same rows, with the allowances of another fit.
    [[nodiscard]] bool agreesWith(const Fit& fit) const {
        return WeightedRows(fit, recording_, pace_, rows_, budget_).agrees();
    }
    void spendForEachValue(qint64 work) const { budget_.spend(work * std::ssize(allowances_)); }
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] double usualAllowance() const {
        const double logs = std::transform_reduce(allowances_.begin(), allowances_.end(), 0.0, std::plus(),
                                                  [](double each) { return std::log(each); });
        return std::exp(logs / static_cast<double>(allowances_.size()));
    }

    [[nodiscard]] std::vector<double> residualsOf(const Simulation& simulation) const {
        Replay replay(simulation, recording_, pace_, {}, budget_);
        const int dimension = simulation.pane->compiled.layout.dimension();
        std::vector<double> residuals;
        residuals.reserve(allowances_.size() + 1);
        for (std::size_t row = 0; row < rows_; ++row) {
            const double* state = replay.next();
            for (std::size_t i = 0; i < recording_.stateRoles.size() && isWeighed(row); ++i) {
                const int role = recording_.stateRoles[i];
                residuals.push_back(
                    (state[slotOfRole(role, dimension)] - recording_.columns[role].values[row]) /
                    allowances_[residuals.size()]);
            }
        }
        return residuals;
    }

private:
    [[nodiscard]] bool isWeighed(std::size_t row) const { return row > 0 || pace_ == Pace::WholeRun; }

    const Recording& recording_;
    Pace pace_;
    std::size_t rows_;

    Budget& budget_;
    std::vector<double> allowances_;
    bool agrees_ = true;
};

/// Moves some unknowns of a simulation to suit the weighed rows.
class Adjustment {
public:
    Adjustment(Simulation& simulation, const std::vector<Unknown*>& moved, const WeightedRows& weighted)
        : simulation_(simulation), moved_(moved), weighted_(weighted) {
        for (const Unknown* unknown : moved) {
            guess_.push_back(unknown->in(simulation));
            scales_.push_back(unknown->scale);
        }
    }

    /// Returns the RMS of the residuals.
    double byLeastSquares() {
        const LeastSquares best = fitLeastSquares(
            [this](std::span<const double> values) { return residualsAt(values); }, guess_, scales_);
        set(best.values);
        for (std::size_t i = 0; i < moved_.size(); ++i) {
            moved_[i]->spread = best.spreads[i];
        }
        return best.rms;
    }

    void intoAllowances(double freedom) {
        // Its rounds of algebra take longer than its runs.
        weighted_.spendForEachValue(10 * std::ssize(moved_));
        set(fitWithinAllowances([this](std::span<const double> values) { return residualsAt(values); },
                                guess_, scales_, freedom));
    }

private:
    void set(std::span<const double> values) {
        for (std::size_t i = 0; i < moved_.size(); ++i) {
            moved_[i]->in(simulation_) = values[i];
        }
    }

    std::vector<double> residualsAt(std::span<const double> values) {
        set(values);
        std::vector<double> residuals = weighted_.residualsOf(simulation_);
        for (std::size_t i = 0; i < moved_.size(); ++i) {
            if (std::isfinite(moved_[i]->tolerance)) {
                residuals.push_back((values[i] - moved_[i]->centre) / moved_[i]->tolerance);
            }
        }
        return residuals;
    }

    Simulation& simulation_;
    const std::vector<Unknown*>& moved_;
    const WeightedRows& weighted_;
    std::vector<double> guess_;
    std::vector<double> scales_;
};

/// Fits some of the unknowns, and sees whether the rows then agree.
void adjust(Fit& fit, const std::vector<Unknown*>& moved, const WeightedRows& weighted) {
    fit.rms = Adjustment(fit.simulation, moved, weighted).byLeastSquares();
    fit.gap = fit.rms * weighted.usualAllowance();
    const bool isNear = !fit.isEstimate || fit.rms <= mostRms + 1 / static_cast<double>(weighted.rows());
    // The allowances came from the guess, which may have been far off.
    fit.agrees = isNear && (moved.empty() ? weighted.agrees() : weighted.agreesWith(fit));
    // Least squares can leave a few values outside, above all those that have more digits than the rest. For
    // a verdict, the unknowns may also move far together, and are then adjusted once more nearby.
    const std::vector<double> freedoms =
        fit.margin < screeningMargin ? std::vector{1e3, 1e6, 1e3} : std::vector{1e3};
    for (std::size_t i = 0; i < freedoms.size() && isNear && !fit.agrees && !moved.empty(); ++i) {
        Adjustment(fit.simulation, moved, weighted).intoAllowances(freedoms[i]);
        fit.agrees = weighted.agreesWith(fit);
    }
}

/// The length of the next run to fit. A bounce's numbers are fitted just after it, before a second can
/// mislead.
std::size_t longerRun(const Fit& fit, std::size_t rows) {
    const std::size_t longer = std::max<std::size_t>(3 * rows, 8);
    if (rows < fit.rowsBeforeBounce) {
        return std::min(longer, fit.rowsBeforeBounce);
    }
    return rows > 0 && rows == fit.rowsBeforeBounce ? rows + 4 : longer;
}

/// How many rows lie within the fit's reach, and before the numbers run away.
std::size_t rowsToFit(const Fit& fit, const Recording& recording) {
    std::size_t rows = 0;
    while (rows < recording.rows() &&
           (rows < leastFittedRows || fit.simulation.rows.stepOf(rows) <= fit.reach) &&
           std::ranges::all_of(
               recording.stateRoles,
               [&](int role) { return std::abs(recording.columns.at(role).values[rows]) < 1e30; })) {
        ++rows;
    }
    return rows;
}

/// An unknown that has left its range is held at the end of it. Returns whether any had.
bool holdInRange(Fit& fit) {
    return std::erase_if(fit.unknowns, [&](const Unknown& unknown) {
               double& value = unknown.in(fit.simulation);
               const double held = std::clamp(value, unknown.least, unknown.most);
               return std::exchange(value, held) != held;
           }) > 0;
}

} // namespace

double& Unknown::in(Simulation& simulation) const {
    if (kind == Kind::Step) {
        return simulation.rows.h;
    }
    return kind == Kind::Start ? componentOf(simulation.start, index) : simulation.parameters.at(index);
}

double Unknown::in(const Simulation& simulation) const {
    if (kind == Kind::Step) {
        return simulation.rows.h;
    }
    return kind == Kind::Start ? componentOf(simulation.start, index) : simulation.parameters.at(index);
}

Fit fitRows(Fit fit, const Recording& recording, Pace pace, std::size_t rows, Budget& budget) {
    rows = std::min(rows, rowsToFit(fit, recording));
    if (rows < 2) {
        fit.rms = fit.gap = std::numeric_limits<double>::infinity();
        fit.agrees = false;
        return fit;
    }
    const WeightedRows weighted(fit, recording, pace, rows, budget);
    std::vector<Unknown*> moved;
    for (Unknown& unknown : fit.unknowns) {
        if (pace == Pace::WholeRun || unknown.kind != Unknown::Kind::Start) {
            moved.push_back(&unknown);
        }
    }
    // Other constants can make up for another step. One that the clock gives is moved only if nothing else
    // will do, or it would wander along that valley and never find its way back.
    std::vector<Unknown*> others = moved;
    if (const auto step =
            std::ranges::find_if(others, [](const Unknown* each) { return std::isfinite(each->tolerance); });
        step != others.end()) {
        (*step)->spread = (*step)->tolerance;
        others.erase(step);
        adjust(fit, others, weighted);
    }
    if (others.size() == moved.size() || !fit.agrees) {
        adjust(fit, moved, weighted);
    }
    if (fit.agrees && pace == Pace::WholeRun) {
        fit.rows = weighted.rows();
    }
    return fit;
}

Fit fitRun(Fit fit, const Recording& recording, Budget& budget) {
    const std::size_t most = rowsToFit(fit, recording);
    fit.rows = 0;
    if (canGoStepByStep(fit.simulation, recording)) {
        fit = fitRows(fit, recording, Pace::StepByStep, longerRun(fit, 0), budget);
        if (!fit.agrees) {
            return fit;
        }
    }
    for (std::size_t rows = longerRun(fit, 0);; rows = longerRun(fit, rows)) {
        Fit longer = fitRows(fit, recording, Pace::WholeRun, rows, budget);
        if (!longer.agrees) {
            // What agreed with the shorter run tells best where the rows leave it.
            fit.rms = longer.rms;
            fit.agrees = false;
            return fit.rows > 0 ? fit : longer;
        }
        fit = std::move(longer);
        if (fit.rows == most || fit.rows < rows) {
            return fit;
        }
    }
}

Fit keptInRange(Fit fit, const Recording& recording, Budget& budget) {
    while (fit.agrees && holdInRange(fit)) {
        fit = fitRun(fit, recording, budget);
    }
    return fit;
}

} // namespace driftlab
