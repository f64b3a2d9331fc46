#pragma once

#include "core/compiler/compiler.h"

#include <complex>

namespace driftlab {

using Eigenvalue = std::complex<double>;

/// Those of the slope's Jacobian at a state: the rates λ at which small departures from it grow and turn.
/// None for interacting bodies, which have too many.
std::vector<Eigenvalue> eigenvaluesAt(const Dynamics& dynamics, std::span<const double> parameters,
                                      const State& state, double time);

/// A rule on the test equation y′ = λy. It runs on the spring whose eigenvalues are λ and its conjugate,
/// which is the same for a rule in `y`, and gives a meaning to a rule in x and v too.
class TestEquation {
public:
    /// Throws RuleError if the rule cannot run there.
    explicit TestEquation(const Rule& rule);

    /// The factor by which a step multiplies y in the long run. It is infinite where the step has no
    /// solution.
    [[nodiscard]] double growthAt(Eigenvalue hLambda) const;

private:
    CompiledMethod method_;
};

/// Says that a step makes the fastest decay at a state grow instead, and what would stop that. Empty if it
/// does not.
QString stiffnessWarning(const Rule& rule, std::span<const Eigenvalue> eigenvalues, double frame,
                         int substeps);

/// "−5", "−0.1 ± 2i"
QString eigenvalueText(Eigenvalue value);

} // namespace driftlab
