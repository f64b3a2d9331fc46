#include "core/diagnosis/code/motion.h"

#include "core/base/words.h"
#include "core/diagnosis/code/motion_finder.h"
#include "core/diagnosis/code/step_length.h"

namespace driftlab::code {
namespace {

/// The names to which a term adds something.
TermList namesUnder(Term term, int depth = 0) {
    if (term->isLeaf() || depth > 8) {
        return term->is(Op::Number) ? TermList() : TermList{term};
    }
    TermList found;
    for (std::size_t i = 0; i < term->operands.size(); ++i) {
        if (term->is(Op::Add) || (term->is(Op::Subtract) && i == 0) || (term->is(Op::Choice) && i > 0) ||
            (term->is(Op::Multiply) && !term->operands[i]->isLeaf() && depth == 0 &&
             !term->operands[i]->is(Op::Multiply))) {
            std::ranges::copy(namesUnder(term->operands[i], depth + 1), std::back_inserter(found));
        }
    }
    return found;
}

/// Whether a term passes on most of a constant, as a new value does of the old.
bool continues(Term term, Term constant) {
    const double slope = Evaluation({{constant, 1.5}})(term) - Evaluation({{constant, 0.5}})(term);
    const auto isStep = [](Term factor) {
        return usualRoleOf(factor->name).role.kind == NameRole::Kind::Step;
    };
    return !term->is(Op::Multiply) ||
           (slope > 0.5 && slope < 1.5 && std::ranges::none_of(term->operands, isStep));
}

struct Lost {
    Term constant = nullptr;
    Term value = nullptr;
    int line = 0;
};

/// For each constant, the last value of the form `constant + …` that the turn works out.
std::vector<Lost> lostValuesIn(const Turn& turn) {
    std::vector<Lost> all;
    for (const Turn::Assignment& assignment : turn.assignments) {
        for (const Term value : assignment.before == assignment.after ? TermList() : assignment.after) {
            const TermList names = value->isLeaf() || value->isUnknown ? TermList() : namesUnder(value);

            if (names.size() != 1 || !names[0]->is(Op::Constant) || !continues(value, names[0])) {
                continue;
            }
            // Elements that all start from one constant cannot all be stored back in it.
            if (std::ranges::any_of(assignment.after, [&](Term other) {
                    return other != value && !other->isLeaf() && namesUnder(other) == names;
                })) {
                return {};
            }
            const auto same = std::ranges::find(all, names[0], &Lost::constant);
            if (Lost& lost = same == all.end() ? all.emplace_back() : *same; lost.value != value) {
                lost = {names[0], value, assignment.place.line};
            }
        }
    }
    return all;
}

/// What the next step reads under another name does come back.
bool isReadLater(const std::vector<Lost>& values, const Turn& turn, const Motion& motion) {
    return std::ranges::any_of(turn.variables, [&](const Turn::Variable& store) {
        return std::ranges::count(values, store.next, &Lost::value) > 0 &&
               std::ranges::any_of(motion.state, [&](const Motion::Variable& each) {
                   return reads(each.next, store.symbol);
               });
    });
}

/// They keep their old values, and each line that works one out is a fault.
void nameLostValues(Motion& motion, const std::map<QString, Lost>& byName) {
    std::set<int> lines;
    QStringList names;
    for (Motion::Variable& variable : motion.state) {
        if (motion.losesValue && byName.contains(variable.name)) {
            variable.next = variable.symbol;
            lines.insert(byName.at(variable.name).line);
            // A number after a space only tells the bodies of an array apart.
            names << quoted(variable.name.section(u' ', 0, 0));
        }
    }
    for (const int line : lines) {
        motion.faults.push_back({line, Tr::tr("The new value of %1 is worked out in %2, but it never comes "
                                              "back: the next step starts from the old one. "
                                              "Store it there, or return it and assign the result.")
                                           .arg(names.join(", "), linesText({lines.begin(), lines.end()}))});
    }
}

/// The motion that there would be if each value of the form `constant + …` were stored back in that constant.
std::optional<Motion> withValuesBack(const Turn& turn, std::vector<Lost> candidates, Terms& terms,
                                     const MotionOptions& options) {
    Turn mended = turn;
    QHash<Term, Term> symbols;
    std::map<QString, Lost> byName;
    for (const Lost& lost : candidates) {
        QString name = lost.constant->name;
        while (std::ranges::count(mended.variables, name, &Turn::Variable::name) > 0) {
            name += u'\'';
        }
        byName[name] = lost;
        symbols[lost.constant] = terms.variable(name);
        mended.variables.push_back({name, symbols[lost.constant], lost.value, lost.constant});
    }
    Substitution substitution(terms, symbols);
    mended.substitute(substitution);
    Motion motion = candidates.empty() ? Motion() : findMotion(mended, terms, options);
    const auto isLost = [&](const Motion::Variable& variable) { return byName.contains(variable.name); };
    // Equations are taken to be stepped only by a function or a fragment that gives their new values.
    const bool isStep =
        motion.rank == Motion::Rank::Body ||
        (motion.rank == Motion::Rank::Equations && !options.isLoop && motion.problems.empty() &&
         usualRoleOf(motion.stepName).isPlain && motion.forceReads(motion.state));
    if (!isStep || motion.writtenStep == nullptr || std::ranges::none_of(motion.state, isLost)) {
        return std::nullopt;
    }
    // Other sums, such as the place of a floor, were never meant to come back.
    const auto isOther = [&](const Lost& lost) {
        return std::ranges::count(motion.state, symbols[lost.constant]->name, &Motion::Variable::name) == 0;
    };
    if (std::erase_if(candidates, isOther) > 0) {
        return withValuesBack(turn, candidates, terms, options);
    }

    // A sum that is no sound step may be anything, such as a force or the distance to another body.
    if (motion.excess > 0 || (options.isLoop && isReadLater(candidates, turn, motion))) {
        return std::nullopt;
    }
    // If none comes back and each is stored somewhere, they are results for the caller.
    motion.losesValue =
        options.isLoop || !std::ranges::all_of(motion.state, [&](const Motion::Variable& variable) {
            return isLost(variable)
                       ? options.isFragment ||
                             std::ranges::any_of(
                                 turn.results,
                                 [&](Term result) { return reads(result, byName[variable.name].value); }) ||
                             std::ranges::any_of(turn.variables,
                                                 [&](const Turn::Variable& store) {
                                                     return store.next == byName[variable.name].value ||
                                                            (store.next->is(Op::Choice) &&
                                                             reads(store.next, byName[variable.name].value));
                                                 })
                       : variable.next == variable.symbol;
        });
    // An element at an index that was not followed may well have been stored, and so may a part of an object.
    const auto mayBeStored = [&](const Lost& lost) {
        return lost.constant->name.contains("[]") ||
               (options.isLoop && lost.constant->name.contains(QRegularExpression(R"(\.\d$)"))) ||
               turn.replaced.contains(lost.constant);
    };
    const bool fillsElement = std::ranges::any_of(turn.variables, [](const Turn::Variable& store) {
        return store.next->is(Op::Unknown) && store.name.endsWith(u']');
    });
    if (motion.losesValue &&
        (motion.axes == 0 || fillsElement || std::ranges::any_of(candidates, mayBeStored))) {
        return std::nullopt;
    }
    nameLostValues(motion, byName);
    motion.isRebuilt = true;
    return motion;
}

/// Where two branches meet, the value was worked out in one of them.
Place placeWithin(const Turn::Assignment& stored, Term term, const Motion& motion) {
    if (!stored.before.empty() || !term->is(Op::Choice)) {
        return stored.place;
    }
    const Term branch = std::ranges::max(term->operands[1], term->operands[2], {}, &TermNode::depth);
    const Place inner = branch->isLeaf() ? Place() : motion.placeOf(branch);
    return stored.place.holds(inner) && inner.line > 0 ? inner : stored.place;
}

} // namespace

QString linesText(const std::vector<int>& lines) {
    QStringList numbers;
    std::ranges::transform(lines, std::back_inserter(numbers),
                           [](int line) { return QString::number(line); });
    return (lines.size() == 1 ? Tr::tr("line %1") : Tr::tr("lines %1")).arg(numbers.join(", "));
}

Fault faultOfSpeedWithStep(int line) {
    return {line, Tr::tr("Line %1 sets the velocity to a multiple of the step, so the body goes more slowly "
                         "at a higher frame rate. A speed that is given at once takes no step.")
                      .arg(line)};
}

TermList Motion::force() const {
    TermList rates;
    std::ranges::transform(std::span(state).subspan(axes), std::back_inserter(rates), &Variable::rate);
    return rates;
}

bool Motion::forceReads(std::span<const Variable> variables) const {
    return std::ranges::any_of(nodesOf(force()), [&](Term term) {
        return std::ranges::count(variables, term, &Variable::symbol) > 0;
    });
}

bool Motion::hasOwnForce() const {
    return std::ranges::none_of(nodesOf(force()), [](Term term) { return term->is(Op::Force); });
}

bool Motion::hasHistory() const {
    return std::ranges::any_of(memory, [](const Variable& kept) {
        return kept.smooth->is(Op::Variable) && kept.smooth != kept.symbol;
    });
}

Place Motion::placeOf(Term term) const {
    for (const bool isExact : {true, false}) {
        for (const std::vector<Turn::Assignment>* assignments : {&turn.assignments, &smoothAssignments}) {
            const auto found = std::ranges::find_if(*assignments, [&](const Turn::Assignment& each) {
                return std::ranges::any_of(
                    each.after, [&](Term stored) { return isExact ? stored == term : reads(stored, term); });
            });
            if (found != assignments->end()) {
                return isExact ? placeWithin(*found, term, *this) : found->place;
            }
        }
    }
    // A velocity in other units was scaled after it was stored.
    if (term->is(Op::Multiply) || term->is(Op::Divide)) {
        return placeOf(term->operands[0]);
    }
    return turn.statements.empty() ? Place() : turn.statements.back()->place;
}

int Motion::lineOfRepeatedMove() const {
    const Place place = axes > 0 ? placeOf(state[0].smooth) : Place();
    const auto movesFirst = [&](const Turn::Assignment& each) {
        Term moved = each.place == place && !each.before.empty() && each.before != each.after ? each.before[0]
                                                                                              : nullptr;
        while (moved != nullptr && !moved->isLeaf() && !moved->operands.empty()) {
            moved = moved->operands[moved->is(Op::Choice) ? 2 : 0];
        }
        return moved == state[0].symbol && reads(each.after[0], state[axes].symbol);
    };
    return axes > 0 && std::ranges::count_if(turn.assignments, movesFirst) > 1 ? place.line : 0;
}

TermList Motion::smoothNexts() const {
    TermList nexts;
    std::ranges::transform(state, std::back_inserter(nexts), &Variable::smooth);
    return nexts;
}

Motion motionOf(const Turn& turn, Terms& terms, const MotionOptions& options) {
    Motion motion = findMotion(turn, terms, options);
    // What was taken for the step may be a damping, in code that has none.
    if (motion.rank == Motion::Rank::None && motion.writtenStep != nullptr && !options.needsNamedStep) {
        MotionOptions without = options;
        without.needsNamedStep = true;
        if (Motion other = findMotion(turn, terms, without); other.rank == Motion::Rank::Body) {
            return other;
        }
    }
    // A body that only keys move is checked with them held down.
    if (motion.rank == Motion::Rank::None && motion.takesInput && motion.hasFreeStep() && !options.isLoop) {
        Turn held = turn;
        Substitution on(terms,
                        [&](Term term) { return term->is(Op::Input) ? terms.constant("input") : nullptr; });
        held.substitute(on);
        if (Motion other = findMotion(held, terms, options); other.axes > 0 && other.excess == 0) {
            other.takesInput = true;
            return other;
        }
    }
    const bool isStill = std::ranges::all_of(
        motion.velocities(), [](const Motion::Variable& each) { return each.smooth == each.symbol; });
    if (isStill && !turn.hasLongLoop && turn.unknownCalls.empty() && motion.rank != Motion::Rank::Unknown &&
        !options.isFirstOrder) {
        return withValuesBack(turn, lostValuesIn(turn), terms, options).value_or(motion);
    }
    return motion;
}

} // namespace driftlab::code
