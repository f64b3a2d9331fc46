#pragma once

#include "core/compiler/compiler.h"

namespace driftlab {

/// Lets a method without memory choose its own steps. The controller is itself a Program, so every device
/// runs it.
///
/// The program's `t` and `h` are the start and the length of a frame. Each run of it is one try at a step,
/// and it is repeated until its field `done` is 1. The method's own fields then hold the state at the end of
/// the frame, which a side step has reached from the last accepted state. In between they hold where the last
/// try landed.
class ErrorControl {
public:
    static constexpr int mostTries = 1'000'000; ///< In a frame.

    /// After one of these, the next run of the program gives NaN.
    enum class Trouble : std::uint8_t { None, Stalled, TooManySteps };

    struct Progress {
        StateVector accepted;
        double time = 0; ///< Of that state.
        double step = 0; ///< The next to try. At the end of a frame, it has passed its own error test.
        double steps = 0;
        double rejected = 0;
        double extraForces = 0; ///< Of Newton's further rounds.
        double frames = 0;      ///< That have ended.
        Trouble trouble = Trouble::None;

        [[nodiscard]] double tries() const { return steps + rejected; }
    };

    /// The order of the error is measured near `start`.
    ErrorControl(const CompiledMethod& method, const Dynamics& dynamics, std::span<const double> parameters,
                 const State& start);

    /// It has no program to start it, since `start` has to try steps.
    [[nodiscard]] const Step& step() const { return step_; }
    /// The step with a program that starts it from any motion, at the start of any frame. The first step and
    /// the sizes are taken from a state that `start` has given for a motion nearby.
    [[nodiscard]] Step startingLike(const StateVector& started) const;
    /// 1 with the rule's own estimate, and 3 with step doubling.
    [[nodiscard]] int stepsInTry() const { return doubles_ ? 3 : 1; }

    /// Whether a try begins with the force that the last step ended with.
    [[nodiscard]] bool reusesForce() const { return reusesForce_; }

    /// `frame` is the length of one.
    template <typename Real>
    [[nodiscard]] StateVector start(const State& state, double tolerance, double frame) const;
    [[nodiscard]] Progress progressIn(const StateVector& state) const;

private:
    [[nodiscard]] double firstStep(const StateVector& y, double tolerance) const;
    /// The largest size of each group, among the slots of a whole motion.
    [[nodiscard]] std::vector<double> largestSizes(const StateVector& motion) const;

    std::vector<double> parameters_;
    std::vector<int> slots_;
    std::vector<std::vector<int>> groups_; ///< Slots that share a unit: x and v, or each variable by itself.
    int motionSize_;
    Program slope_;
    bool doubles_;
    int order_ = 2; ///< The power of h with which a step's error falls.
    Program start_;
    bool reusesForce_ = false;
    Step step_;
};

} // namespace driftlab
