#pragma once

#include "core/rule/interpreter.h"

#include <optional>

namespace driftlab {

/// A spectral radius up to this counts as no growth.
constexpr double neutralGrowth = 1 + 1e-12;

/// A rule that holds a spring only below this ωh has no limit to speak of: it grows at any step, too slowly
/// for round-off to tell.
constexpr double leastStabilityLimit = 0.01;

/// xx·x² + xv·x v + vv·v², summed over the dimensions.
struct QuadraticForm {
    double xx = 0;
    double xv = 0;
    double vv = 0;

    [[nodiscard]] double operator()(const State& s) const {
        return xx * glm::dot(s.x, s.x) + xv * glm::dot(s.x, s.v) + vv * glm::dot(s.v, s.v);
    }
};

/// One step of a linear rule: the new x is a x + b v, and the new v is c x + d v.
struct StepMatrix {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;

    /// The factor by which a step multiplies areas of the phase plane.
    [[nodiscard]] double determinant() const { return a * d - b * c; }
    /// Negative when the eigenvalues are complex, and the state circles the origin.
    [[nodiscard]] double discriminant() const { return (a - d) * (a - d) / 4 + b * c; }
    /// The factor by which, in the long run, a step multiplies the amplitude.
    [[nodiscard]] double spectralRadius() const;

    /// Whether the eigenvalues meet at 1 or −1, so that swings grow in proportion to the steps taken although
    /// the spectral radius is 1.
    [[nodiscard]] bool shears() const;

    /// The form that each step multiplies by exactly the determinant, scaled so that its v² term is v².
    /// Nothing unless its contours are ellipses.
    [[nodiscard]] std::optional<QuadraticForm> invariant() const;
};

/// What a step does to tiny swings about x = 0 in the first dimension; for a linear rule, to all swings.
/// Nothing if a body at rest there does not stay.
std::optional<StepMatrix> matrixAtRest(Interpreter<double>& rule);

/// The matrix of a rule that is linear in the state, ignores the time and treats all dimensions alike.
std::optional<StepMatrix> linearMatrix(const Program& step, std::span<const double> parameters, double h,
                                       int dimension);

} // namespace driftlab
