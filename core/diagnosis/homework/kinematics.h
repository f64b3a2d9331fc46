#pragma once

#include "core/compiler/dynamics.h"
#include "core/compiler/program.h"
#include "core/diagnosis/tables/recording.h"

namespace driftlab {

/// Velocities and accelerations from differences between rows. They are rough, and only start a fit.
class Kinematics {
public:
    /// `times` has one for each row that is to be used, in any unit.
    Kinematics(const Recording& recording, const std::vector<double>& times, int dimension);

    /// The true time in one unit of `times`, from the velocities that were written; or NaN.
    [[nodiscard]] double unitByVelocity() const;
    /// The true time in one unit of `times`, from how a known force bends the path; or NaN.
    [[nodiscard]] double unitByForce(const Dynamics& dynamics, std::span<const double> parameters) const;

    /// The first row, with a velocity estimated where none was written.
    [[nodiscard]] State start(double unit) const;
    [[nodiscard]] State mean(double unit) const;
    /// How large positions and velocities get. Never 0.
    [[nodiscard]] std::pair<double, double> sizes(double unit) const;

    /// How much each parameter has to change to matter as much as the whole force. Only for a single body.
    [[nodiscard]] std::vector<double> scalesOf(const Dynamics& dynamics, std::vector<double> parameters,
                                               double unit) const;
    /// Fits some parameters to the accelerations, and returns the fraction of those that is left over.
    double fitForce(const Dynamics& dynamics, std::vector<double>& parameters, const std::vector<int>& fitted,
                    double unit) const;

private:
    struct Point {
        Vector x{0};
        Vector rate{0};      ///< Of x, by differences.
        Vector curvature{0}; ///< The rate of that.
        Vector v{0};         ///< As written; NaN where it was not.
    };

    [[nodiscard]] static State stateAt(const Point& point, double unit);
    /// The components of the force's acceleration at each point, less the path's.
    [[nodiscard]] std::vector<double> missesOf(const Program& force, std::span<const double> parameters,
                                               double unit) const;
    [[nodiscard]] double accelerationNorm(double unit) const;

    Point first_;
    std::vector<Point> points_;
};

} // namespace driftlab
