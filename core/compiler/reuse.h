#pragma once

#include "core/compiler/program.h"
#include <optional>

namespace driftlab {

/// What a step works out from its starting state that the step before has already worked out from its final
/// state, by the same operations: Verlet's first force, when the force ignores velocity and time.
struct Reuse {
    struct Carry {
        Register target; ///< Needed in the next step,
        Register source; ///< where it equals this of the present one.
    };

    std::vector<bool> isFirstOnly; ///< By register: only the first step of a run has to compute it.
    std::vector<Carry> carries;
    std::vector<bool>
        isLastOnly; ///< No later step reads it, so only the last step of a run has to compute it.
};

/// For each register of a step without loops, the one that holds in this step what it will hold in the next,
/// if there is one. The next may have another length, unless it `keepsStep`.
std::vector<std::optional<Register>> successors(const Program& step, bool keepsStep);

Reuse findReuse(const Program& step);
/// For a program whose inputs may change between one run and the next.
inline Reuse noReuse(const Program& program) {
    const std::vector<bool> none(input::count + program.instructions.size());
    return {none, {}, none};
}

} // namespace driftlab
