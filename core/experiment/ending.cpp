#include "core/experiment/ending.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/newton.h"
#include "core/numerics/eigenvalues.h"

namespace driftlab {
QString causeOfShortSteps(const Pane& pane, const Dynamics& dynamics, std::span<const double> parameters,
                          const ErrorControl::Progress& progress) {
    double decay = 0;
    for (const Eigenvalue value :
         eigenvaluesAt(dynamics, parameters, dynamics.layout.motionOf(progress.accepted), progress.time)) {
        decay = std::max(decay, -value.real());
    }
    // Explicit methods hold a decay only up to an hλ of about −2 or −3.
    if (!pane.compiled.solves && decay * progress.step > 0.5) {
        return Tr::tr("The problem is stiff: a decay with λ = %1 holds an explicit step to about %2, "
                      "whatever the tolerance. Use an implicit method.")
            .arg(readableText(-decay, 2), readableText(progress.step, 2));
    }
    return Tr::tr("The tolerance holds the step to about %1. Loosen it, shorten the frame, or use a method "
                  "of higher order.")
        .arg(readableText(progress.step, 2));
}

QString endingId(Ending ending) {
    return QStringList{"ok", "unsolved", "stalled", "too-many-steps", "diverged"}.at(
        static_cast<int>(ending));
}

Ending endingOf(const Pane& pane, std::span<const double> parameters, const StateVector& last, double time,
                double h, Precision precision) {
    if (pane.control) {
        constexpr std::array endings{Ending::Diverged, Ending::Stalled, Ending::TooManySteps};
        return endings.at(static_cast<std::size_t>(pane.control->progressIn(last).trouble));
    }
    if (!pane.compiled.solves || pane.step.advance.coupling) {
        return pane.compiled.solves ? Ending::Unsolved : Ending::Diverged;
    }
    StateVector checked = Interpreter<double>(pane.compiled.checkedStep, parameters, h).step(last, time);
    const bool hasFailed = checked[pane.compiled.checkedLayout().slotOf(field::failed)] != 0;
    checked.resize(pane.compiled.layout.size());
    return hasFailed || isWithin(checked, divergenceLimit(precision)) ? Ending::Unsolved : Ending::Diverged;
}

QString explainEnding(Ending ending, const Pane& pane, const Dynamics& dynamics,
                      std::span<const double> parameters, const StateVector& last) {
    if (ending == Ending::Unsolved) {
        return Tr::tr("Newton's method found no solution of the step's equation in %1 rounds. A shorter step "
                      "may have one, or a better first guess, set on an earlier line, may find it.")
            .arg(dynamics.coupling ? maxCoupledRounds : maxNewtonRounds);
    }
    if (ending != Ending::Stalled && ending != Ending::TooManySteps) {
        return {};
    }
    const ErrorControl::Progress progress = pane.control->progressIn(last);
    const QString time = readableText(progress.time, 6);
    if (ending == Ending::Stalled) {
        return Tr::tr("The step shrank to nothing at t = %1. Either the motion has a singularity there, such "
                      "as a collision or a jump in the force, or the tolerance asks for more digits than the "
                      "precision has.")
            .arg(time);
    }
    return Tr::tr("At t = %1, one frame took more than the limit of %2 steps.")
               .arg(time, countText(ErrorControl::mostTries)) +
           u' ' + causeOfShortSteps(pane, dynamics, parameters, progress);
}

} // namespace driftlab
