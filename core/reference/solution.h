#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

#include "core/base/numbers.h"
#include "core/numerics/step_matrix.h"
#include <limits>
#include <memory>

namespace driftlab {

/// How a state differs from the true one, in the terms that suit a system. NaN where it has no such term.
struct Deviation {
    double amplitude = notANumber; ///< As a fraction of the amplitude at the start.
    double phase = notANumber;     ///< Radians ahead, give or take whole turns.
    double angularMomentum = notANumber;
    double precession = notANumber; ///< Radians that the long axis has turned, give or take whole turns.
};

/// What a true motion that is computed in steps carries along, to know how wrong it may be.
struct ErrorEstimate {
    State twin;      ///< The same motion, computed less accurately.
    double size = 0; ///< The largest that the state has been.
    bool isTooLarge = false;
};

/// The true motion from a scene's start, against which the panes are measured.
class Solution {
public:
    explicit Solution(const State& initial) : initial_(initial) {}
    Solution(const Solution&) = delete;
    Solution& operator=(const Solution&) = delete;
    virtual ~Solution() = default;

    /// Where any state at `time` truly is after `duration`. Nothing if the motion ends first, as in a
    /// collision.
    [[nodiscard]] virtual std::optional<State> flow(const State& from, double time,
                                                    double duration) const = 0;

    [[nodiscard]] virtual std::optional<State> at(double time) const { return flow(initial_, 0, time); }

    /// Brings an estimate up to `state`, which `flow` reached from `time` after `duration`.
    virtual void trackError(ErrorEstimate& estimate, const State& state, double time, double duration) const;

    /// Whether it is a closed form. If not, it is cheaper to `flow` on from a recent state than to ask `at`.
    [[nodiscard]] virtual bool isExact() const { return true; }
    /// If not, it ends at the start, and only an energy that is conserved is left of it.
    [[nodiscard]] virtual bool isKnown() const { return true; }
    [[nodiscard]] virtual bool conservesEnergy() const = 0;

    /// One period, or for motion that has none, a time in which it changes as much.
    [[nodiscard]] virtual double period() const = 0;

    /// The time by which a motion that does not swing has all but come to rest, if it does.
    [[nodiscard]] virtual std::optional<double> settlingTime() const { return std::nullopt; }
    /// ω of small swings about x = 0, if the body can rest there.
    [[nodiscard]] virtual std::optional<double> restFrequency() const { return std::nullopt; }

    /// The energy, if it is quadratic in the state.
    [[nodiscard]] virtual std::optional<QuadraticForm> energyForm() const { return std::nullopt; }
    /// States along the part of the path that a pane should have in view.
    [[nodiscard]] virtual std::vector<State> outline() const;

    /// States close together along the first `duration` of the motion, found with little work and to a few
    /// digits. If the motion ends before that, they stop well short of its end.
    [[nodiscard]] virtual std::vector<State> sketch(double /*duration*/) const { return outline(); }

    [[nodiscard]] virtual Deviation compare(const State& state, const State& truth) const;

    /// Why a step of this length cannot follow the motion, or empty.
    [[nodiscard]] virtual QString warning(double frame, int substeps) const;

protected:
    static constexpr int outlinePoints = 256;

    [[nodiscard]] const State& initial() const { return initial_; }

private:
    State initial_;
};

/// The angle from `truth` on to `state`, where the points (x, −v/ω) circle the origin.
double phaseLead(const State& state, const State& truth, double omega);

} // namespace driftlab
