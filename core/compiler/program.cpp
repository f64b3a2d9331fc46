#include "core/compiler/program.h"

#include <tuple>

namespace driftlab {

// Programs and terms hold one another, and Clang 16 crashes if both comparisons are defaulted.
bool Program::operator==(const Program& other) const {
    const auto parts = [](const Program& program) {
        const auto& [code, invariants, results, axes, model, gathers, shared] = program;
        return std::tie(code, invariants, results, axes, model, gathers, shared);
    };
    return parts(*this) == parts(other);
}

} // namespace driftlab
