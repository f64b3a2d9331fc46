#pragma once

#include "core/numerics/step_matrix.h"

#include <QString>

namespace driftlab {

/// Whether a pane's step makes small swings grow, and what would stop that.
struct Stability {
    double omegaH = 0;
    double growth = 1; ///< Of the amplitude, in each step.
    std::optional<int>
        holdingSubsteps; ///< When it grows: the fewest that hold it, if any that are allowed do.
    bool growsAtAnyStep = false;
    bool isAtLimit = false; ///< Swings grow by a fixed amount each step, not by a factor.

    [[nodiscard]] bool grows() const { return growth > neutralGrowth || isAtLimit; }

    /// Slow growth that no step would cure is the method's nature, which the charts show, and not a fault in
    /// the scene.
    [[nodiscard]] bool isAlarming() const { return grows() && (!growsAtAnyStep || growth > 1.05); }

    /// In physical terms; empty when it does not grow. Steps that vary can feed a swing that each of them
    /// alone would hold, so nothing is promised of them.
    [[nodiscard]] QString warning(bool stepsVary) const;
};

/// For a system that swings about x = 0 at `omega`. Nothing if the rule does not leave a body at rest there.
std::optional<Stability> measureStability(const CompiledMethod& method, std::span<const double> parameters,
                                          double omega, double frame, int substeps);

/// A factor with enough digits to tell it from 1: "1.005", "0.9999998".
QString factorText(double factor);

} // namespace driftlab
