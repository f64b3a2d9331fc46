#pragma once

#include "core/diagnosis/homework/candidate.h"
#include "core/diagnosis/homework/fit.h"
#include "core/diagnosis/homework/impact.h"
#include "core/diagnosis/homework/kinematics.h"
#include "core/diagnosis/homework/motion.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// A system that may have given a table: the scene's, or a form of a Motion.
struct CandidateSystem {
    QString id;
    const Motion::Form* form = nullptr; ///< Null for a scene that was given.
    Scene scene;
    StateShape shape;
    Dynamics dynamics;
    std::vector<double> parameters;
    std::vector<Unknown> constants; ///< The parameters that may be fitted.
    std::vector<Candidate> candidates;
    std::optional<Candidate> accurate; ///< It stands for the true motion.
    double misfit = 0;                 ///< How much of the path's bend its force leaves unexplained.

    /// With a bounce, the last two parameters are `floor` and `bounce`, which the scene does not have.
    const Motion::Bounce* bounce = nullptr;
    Impact impact;
    QString aroundStep; ///< The lines of a bounce that does not just end the step, with `STEP` among them.

    [[nodiscard]] bool isGiven() const { return form == nullptr; }
    [[nodiscard]] bool isSmooth() const { return bounce == nullptr && driftlab::isSmooth(dynamics); }
};

/// What a table's columns have to be for a scene, or for none.
StateShape shapeOf(const Experiment* experiment);

CandidateSystem systemOf(const Experiment& experiment);

/// The known motions whose force bends the path about as the rows do. `unit` is that of the rows' clock.
std::vector<CandidateSystem> likelySystems(const Recording& recording, const Kinematics& kinematics,
                                           double unit, const std::optional<Impact>& impact);

} // namespace driftlab
