#pragma once

#include "core/compiler/force_features.h"
#include "core/compiler/interpreter.h"

namespace driftlab {

/// Keeps steps from passing over a feature of the force, as the program of ErrorControl does.
class FeatureGuard {
public:
    /// `end` is the latest time that a step reaches.
    FeatureGuard(const std::optional<Program>& clearShare, std::span<const double> parameters, double end)
        : parameters_(parameters),
          tinyStep_(crossingRoundOffs * std::numeric_limits<double>::epsilon() * end) {
        if (clearShare) {
            dimension_ = clearShare->dimension;
            clearShare_.emplace(*clearShare, parameters);
        }
    }

    /// The length to try in place of a step's, if that passes over a feature.
    std::optional<double> cut(const State& from, const State& to, double time, double h, bool isAccurate) {
        if (!clearShare_) {
            return std::nullopt;
        }
        StateVector ends = Layout::vectorOf(from, dimension_);
        ends.resize(2 * ends.size());
        std::ranges::copy(Layout::vectorOf(to, dimension_), ends.begin() + ends.size() / 2);
        clearShare_->configure(parameters_, h);
        clearShare_->run(ends, time);
        isCrossing_ = clearShare_->output(0) < 1;
        const double crossing = std::max(crossingStep_, tinyStep_);
        if (!isCrossing_ || h <= 1.5 * crossing) {
            return std::nullopt;
        }
        uncutStep_ = std::max(uncutStep_, h) * (isAccurate ? 1 : 0.2);
        return std::max(clearShare_->output(0) * h * shortOfFeature, crossing);
    }

    /// Whether the last step only crossed a switch. Its error is then round-off, though from rest it is all
    /// the motion.
    [[nodiscard]] bool isJump(double h) const { return isCrossing_ && h <= 1.5 * tinyStep_; }

    /// The step to try after one of `h`, where the error test would go on with `next`.
    double resume(double h, bool isAccepted, double next) {
        const double uncut = std::exchange(uncutStep_, 0);
        if (!isAccepted) {
            return next;
        }
        crossingStep_ = isCrossing_ ? 2 * h : crossingStep_ / 2;
        return std::max(next, uncut);
    }

private:
    std::optional<Interpreter<double>> clearShare_;
    std::span<const double> parameters_;
    int dimension_ = 0;
    double tinyStep_;
    double crossingStep_ = 0;
    double uncutStep_ = 0;
    bool isCrossing_ = false;
};

} // namespace driftlab
