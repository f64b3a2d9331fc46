#include "core/diagnosis/code/turn_variables.h"

namespace driftlab::code {

void TurnVariables::substitute(Substitution substitution) {
    written.substitute(substitution);
    smooth.substitute(substitution);
    std::ranges::transform(jumps, jumps.begin(), std::ref(substitution));
}

void TurnVariables::sortVariables() {
    known.resize(smooth.variables.size());
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t i = 0; i < count(); ++i) {
            const Term next = written.variables[i].next;
            if (!is(i, Sort::Unknown) &&
                (next->isUnknown || std::ranges::any_of(nodesOf({next}), [&](Term part) {
                     return part->is(Op::Variable) && is(indexOf(part), Sort::Unknown);
                 }))) {
                known[i].sort = Sort::Unknown;
                grew = true;
            }
        }
    }
}

/// Whether a term reads a variable, or its value of the step before.
bool TurnVariables::continues(Term term, std::size_t i) const {
    return std::ranges::any_of(variablesIn(term), [&](Term each) {
        return each == symbol(i) ||
               (indexOf(each) < count() && smooth.variables[indexOf(each)].next == symbol(i));
    });
}

void TurnVariables::findMoving() {
    for (std::size_t i = 0; i < count(); ++i) {
        const Term next = smooth.variables[i].next;
        if (!is(i, Sort::Unknown) && contains(variablesIn(next), symbol(i)) &&
            continues(expansion.leading(next).term(terms_), i) &&
            (writtenStep != nullptr || roleOf(name(i)) != NameRole::Kind::Acceleration ||
             !expansion.coefficient(next, 0).coefficientOf(symbol(i), 1).isZero())) {
            known[i].sort = Sort::Moving;
        }
    }
    for (std::size_t i = 0; i < count(); ++i) {
        const std::size_t later = is(i, Sort::Memory) ? indexOf(smooth.variables[i].next) : count();
        if (is(later, Sort::Moving) && known[later].velocity == nullptr &&
            Evaluation()(expansion.coefficient(smooth.variables[later].next, 0)
                             .coefficientOf(symbol(i), 1)
                             .term(terms_)) < 0) {
            known[later].velocity = terms_.variable(name(later) + u'\'');
            known[i] = {Sort::Earlier,
                        terms_.subtract(symbol(later), terms_.multiply(known[later].velocity, h))};
            settled_[symbol(i)] = known[i].settled;
        }
    }
}

void TurnVariables::settleMemory() {
    findMoving();
    // A time that is worked out from a count, as in `t = i*h`, is what the count before gave.
    QHash<Term, Term> counted;
    for (const Turn::Variable& variable : smooth.variables) {
        if (terms_.subtract(variable.next, variable.symbol)->isNumber(1)) {
            counted[variable.symbol] = terms_.subtract(variable.symbol, terms_.number(1));
        }
    }
    const auto isCounted = [&](Term next) {
        const TermList read = variablesIn(next);
        return read.size() == 2 && contains(read, h) && counted.contains(read[read[0] == h ? 1 : 0]);
    };
    for (int round = 0; round < 3; ++round) {
        Substitution earlier(terms_, settled_);
        for (std::size_t i = 0; i < count(); ++i) {
            if (is(i, Sort::Memory) && isRead(i)) {
                const Term next = smooth.variables[i].next;
                settled_[symbol(i)] = known[i].settled = isCounted(next)
                                                             ? Substitution(terms_, counted)(next)
                                                             : expansion.leading(earlier(next)).term(terms_);
            }
        }
    }
}

bool TurnVariables::isRead(std::size_t i) {
    if (read_.empty()) {
        read_ = nodesOf(written.nexts());
    }
    return contains(read_, symbol(i));
}

std::set<std::size_t> TurnVariables::closureOf(std::set<std::size_t> members) {
    for (std::vector queue(members.begin(), members.end()); !queue.empty();) {
        const std::size_t member = queue.back();
        queue.pop_back();
        for (const Term part : nodesOf({written.variables[member].next})) {
            if (const std::size_t i = part->is(Op::Variable) ? indexOf(part) : count();
                i < count() && members.insert(i).second) {
                queue.push_back(i);
            }
        }
    }
    return members;
}

bool TurnVariables::isPaired(Term term) const {
    return std::ranges::any_of(
        pairs, [&](const Pair& pair) { return pair.velocity == term || symbol(pair.position) == term; });
}

std::optional<Polynomial> TurnVariables::tickOf(std::size_t i) {
    if (!is(i, Sort::Moving) || isPaired(symbol(i))) {
        return std::nullopt;
    }
    const Polynomial tick = order(i, 0) + order(i, 1) * Polynomial(h) - Polynomial(symbol(i));
    const bool isFixed =
        std::ranges::all_of(tick.factors(), [&](Term factor) { return factor == h || !factor->varies; });
    const bool isClock = tick == Polynomial(h) || tick.number() == 1 || name(i).endsWith("[#]") ||
                         roleOf(name(i)) == NameRole::Kind::Time ||
                         (tick.term(terms_)->value && writtenStep != nullptr &&
                          tick.term(terms_)->value == writtenStep->value);
    return isFixed && isClock && !tick.isZero() ? std::optional(tick) : std::nullopt;
}

QString ownerOf(const QString& name) {
    static const QRegularExpression component(R"((?:\.[xyzwXYZ]|\[\d+\])$)");
    static const QRegularExpression axis("[xyzXYZ](?!.*[xyzXYZ])");
    return name.contains(component) ? QString(name).remove(component) : QString(name).replace(axis, "*");
}

} // namespace driftlab::code
