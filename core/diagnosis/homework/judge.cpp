#include "core/diagnosis/homework/judge.h"

namespace driftlab {
namespace {

/// Another program rounds in another order, so its errors are one more draw beside these twins'. With eight
/// of them, four times their largest gap is more than six standard deviations.
constexpr std::uint32_t float32Twins = 8;
constexpr double float32Margin = 4;

std::uint32_t twinsOf(const Simulation& simulation) {
    return simulation.precision == Precision::Float32 ? float32Twins : 1;
}

/// Whether halving the parts of each step changes the first rows by much less than their rounding.
bool hasConverged(const Simulation& simulation, const Recording& recording, Budget& budget) {
    const std::size_t rows = std::min<std::size_t>(recording.rows(), 100);
    Simulation finer = simulation;
    finer.refinement *= 2;
    Replay coarse(simulation, recording, Pace::WholeRun, {}, budget);
    Replay fine(finer, recording, Pace::WholeRun, {}, budget);
    // The error goes on growing in the later rows.
    const double share = 0.05 * static_cast<double>(rows) / static_cast<double>(recording.rows());
    const int dimension = simulation.pane->compiled.layout.dimension();
    double size = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const double* a = coarse.next();
        const double* b = fine.next();
        for (const int role : recording.stateRoles) {
            const int slot = slotOfRole(role, dimension);
            size = std::max(size, std::abs(b[slot]));
            if (!(std::abs(a[slot] - b[slot]) <=
                  share * recording.columns[role].slackOf(row) + 3e-12 * size)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Judge::Judge(const Simulation& simulation, const Recording& recording, Pace pace, Budget& budget)
    : simulation_(simulation), recording_(recording), pace_(pace),
      main_(simulation, recording, pace, {}, budget),
      dimension_(simulation.pane->compiled.layout.dimension()) {
    const StateVector start = Layout::vectorOf(simulation.start, dimension_);
    // Equations have no positions and velocities, and their drawn variables are one part.
    const bool alternates =
        start.size() == qsizetype{2} * dimension_ || simulation.pane->compiled.layout.elements() > 1;
    for (int slot = 0; slot < start.size(); ++slot) {
        partOfSlot_.push_back(alternates ? slot / dimension_ % 2 == 1 : slot >= dimension_);
    }
    digitGaps_.resize(partOfSlot_.size());
    state_ = start.begin();
    include(size_, nullptr);
    state_ = nullptr;

    const auto add = [&](std::vector<Replay>& twins, const Replay::Disturbance& disturbance) {
        twins.emplace_back(simulation, recording, pace, disturbance, budget);
    };
    for (std::uint32_t seed = 1; seed <= twinsOf(simulation); ++seed) {
        add(roundOffTwins_, {simulation.precision, seed});
    }
    for (std::uint32_t seed = 0; seed < (pace == Pace::WholeRun ? 3 : 1) && !simulation.rows.isEven; ++seed) {
        add(timeTwins_, {.seed = seed, .role = TimeRole});
    }
    for (const int role : pace == Pace::StepByStep ? recording.stateRoles : std::vector<int>()) {
        add(digitTwins_, {.role = role});
    }
}

void Judge::include(Sizes& sizes, const double* other) const {
    Sizes squares{};
    for (std::size_t slot = 0; slot < partOfSlot_.size(); ++slot) {
        const double gap = state_[slot] - (other != nullptr ? other[slot] : 0);
        squares[partOfSlot_[slot]] += gap * gap;
    }
    for (std::size_t part = 0; part < 2; ++part) {
        if (squares[part] > sizes[part] * sizes[part]) {
            sizes[part] = std::sqrt(squares[part]);
        }
    }
}

void Judge::next() {
    state_ = main_.next();
    for (const int role : recording_.stateRoles) {
        double& size = writtenSize_[partOf(role)];
        size = std::max(size, std::abs(recording_.columns[role].values[rowsDone_]));
    }
    ++rowsDone_;
    include(size_, nullptr);
    for (Replay& twin : timeTwins_) {
        include(timeGap_, twin.next());
    }
    std::ranges::fill(digitGaps_, 0);
    for (Replay& twin : digitTwins_) {
        const double* other = twin.next();
        for (std::size_t slot = 0; slot < digitGaps_.size(); ++slot) {
            digitGaps_[slot] += std::abs(other[slot] - state_[slot]);
        }
    }
    measureRoundOff();
}

void Judge::measureRoundOff() {
    for (Replay& twin : roundOffTwins_) {
        include(twinGap_, twin.next());
    }
    if (simulation_.precision == Precision::Float32) {
        roundOff_ = {float32Margin * twinGap_[0] + 0x1p-22 * size_[0],
                     float32Margin * twinGap_[1] + 0x1p-22 * size_[1]};
        return;
    }
    // There is no finer arithmetic to measure float64 against. The twin shows how much this motion magnifies
    // a few last bits, and the errors of n steps add up as a random walk.
    const auto steps = static_cast<double>(main_.stepsTaken()) * simulation_.refinement;
    // Steps in parts stand for the true motion, which they give to about eleven digits at best.
    const double truncation = simulation_.refinement > 1 ? 1e-11 * std::hypot(size_[0], size_[1]) : 0;
    roundOff_.fill((0x1p-50 * std::hypot(size_[0], size_[1]) + std::hypot(twinGap_[0], twinGap_[1])) *
                       (4 + 2 * std::sqrt(steps)) +
                   truncation);
}

double Judge::allowance(int role) const {
    const std::size_t part = partOf(role);
    // A whole run's times can be wrong in more ways than its twins try.
    return recording_.columns.at(role).slackOf(rowsDone_ - 1) + roundOff_.at(part) +
           1.05 * digitGaps_[slotOfRole(role, dimension_)] +
           (pace_ == Pace::WholeRun ? 2.5 : 1.05) * timeGap_.at(part);
}

std::optional<Mismatch> Judge::mismatch(double margin) const {
    const std::size_t row = rowsDone_ - 1;
    std::optional<Mismatch> worst;
    for (const int role : recording_.stateRoles) {
        const double written = recording_.columns.at(role).values[row];
        const double expected = state_[slotOfRole(role, dimension_)];
        // Programs differ in how far they follow a runaway.
        const bool bothRanAway =
            !(std::abs(written) < 1e12) &&
            (main_.hasDiverged() || (!std::isfinite(written) && std::max(size_[0], size_[1]) > 1e12));
        const double excess = std::abs(written - expected) / allowance(role);
        if (!bothRanAway && !(excess <= margin)) {
            worst = {row, role, expected, excess};
            if (!std::isnan(excess)) {
                margin = excess;
            }
        }
    }
    return worst;
}

bool Judge::isUnpredictable() const {
    return twinGap_[0] > size_[0] * (simulation_.precision == Precision::Float32 ? 1e-2 : 1e-10);
}

bool Judge::roundOffDominates() const {
    return roundOff_[0] > size_[0] * (simulation_.precision == Precision::Float32 ? 1e-5 : 1e-9);
}

bool Judge::isBlind() const {
    // The first of a table's values stands for all, since a motion that is lost is lost in every one.
    const int role = recording_.stateRoles.front();
    const double slack = recording_.columns[role].slackOf(rowsDone_ - 1);
    const double size = writtenSize_[partOf(role)];
    // Rows that have overflowed hold no digits for round-off to hide.
    const auto isFinite = [&](int each) {
        return std::isfinite(recording_.columns[each].values[rowsDone_ - 1]);
    };
    return size > 0 && !(allowance(role) <= 10 * slack + 0.05 * size) &&
           std::ranges::all_of(recording_.stateRoles, isFinite);
}

Disagreement disagreementOf(const Simulation& simulation, const Recording& recording, Pace pace,
                            Budget& budget, double margin, std::size_t rows) {
    Judge judge(simulation, recording, pace, budget);
    Disagreement found;
    rows = std::min(rows, recording.rows());
    for (std::size_t row = 0; row < rows && found.count < Disagreement::enough; ++row) {
        judge.next();
        if (const std::optional<Mismatch> mismatch = judge.mismatch(margin);
            mismatch && (row > 0 || pace == Pace::WholeRun)) {
            found.first = found.first.value_or(*mismatch);
            ++found.count;
        }
        if (!found.blindRow && judge.isBlind()) {
            found.blindRow = row;
        }
    }
    found.roundOffDominates = judge.roundOffDominates();
    return found;
}

Disagreement checkRows(const Simulation& simulation, const Recording& recording, bool isSmooth,
                       Budget& budget, double margin, std::size_t rows) {
    const Disagreement whole = disagreementOf(simulation, recording, Pace::WholeRun, budget, margin, rows);
    if (whole.first || !isSmooth || !whole.roundOffDominates || !canGoStepByStep(simulation, recording)) {
        return whole;
    }
    return disagreementOf(simulation, recording, Pace::StepByStep, budget, 2, rows);
}

qint64 workOfChecking(const Simulation& simulation, const Recording& recording) {
    return (1 + twinsOf(simulation)) * simulation.workUpTo(recording.rows() - 1);
}

std::optional<int> refinementFor(Simulation simulation, const Recording& recording, Budget& budget) {
    constexpr int mostParts = 128;
    for (simulation.refinement = 1; simulation.refinement <= mostParts; simulation.refinement *= 2) {
        if (hasConverged(simulation, recording, budget)) {
            return simulation.refinement;
        }
    }
    return std::nullopt;
}

} // namespace driftlab
