#include "core/numerics/stability.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/scene/scene.h"

#include <numbers>

namespace driftlab {

QString Stability::warning(bool stepsVary) const {
    if (!grows()) {
        return {};
    }
    const QString effect = isAtLimit
                               ? Tr::tr("small swings grow steadily")
                               : Tr::tr("each step multiplies a small swing by %1").arg(factorText(growth));
    const QString cause =
        Tr::tr("At %1 steps a period (ωh = %2), %3.")
            .arg(readableText(2 * std::numbers::pi / omegaH, 3), readableText(omegaH, 3), effect);
    if (holdingSubsteps && stepsVary) {
        return cause + u' ' +
               Tr::tr("The longest steps need at least %1 substeps, and steps that vary may grow even then.")
                   .arg(*holdingSubsteps);
    }
    if (holdingSubsteps) {
        return cause + u' ' +
               (*holdingSubsteps == 1 ? Tr::tr("It would hold with 1 substep.")
                                      : Tr::tr("It would hold with %1 substeps.").arg(*holdingSubsteps));
    }
    return cause + u' ' +
           (growsAtAnyStep ? Tr::tr("No number of substeps would hold it.")
                           : Tr::tr("Holding it would take more than %1 substeps.").arg(maxSubsteps));
}

std::optional<Stability> measureStability(const CompiledMethod& method, std::span<const double> parameters,
                                          double omega, double frame, int substeps) {
    Q_ASSERT(frame > 0 && substeps > 0);
    MethodRunner runner(method, parameters);
    const auto at = [&](double h) {
        runner.configure(parameters, h);
        const std::optional<StepMatrix> matrix = matrixAtRest(runner);
        return Stability{.omegaH = omega * h,
                         .growth =
                             matrix ? matrix->spectralRadius() : std::numeric_limits<double>::quiet_NaN(),
                         .isAtLimit = matrix && matrix->shears(omega * h)};
    };
    const auto growthAt = [&](double h) { return at(h).growth; };

    Stability stability = at(frame / substeps);
    if (std::isnan(stability.growth)) {
        return std::nullopt;
    }
    if (!stability.grows()) {
        return stability;
    }
    // Damping wins at a small enough step, and makes the growth there truly less than 1.
    const bool decaysWhenFine =
        growthAt(1e-4 / omega) < 2 - neutralGrowth || growthAt(1e-7 / omega) < 1 - 1e-15;
    stability.growsAtAnyStep = !decaysWhenFine && growthAt(leastStabilityLimit / omega) > neutralGrowth;
    for (int count = 1; count <= maxSubsteps && !stability.growsAtAnyStep && !stability.holdingSubsteps;
         ++count) {
        if (const Stability finer = at(frame / count); !finer.grows() && !std::isnan(finer.growth)) {
            stability.holdingSubsteps = count;
        }
    }
    return stability;
}

QString factorText(double factor) {
    const double gap = std::abs(factor - 1);
    return readableText(factor,
                        gap > 1e-13 && gap < 1 ? 3 - static_cast<int>(std::floor(std::log10(gap))) : 3);
}

} // namespace driftlab
