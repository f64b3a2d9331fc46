#include "core/diagnosis/code/motion_parts.h"

#include <cmath>

namespace driftlab::code {

TermList cutsIn(const Turn& turn, Terms& terms, Term h, Term step) {
    TermList nexts;
    TermList clocks{h};
    TermList added;
    const std::function<void(Term)> follow = [&](Term term) {
        added.push_back(term);
        if ((term->is(Op::Add) || term->is(Op::Subtract) || term->is(Op::Whole) || term->is(Op::Choice)) &&
            added.size() < 1000) {
            std::for_each(term->operands.begin() + (term->is(Op::Choice) ? 1 : 0), term->operands.end(),
                          std::cref(follow));
        }
    };
    for (const Turn::Variable& variable : turn.variables) {
        follow(nexts.emplace_back(variable.next));
        if (std::ranges::all_of(variablesIn(terms.subtract(variable.next, variable.symbol)),
                                [&](Term other) { return other == h; })) {
            clocks.push_back(variable.symbol);
        }
    }
    const TermList inStep = step != nullptr ? nodesOf({step}, true) : TermList();
    nexts.insert(nexts.end(), inStep.begin(), inStep.end());
    TermList cuts = nodesOf(nexts, true);
    // One that only a condition sees, such as a test against the floor, does not move the body.
    Substitution unasked(terms, [&](Term term) {
        return term->is(Op::Choice)
                   ? terms.call("max", {unasked(term->operands[1]), unasked(term->operands[2])})
                   : nullptr;
    });
    std::ranges::transform(nexts, nexts.begin(), std::ref(unasked));
    const TermList used = nodesOf(nexts, true);
    std::erase_if(cuts, [&](Term node) {
        if (!node->is(Op::Whole) || std::ranges::none_of(used, [&](Term other) {
                return other->is(Op::Whole) && other->place == node->place;
            })) {
            return true;
        }
        const Term inner = node->operands[0];
        const bool isCast = node->detail == TermNode::ByCast;
        if (inner->value) {
            return isCast ||
                   std::abs(node->value.value_or(0) - *inner->value) <= 0.02 * std::abs(*inner->value);
        }
        const bool isOfMotion =
            std::ranges::any_of(variablesIn(inner), [&](Term other) { return !contains(clocks, other); });
        return !(inner->varies && contains(added, node)) &&
               (isCast || (!isOfMotion && !contains(inStep, node) &&
                           (!inner->varies || node->detail == TermNode::ByDivision)));
    });
    return cuts;
}

} // namespace driftlab::code
