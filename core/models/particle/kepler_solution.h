#pragma once

#include "core/reference/solution.h"

namespace driftlab {

/// Motion round a point mass by Kepler's equation in the universal anomaly χ, for which dχ/dt = √gm/r.
/// The one form covers ellipse, parabola, hyperbola and the straight fall.
class KeplerSolution : public Solution {
public:
    KeplerSolution(const State& initial, double gm);

    [[nodiscard]] std::optional<State> at(double time) const override;
    [[nodiscard]] std::optional<State> flow(const State& from, double time, double duration) const override;
    /// The amplitude is the semi-major axis, and the phase is the angle round the star.
    [[nodiscard]] Deviation compare(const State& state, const State& truth) const override;
    [[nodiscard]] bool conservesEnergy() const override { return true; }
    [[nodiscard]] double period() const override;
    [[nodiscard]] std::vector<State> outline() const override;
    [[nodiscard]] QString warning(double frame, int substeps) const override;

private:
    struct Point {
        double time;
        double radius;
        State state;
    };

    [[nodiscard]] Point atAnomaly(double chi) const;
    [[nodiscard]] double anomalyAt(double time) const;
    [[nodiscard]] double fullTurn() const;
    [[nodiscard]] std::optional<double> anomalyOfNextPass() const;

    [[nodiscard]] Vector eccentricityOf(const State& state) const;

    double gm_;
    double rootGm_;
    double radius_;   ///< At the start.
    double sigma_;    ///< x·v/√gm at the start.
    double alpha_;    ///< 1/a; positive when bound.
    double momentum_; ///< |x × v|
    std::optional<double> collisionTime_;
};

} // namespace driftlab
