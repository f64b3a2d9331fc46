#pragma once

#include "core/compiler/compiler.h"
#include "core/compiler/symbol.h"

namespace driftlab {

/// Writes one try at a step into a program: the step, and its error in each component of y.
struct StepTrial {
    struct Result {
        Symbols state;
        Symbol hasFailed;
        Symbol extraForces;
        Symbol intrusion;
        Symbols error;
    };

    const CompiledMethod& method;
    const std::vector<int>& places; ///< The slot of each component of y.
    bool doubles;
    double gain = 1; ///< From the difference that doubling finds, to the error.

    Result take(ProgramBuilder& builder, const Symbols& from, const Symbol& t, const Symbol& h) const;

    /// The mean square of each error over the tolerance, and over its slot's unit plus its component's size.
    [[nodiscard]] Symbol meanSquare(const Symbols& from, const Result& result, const Symbols& units,
                                    const Symbol& tolerance) const;

    /// The power of h with which the error falls near a start.
    [[nodiscard]] int measureOrder(std::span<const double> parameters, StateVector start) const;
};

} // namespace driftlab
