#include "core/numerics/eigenvalues.h"

#include "core/base/eigenpairs.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/numerics/step_matrix.h"
#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

std::vector<Eigenvalue> eigenvaluesAt(const Dynamics& dynamics, std::span<const double> parameters,
                                      const State& state, double time) {
    if (dynamics.coupling) {
        return {};
    }
    const Program jacobian = compileSlope(dynamics, SlopeOutput::Jacobian);
    const StateVector entries =
        Interpreter<double>(jacobian, parameters).step(Layout::vectorOf(state, dynamics.dimension), time);
    std::vector<Eigenvalue> values;
    for (const Eigenpair& pair :
         eigenpairs({entries.begin(), entries.end()}, static_cast<int>(dynamics.layout.slotsOfY().size()))) {
        values.push_back(pair.value);
    }
    return values;
}

TestEquation::TestEquation(const Rule& rule) : method_(compileRule(rule, systemById("spring").dynamics(1))) {}

double TestEquation::growthAt(Eigenvalue hLambda) const {
    if (hLambda == 0.0) {
        return 1;
    }
    const double size = std::abs(hLambda);
    MethodRunner runner(
        method_,
        systemById("spring").valuesOf({{"k", 1}, {"mass", 1}, {"damping", -2 * hLambda.real() / size}}),
        size);
    const std::optional<StepMatrix> matrix = matrixAtRest(runner);
    return matrix ? matrix->spectralRadius() : std::numeric_limits<double>::infinity();
}

QString stiffnessWarning(const Rule& rule, std::span<const Eigenvalue> eigenvalues, double frame,
                         int substeps) {
    const auto fastest =
        std::ranges::min_element(eigenvalues, {}, [](Eigenvalue value) { return value.real(); });
    if (fastest == eigenvalues.end() || fastest->real() * frame / substeps > -0.1) {
        return {};
    }
    try {
        const TestEquation test(rule);
        const auto growthWith = [&](int count) { return test.growthAt(*fastest * (frame / count)); };
        if (!(growthWith(substeps) > 1.001 && std::isfinite(growthWith(substeps)))) {
            return {};
        }
        int holding = substeps;
        while (holding <= maxSubsteps && growthWith(holding) > 1 - 1e-7) {
            ++holding;
        }
        return Tr::tr("The step is too long for the fastest decay (hλ = %1): each step multiplies it by %2.")
                   .arg(eigenvalueText(*fastest * (frame / substeps)),
                        readableText(growthWith(substeps), 3)) +
               u' ' +
               (holding <= maxSubsteps
                    ? Tr::tr("It would hold with %1 substeps.").arg(holding)
                    : Tr::tr("Holding it would take more than %1 substeps.").arg(maxSubsteps));
    } catch (const RuleError&) {
        return {};
    }
}

QString eigenvalueText(Eigenvalue value) {
    const double noise = 1e-7 * std::abs(value);
    const QString real = readableText(std::abs(value.real()) > noise ? value.real() : 0, 3);
    if (std::abs(value.imag()) <= noise) {
        return real;
    }
    return (std::abs(value.real()) > noise ? real + " ± " : QStringLiteral("±")) +
           readableText(std::abs(value.imag()), 3) + u'i';
}

} // namespace driftlab
