#include "core/checking/judge.h"

namespace driftlab {
namespace {

/// Another program rounds in another order, so its errors are one more draw beside these twins'. With eight
/// of them, four times their largest gap is more than six standard deviations.
constexpr std::uint32_t float32Twins = 8;
constexpr double float32Margin = 4;

void include(std::array<double, 2>& sizes, const State& a, const State& b) {
    const std::array gaps{glm::distance(a.x, b.x), glm::distance(a.v, b.v)};
    for (std::size_t part = 0; part < 2; ++part) {
        sizes.at(part) = std::isnan(gaps.at(part)) ? sizes.at(part) : std::max(sizes.at(part), gaps.at(part));
    }
}

} // namespace

Judge::Judge(const Simulation& simulation, const Recording& recording, Pace pace,
             const IsCancelled& isCancelled)
    : simulation_(simulation), recording_(recording), pace_(pace),
      main_(simulation, recording, pace, {}, isCancelled) {
    const auto add = [&](std::vector<Replay>& twins, const Replay::Disturbance& disturbance) {
        twins.emplace_back(simulation, recording, pace, disturbance, isCancelled);
    };
    for (std::uint32_t seed = 1; seed <= (simulation.precision == Precision::Float32 ? float32Twins : 1);
         ++seed) {
        add(roundOffTwins_, {simulation.precision, seed});
    }
    for (std::uint32_t seed = 0; seed < (pace == Pace::WholeRun ? 3 : 1) && !simulation.rows.isEven; ++seed) {
        add(timeTwins_, {.seed = seed, .role = TimeRole});
    }
    for (const int role : pace == Pace::StepByStep ? recording.stateRoles : std::vector<int>()) {
        add(digitTwins_, {.role = role});
    }
    include(size_, simulation.start, {});
}

void Judge::next() {
    state_ = main_.next();
    ++rowsDone_;
    include(size_, state_, {});
    for (Replay& twin : timeTwins_) {
        include(timeGap_, state_, twin.next());
    }
    digitGap_ = {};
    for (Replay& twin : digitTwins_) {
        const State other = twin.next();
        digitGap_.x += glm::abs(other.x - state_.x);
        digitGap_.v += glm::abs(other.v - state_.v);
    }
    measureRoundOff();
}

void Judge::measureRoundOff() {
    for (Replay& twin : roundOffTwins_) {
        include(twinGap_, state_, twin.next());
    }
    if (simulation_.precision == Precision::Float32) {
        roundOff_ = {float32Margin * twinGap_[0] + 0x1p-22 * size_[0],
                     float32Margin * twinGap_[1] + 0x1p-22 * size_[1]};
        return;
    }
    // There is no finer arithmetic to measure float64 against. The twin shows how much this motion magnifies
    // a few last bits, and the errors of n steps add up as a random walk.
    const auto steps = static_cast<double>(main_.stepsTaken());
    roundOff_.fill((0x1p-50 * std::hypot(size_[0], size_[1]) + std::hypot(twinGap_[0], twinGap_[1])) *
                   (4 + 2 * std::sqrt(steps)));
}

double Judge::allowance(int role) const {
    const std::size_t part = role < VRole ? 0 : 1;
    // A whole run's times can be wrong in more ways than its twins try.
    return recording_.columns.at(role).slackOf(rowsDone_ - 1) + roundOff_.at(part) +
           1.05 * componentOf(digitGap_, role) + (pace_ == Pace::WholeRun ? 2.5 : 1.05) * timeGap_.at(part);
}

std::optional<Mismatch> Judge::mismatch(double margin) const {
    const std::size_t row = rowsDone_ - 1;
    std::optional<Mismatch> worst;
    for (const int role : recording_.stateRoles) {
        const double written = recording_.columns.at(role).values[row];
        const double expected = componentOf(state_, role);
        // Programs differ in how far they follow a runaway.
        const bool bothRanAway =
            !(std::abs(written) < 1e12) &&
            (main_.hasDiverged() || (!std::isfinite(written) && !isWithin(state_, 1e12)));
        const double excess = std::abs(written - expected) / allowance(role);
        if (!bothRanAway && !(excess <= margin)) {
            worst = {row, role, expected};
            margin = std::isnan(excess) ? margin : excess;
        }
    }
    return worst;
}

bool Judge::isUnpredictable() const {
    return twinGap_[0] > size_[0] * (simulation_.precision == Precision::Float32 ? 1e-2 : 1e-10);
}

bool Judge::hasLostSight() const {
    return roundOff_[0] > size_[0] * (simulation_.precision == Precision::Float32 ? 1e-5 : 1e-9);
}

Disagreement disagreementOf(const Simulation& simulation, const Recording& recording, Pace pace,
                            const IsCancelled& isCancelled, double margin) {
    Judge judge(simulation, recording, pace, isCancelled);
    Disagreement found;
    for (std::size_t row = 0; row < recording.rows() && found.count < Disagreement::enough; ++row) {
        judge.next();
        if (const std::optional<Mismatch> mismatch = judge.mismatch(margin);
            mismatch && (row > 0 || pace == Pace::WholeRun)) {
            found.first = found.first.value_or(*mismatch);
            ++found.count;
        }
    }
    found.hasLostSight = judge.hasLostSight();
    return found;
}

} // namespace driftlab
