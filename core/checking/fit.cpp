#include "core/checking/fit.h"

#include "core/base/least_squares.h"

#include <functional>
#include <numeric>

namespace driftlab {
namespace {

constexpr std::size_t leastFittedRows = 32;

/// Rounding spreads the true values' residuals evenly over their allowances, with an RMS of 0.58. Least
/// squares comes only so near to those values, and may leave a few residuals beyond.
constexpr double mostRms = 0.8;
constexpr double estimateMargin = 2;

/// The rows that a fit weighs, with the allowance of each value.
class Weighing {
public:
    Weighing(const Fit& fit, const Recording& recording, Pace pace, std::size_t rows,
             const IsCancelled& isCancelled)
        : recording_(recording), pace_(pace), rows_(rows), isCancelled_(isCancelled) {
        Judge judge(fit.simulation, recording, pace, isCancelled);
        const double margin = fit.isEstimate ? estimateMargin : 1.001;
        for (std::size_t row = 0; row < rows_; ++row) {
            judge.next();
            agrees_ = agrees_ && (!isWeighed(row) || !judge.mismatch(margin));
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
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] double usualAllowance() const {
        const double logs = std::transform_reduce(allowances_.begin(), allowances_.end(), 0.0, std::plus(),
                                                  [](double each) { return std::log(each); });
        return std::exp(logs / static_cast<double>(allowances_.size()));
    }

    [[nodiscard]] std::vector<double> residualsOf(const Simulation& simulation) const {
        Replay replay(simulation, recording_, pace_, {}, isCancelled_);
        std::vector<double> residuals;
        residuals.reserve(allowances_.size() + 1);
        for (std::size_t row = 0; row < rows_; ++row) {
            const State state = replay.next();
            for (std::size_t i = 0; i < recording_.stateRoles.size() && isWeighed(row); ++i) {
                const int role = recording_.stateRoles[i];
                residuals.push_back((componentOf(state, role) - recording_.columns.at(role).values[row]) /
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

    const IsCancelled& isCancelled_;
    std::vector<double> allowances_;
    bool agrees_ = true;
};

/// Moves some unknowns to their best values, and returns the RMS of the residuals.
double minimise(Simulation& simulation, const std::vector<Unknown*>& moved, const Weighing& weighing) {
    std::vector<double> guess;
    std::vector<double> scales;
    for (const Unknown* unknown : moved) {
        guess.push_back(unknown->in(simulation));
        scales.push_back(unknown->scale);
    }
    const auto residualsAt = [&](std::span<const double> values) {
        for (std::size_t i = 0; i < moved.size(); ++i) {
            moved[i]->in(simulation) = values[i];
        }
        std::vector<double> residuals = weighing.residualsOf(simulation);
        for (std::size_t i = 0; i < moved.size(); ++i) {
            if (std::isfinite(moved[i]->tolerance)) {
                residuals.push_back((values[i] - moved[i]->centre) / moved[i]->tolerance);
            }
        }
        return residuals;
    };
    const LeastSquares best = fitLeastSquares(residualsAt, guess, scales);
    for (std::size_t i = 0; i < moved.size(); ++i) {
        moved[i]->in(simulation) = best.values[i];
        moved[i]->spread = best.spreads[i];
    }
    return best.rms;
}

/// Those within the limit of steps, and before the numbers run away.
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

Fit fitRows(Fit fit, const Recording& recording, Pace pace, std::size_t rows,
            const IsCancelled& isCancelled) {
    rows = std::min(rows, rowsToFit(fit, recording));
    if (rows < 2) {
        fit.rms = fit.gap = std::numeric_limits<double>::infinity();
        fit.agrees = false;
        return fit;
    }
    const Weighing weighing(fit, recording, pace, rows, isCancelled);
    std::vector<Unknown*> moved;
    for (Unknown& unknown : fit.unknowns) {
        if (pace == Pace::WholeRun || unknown.kind != Unknown::Kind::Start) {
            moved.push_back(&unknown);
        }
    }
    // Other constants can make up for another step. One that the clock gives well waits until they are near,
    // or it would wander along that valley and never find its way back.
    std::vector<Unknown*> free = moved;
    if (std::erase_if(free, std::mem_fn(&Unknown::isWellKnown)) > 0 && fit.rows == 0) {
        minimise(fit.simulation, free, weighing);
    }
    fit.rms = minimise(fit.simulation, moved, weighing);
    fit.gap = fit.rms * weighing.usualAllowance();
    // The allowances came from the guess, which may have been far off.
    const bool isNear = !fit.isEstimate || fit.rms <= mostRms + 1 / static_cast<double>(rows);
    fit.agrees =
        isNear &&
        (moved.empty() ? weighing : Weighing(fit, recording, pace, weighing.rows(), isCancelled)).agrees();
    fit.rows = fit.agrees && pace == Pace::WholeRun ? weighing.rows() : fit.rows;
    return fit;
}

Fit fitRun(Fit fit, const Recording& recording, const IsCancelled& isCancelled) {
    const std::size_t most = rowsToFit(fit, recording);
    fit.rows = 0;
    if (canGoStepByStep(fit.simulation, recording)) {
        fit = fitRows(fit, recording, Pace::StepByStep, 8, isCancelled);
        if (!fit.agrees) {
            return fit;
        }
    }
    for (std::size_t rows = 8;; rows *= 3) {
        Fit longer = fitRows(fit, recording, Pace::WholeRun, rows, isCancelled);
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

Fit keptInRange(Fit fit, const Recording& recording, const IsCancelled& isCancelled) {
    while (fit.agrees && holdInRange(fit)) {
        fit = fitRun(fit, recording, isCancelled);
    }
    return fit;
}

} // namespace driftlab
