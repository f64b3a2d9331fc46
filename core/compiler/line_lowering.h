#pragma once

#include "core/compiler/lowering.h"

namespace driftlab {

/// Lowers lines one after another. Both branches of an `if` are computed, and each name is then selected from
/// them.
class LineLowering {
public:
    LineLowering(Lowering& lowering, Scope first) : scope(std::move(first)), lowering_(lowering) {}

    /// Ends the branches that the line is not in, so that `scope` is what it sees.
    void enter(const Statement& line);
    /// After `enter`.
    void execute(const Statement& line);
    /// Ends every branch.
    void finish() { close(0); }

    /// For constant inputs: whether the conditions lead to the line that was entered.
    [[nodiscard]] bool isReached(const std::function<double(Register)>& valueOf) const;

    Scope scope;

private:
    struct Branch {
        std::optional<Register> condition; ///< None for a plain `else`.
        SourceSpan span;
        std::optional<Scope> end; ///< None while it is being lowered.
    };
    struct Chain {
        Scope before;
        std::vector<Branch> branches;
    };

    void close(std::size_t depth);

    Lowering& lowering_;
    std::vector<Chain> open_;
};

} // namespace driftlab
