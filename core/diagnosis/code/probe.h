#pragma once

#include "core/diagnosis/code/motion.h"

#include <cmath>

namespace driftlab::code {

using Numbers = std::vector<double>;

inline constexpr double oddTime = 0.83;
inline constexpr int comparedSteps = 3;
inline constexpr int startSample = 4;    ///< The probe that starts where the code does.
inline constexpr int longestHistory = 5; ///< In steps.
/// Of the distance moved. It allows for weights that are written to seven digits.
inline constexpr double probeTolerance = 3e-7;

/// A state with nothing special about it, and a step that is long enough to tell methods apart.
struct Probe {
    Numbers state;
    double h = 0;
    double timeScale = 1;

    [[nodiscard]] double distance(const Motion& motion, const Numbers& a, const Numbers& b) const {
        double sum = 0;
        for (std::size_t i = 0; i < (motion.keepsPosition ? motion.axes : a.size()); ++i) {
            sum = std::hypot(sum, (a[i] - b[i]) * (motion.axes > 0 && i >= motion.axes ? timeScale : 1));
        }
        return sum;
    }
};

/// A single number goes with every element of the other.
Numbers combined(const Numbers& a, const Numbers& b, const std::function<double(double, double)>& apply);

double lengthOf(const Numbers& numbers);

Numbers joinedNumbers(Numbers first, const Numbers& second);

QHash<Term, double> valuesAt(const Motion& motion, const Numbers& state, double t, double h);

Numbers forceAt(const Motion& motion, const Numbers& state, double t);

/// With the memory as a step before would have left it.
QHash<Term, double> settledAt(const Motion& motion, const Numbers& state, double t, double h);

/// The state some time later or earlier, by so many steps of RK4.
Numbers rk4After(const Motion& motion, Numbers state, double t, double time, int steps);

/// With the earlier values that a multistep method keeps, as the true motion would have left them. The code's
/// clock is `late` steps behind.
QHash<Term, double> withHistory(const Motion& motion, const Numbers& state, double t, double h, int late);

/// What drifts by itself, such as a wind or a burning mass, is held as it starts.
Numbers stepsFrom(const Motion& motion, QHash<Term, double> values, Numbers state, double t, double h,
                  int steps, std::array<Numbers, 2>* seen = nullptr);

Numbers codeSteps(const Motion& motion, const Numbers& state, double t, double h, int steps,
                  std::array<Numbers, 2>* seen = nullptr);

/// By what part of itself the force changes in the steps that are compared.
double forceChangeIn(const Motion& motion, const Probe& probe, double h);

Probe probeOf(const Motion& motion, int sample);

} // namespace driftlab::code
