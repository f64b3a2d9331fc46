#pragma once

#include "core/code/code_tree.h"

namespace driftlab {

/// The part of some code that takes one step, and what surrounds it. The tree must outlive it.
struct FoundStep {
    const CodeLine* head = nullptr; ///< Its function or loop; null if the whole text is the step.
    std::span<const CodeLine> body;
    std::vector<const CodeLine*> setup; ///< The assignments that come before it.
    std::map<QString, const CodeLine*> functions;
};

/// Takes the function or loop that does the most to move something.
FoundStep findStep(const CodeTree& tree);

/// Whether a loop goes over bodies or axes, each of which takes the same step, and not over time.
bool isLoopOverBodies(const CodeLine& loop);

/// Calls `visit` on every node of these lines, and of those within them.
void visitCode(std::span<const CodeLine> lines, const std::function<void(const CodeNode&)>& visit);

/// The words of a path such as `this.p[i].vel`, with dots between them and without `this` or any index. Empty
/// for anything else.
QString pathOf(const CodeNode& node);

} // namespace driftlab
