#include "core/compiler/line_lowering.h"

#include <algorithm>
#include <utility>

namespace driftlab {

void LineLowering::enter(const Statement& line) {
    const bool isElse = line.kind == Statement::Kind::Else;
    close(line.depth + (isElse ? 1 : 0));
    if (isElse) {
        open_.back().branches.back().end = std::exchange(scope, open_.back().before);
    }
}

void LineLowering::execute(const Statement& line) {
    if (line.kind == Statement::Kind::Assignment) {
        lowering_.assign(line, scope);
    } else if (line.kind == Statement::Kind::If || line.kind == Statement::Kind::Else) {
        if (line.kind == Statement::Kind::If) {
            open_.push_back({scope});
        }
        open_.back().branches.push_back(
            {line.values.empty() ? std::nullopt : std::optional(lowering_.lowerScalar(line.values[0], scope)),
             line.span});
    }
}

// A name that only some branches set is dropped.
void LineLowering::close(std::size_t depth) {
    for (; open_.size() > depth; open_.pop_back()) {
        auto& [before, branches] = open_.back();
        branches.back().end = std::exchange(scope, before);
        std::ranges::reverse(branches);
        for (const Branch& branch : branches) {
            const Scope otherwise = std::exchange(scope, *branch.end);
            if (branch.condition) {
                std::erase_if(scope, [&](const auto& entry) { return !otherwise.contains(entry.first); });
                for (auto& [name, value] : scope) {
                    value = lowering_.select(branch.span, *branch.condition, value, otherwise.at(name));
                }
            }
        }
    }
}

bool LineLowering::isReached(const std::function<double(Register)>& valueOf) const {
    return std::ranges::all_of(open_, [&](const Chain& chain) {
        return std::ranges::all_of(chain.branches, [&](const Branch& branch) {
            const bool holds = !branch.condition || valueOf(*branch.condition) != 0;
            return holds != branch.end.has_value();
        });
    });
}

} // namespace driftlab
