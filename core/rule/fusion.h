#pragma once

#include "core/rule/compiler.h"
#include "core/rule/program.h"

#include <span>

namespace driftlab {

/// The same arithmetic in fewer operations, which round differently: terms with a parameter that is 0 go,
/// factors that no step changes are gathered, divisions become products, and products join their sums.
/// A step still adds small changes to the state, so its round-off is of the same kind as before.
/// The result depends on the parameters only through which of them are 0.
Program fuse(const Program& program, std::span<const double> parameters);
inline CompiledMethod fuse(CompiledMethod method, std::span<const double> parameters) {
    method.step = fuse(method.step, parameters);
    return method;
}

/// What a step works out from its starting state that the step before has already worked out from its final
/// state, by the same operations: Verlet's first force, when the force ignores velocity and time.
struct Reuse {
    struct Carry {
        Register target; ///< Needed in the next step,
        Register source; ///< where it equals this of the present one.
    };

    std::vector<bool> isFirstOnly; ///< By register: only the first step of a run has to compute it.
    std::vector<Carry> carries;
};

Reuse findReuse(const Program& step);
/// For a program whose inputs may change between one run and the next.
inline Reuse noReuse(const Program& program) {
    return {std::vector<bool>(input::count + program.instructions.size())};
}

} // namespace driftlab
