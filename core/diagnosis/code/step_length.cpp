#include "core/diagnosis/code/step_length.h"

#include "core/base/words.h"
#include "core/diagnosis/code/expansion.h"

#include <cmath>

namespace driftlab::code {
namespace {

/// What a term may come to, whichever way its conditions go.
TermList branchesOf(Term term) {
    TermList all{term};
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (const Term branch :
             all[i]->is(Op::Choice) ? TermList{all[i]->operands[1], all[i]->operands[2]} : TermList()) {
            if (!contains(all, branch)) {
                all.push_back(branch);
            }
        }
    }
    std::erase_if(all, [](Term each) { return each->is(Op::Choice); });
    return all;
}

/// Whether a term is this symbol, in one of its branches at least.
bool copies(Term term, Term symbol) {
    return contains(branchesOf(term), symbol);
}

bool isScaledBy(Term next, Term factor) {
    return (next->is(Op::Multiply) && contains(next->operands, factor)) ||
           (next->is(Op::Choice) && isScaledBy(next->operands[2], factor));
}

bool isNamedAsStep(const QString& name) {
    return usualRoleOf(name).role.kind == NameRole::Kind::Step;
}

/// Such as 0.016 or 1.0/60.
bool isSmallNumber(Term term) {
    if (term->is(Op::Divide)) {
        return term->operands[0]->is(Op::Number) && term->operands[1]->value >= 10;
    }
    return term->is(Op::Number) && term->value > 0 && term->value < 0.5;
}

/// Such as `h` after `h = dt/8`. Half of the step is a stage's.
bool isSubstepOf(Term part, Term step) {
    if (!part->is(Op::Constant) || !isNamedAsStep(part->name) || !usualRoleOf(part->name).isPlain ||
        part->operands.empty()) {
        return false;
    }
    const Term share = part->operands[0];
    return share->is(Op::Divide) && share->operands[0] == step && !share->operands[1]->isNumber(2);
}

/// Where the time gets a whole step for the second time in a turn that moves all else once; 0 if it does not.
int lineOfSecondTick(const Turn& turn, const Turn::Variable& clock, Term step) {
    std::vector<int> ticks;
    std::set<QString> moved;
    for (const Turn::Assignment& each : turn.assignments) {
        const Term after = each.before.size() == 1 && !each.isMinor ? each.after[0] : nullptr;
        if (after == nullptr || !after->is(Op::Add) || after->operands[0] != each.before[0]) {
            continue;
        }
        if (each.name == clock.name && after->operands[1] == step) {
            ticks.push_back(each.place.line);
        } else if (!moved.insert(each.name).second) {
            return 0;
        }
    }
    const bool isTwice =
        ticks.size() == 2 && ticks[0] != ticks[1] && (!moved.empty() || turn.variables.size() > 2);
    return isTwice ? std::ranges::max(ticks) : 0;
}

class StepSearch {
public:
    StepSearch(const Turn& turn, Terms& terms, const MotionOptions& options)
        : turn_(turn), terms_(terms), chosen_(options.chosen), isFunction_(!options.isLoop) {
        for (const Turn::Variable& variable : turn.variables) {
            if (const TermList read = variablesIn(variable.next); contains(read, variable.symbol)) {
                moving_.push_back({&variable, read});
                nexts_.push_back(variable.next);
            }
        }
    }

    StepLength best(int leastNaming) {
        std::optional<std::pair<std::tuple<int, int, bool, int, int>, StepLength>> best;
        const std::vector<StepLength> all = candidates();
        const auto isChosen = [&](const StepLength& each) {
            return chosen_.contains(each.name) && chosen_.at(each.name).kind == NameRole::Kind::Step;
        };
        if (std::ranges::count_if(all, isChosen) == 1) {
            return *std::ranges::find_if(all, isChosen);
        }
        for (const StepLength& candidate : all) {
            const int naming = namingOf(candidate.name);
            const TermList stopped = stoppedBy(candidate.term, naming > 0);
            // An `h` that multiplies nothing is a height, and such a `tau` a lifetime.
            const bool isHeight =
                naming < 3 && (candidate.name.section(u'.', -1).size() == 1 || naming == 1) &&
                (!isFactor(candidate.term) || (candidate.term->value >= 20 && !hasUnitRate(candidate.term)));
            // Collisions mix the variables however short the step is, so a plain name needs no more than to
            // be a factor.
            const bool isSure =
                naming >= 2 && candidate.name.section(u'.', -1).size() > 1 && isFactor(candidate.term);
            // The spacing of a list of times is not the step of a function that is given one of its own.
            const bool onlySpaces =
                !isFactor(candidate.term) && stopped.size() == 1 && stopped[0]->name.endsWith("[#]");
            if (naming < leastNaming || isHeight || onlySpaces || isPartOfStep(candidate, all) ||
                (stopped.empty() && !isSure) ||
                (naming == 0 && !(isFactor(candidate.term) && isWholeStep(candidate.term, stopped)))) {
                continue;
            }
            // A name such as `dt` outweighs a constant that happens to stop more, as in a step that lacks it
            // in places.
            const bool isUnit = hasUnitRate(candidate.term);
            const std::tuple score(naming == 3 ? 2 : int{(naming == 2 || isTwin(candidate, all)) && isUnit},
                                   static_cast<int>(stopped.size()), isUnit, naming,
                                   candidate.name.isEmpty() ? -1 : candidate.term->depth);
            if (!best || score > best->first ||
                (score == best->first && candidate.term->value < best->second.term->value)) {
                best = {score, candidate};
            }
        }
        return best ? best->second : StepLength();
    }

private:
    struct Moving {
        const Turn::Variable* variable;
        TermList read;
    };

    /// How much its name says that it is the step: from -1, if the user says otherwise, to 3, if the user
    /// says so.
    [[nodiscard]] int namingOf(const QString& name) const {
        if (const std::optional<NameRole> chosen = chosenFor(name, chosen_)) {
            return chosen->kind == NameRole::Kind::Step ? 3 : -1;
        }
        const auto [usual, isPlain] = usualRoleOf(name);
        // A frame's function may call the time since the last frame just that.
        const bool isGivenTime = isFunction_ && usual.kind == NameRole::Kind::Time;
        return usual.kind == NameRole::Kind::Step ? 1 + int{isPlain} : int{isGivenTime};
    }

    /// Whether it is a second name for the length of the step, and so may be the one that moves the body.
    [[nodiscard]] bool isTwin(const StepLength& candidate, const std::vector<StepLength>& all) const {
        return candidate.term->value && !candidate.name.isEmpty() &&
               std::ranges::any_of(all, [&](const StepLength& each) {
                   return each.term->value == candidate.term->value && namingOf(each.name) == 2;
               });
    }

    /// As the length of the run is, after `h = T/N`.
    [[nodiscard]] bool isPartOfStep(const StepLength& candidate, const std::vector<StepLength>& all) const {
        return !isNamedAsStep(candidate.name) && namingOf(candidate.name) < 3 &&
               std::ranges::any_of(
                   all,
                   [&](const StepLength& step) {
                       return namingOf(step.name) == 2 && step.term != candidate.term &&
                              step.term->is(Op::Constant) && !isFunction_ &&
                              contains(nodesOf({step.term}, true), candidate.term) && isFactor(step.term);
                   });
    }

    [[nodiscard]] bool isMoving(Term term) const {
        return std::ranges::any_of(moving_,
                                   [&](const Moving& each) { return each.variable->symbol == term; });
    }

    [[nodiscard]] std::vector<StepLength> candidates() const {
        std::vector<StepLength> all;
        const auto offer = [&](Term term, const QString& name) {
            const auto same = std::ranges::find(all, term, &StepLength::term);
            if (same == all.end() && (term->value != 0 || isNamedAsStep(name))) {
                all.push_back({term, name});
            } else if (same != all.end() && isNamedAsStep(name) && !usualRoleOf(same->name).isPlain) {
                same->name = name;
            }
        };
        for (const Term term : nodesOf(nexts_, true)) {
            if (term->is(Op::Constant) ? !term->name.startsWith(u'?') && !term->name.startsWith("random")
                                       : term->is(Op::Variable) && isNamedAsStep(term->name) &&
                                             usualRoleOf(term->name).isPlain) {
                offer(term, term->name);
            }
        }
        const TermList used = nodesOf(nexts_);
        for (const Turn::Assignment& assignment : turn_.assignments) {
            if (assignment.after.size() == 1 && contains(used, assignment.after[0]) &&
                mayBeStep(assignment)) {
                offer(assignment.after[0], assignment.name);
            }
        }
        for (const Term term : used) {
            if (isSmallNumber(term)) {
                offer(term, {});
            }
        }
        return all;
    }

    /// It is no count, and depends on nothing that moves.
    [[nodiscard]] bool mayBeStep(const Turn::Assignment& assignment) const {
        const Term term = assignment.after[0];
        const bool isCount =
            term->value == std::round(term->value.value_or(0)) && !isNamedAsStep(assignment.name);
        return !isCount && std::ranges::none_of(nodesOf({term}), [&](Term part) {
            return isMoving(part) || part->is(Op::Force);
        });
    }

    /// The variables that no longer take anything from another when the candidate is 0.
    TermList stoppedBy(Term candidate, bool isNamed) {
        Substitution zero(terms_, {{candidate, terms_.number(0)}});
        TermList stopped;
        for (const auto& [variable, read] : moving_) {
            const Term still = zero(variable->next);
            const TermList left = still == variable->next ? TermList() : variablesIn(still);
            const auto isOwn = [&, own = variable->symbol](Term symbol) {
                return symbol == own ||
                       copies(std::ranges::find(turn_.variables, symbol, &Turn::Variable::symbol)->next, own);
            };
            // A factor that scales a velocity stops its position too, but by wiping the velocity out.
            if (!isNamed && still != variable->next && !contains(left, variable->symbol) &&
                isScaledBy(variable->next, candidate)) {
                return {};
            }
            const auto isKept = [&](Term symbol) {
                return std::ranges::count(turn_.variables, symbol, &Turn::Variable::symbol) > 0;
            };
            if ((isNamed || !copies(variable->next, variable->symbol)) && std::ranges::any_of(left, isKept) &&
                std::ranges::all_of(left, [&](Term symbol) {
                    return std::ranges::count(turn_.variables, symbol, &Turn::Variable::symbol) == 0 ||
                           isOwn(symbol);
                })) {
                stopped.push_back(variable->symbol);
            }
        }
        return stopped;
    }

    /// A step multiplies a rate, where a size that is only compared with a position does not.
    [[nodiscard]] bool isFactor(Term candidate) const {
        return std::ranges::any_of(nodesOf(nexts_, true), [&](Term part) {
            const auto isIt = [&](Term factor) {
                return factor == candidate || (factor->is(Op::Negate) && factor->operands[0] == candidate);
            };
            return (part->is(Op::Multiply) && std::ranges::any_of(part->operands, isIt)) ||
                   ((part->is(Op::Divide) || (part->is(Op::Power) && part->operands[1]->isNumber(2))) &&
                    part->operands[0] == candidate);
        });
    }

    /// Whether it stops a position with its velocity or with a clock, or else all that depend on one another.
    [[nodiscard]] bool isWholeStep(Term candidate, const TermList& stopped) const {
        const bool isTimed = std::ranges::any_of(moving_, [&](const Moving& each) {
            return each.variable->next == terms_.add(each.variable->symbol, candidate);
        });
        bool isLinked = false;
        bool isPartial = false;
        bool isLive = false;
        for (const auto& [variable, read] : moving_) {
            const Term next = variable->next;
            isLive = isLive || (contains(stopped, variable->symbol) &&
                                !((next->is(Op::Add) || next->is(Op::Subtract)) &&
                                  next->operands[0]->isLeaf() && !next->operands[1]->varies));
            for (const Term other : read) {
                if (other != variable->symbol && isMoving(other)) {
                    isLinked = isLinked ||
                               (contains(stopped, variable->symbol) && (contains(stopped, other) || isTimed));
                    isPartial = isPartial || contains(stopped, variable->symbol) != contains(stopped, other);
                }
            }
        }
        return isLive && (isLinked || !isPartial);
    }

    /// Whether some variable changes by just the candidate, or by it times another variable.
    bool hasUnitRate(Term candidate) {
        const Term step = terms_.variable("h?");
        Substitution withStep(terms_, {{candidate, step}});
        Expansion expansion(terms_, step);
        return std::ranges::any_of(moving_, [&](const Moving& each) {
            try {
                const Term rate = expansion.coefficient(withStep(each.variable->next), 1).term(terms_);
                return rate->is(Op::Variable) || rate->isNumber(1);
            } catch (const InputError&) {
                return false;
            }
        });
    }

    const Turn& turn_;
    Terms& terms_;
    const NameRoles& chosen_;
    bool isFunction_;
    std::vector<Moving> moving_;
    TermList nexts_;
};

} // namespace

bool isOnlyReset(Term next, Term symbol) {
    return std::ranges::all_of(branchesOf(next),
                               [&](Term branch) { return branch == symbol || !branch->varies; });
}

StepLength stepLengthOf(const Turn& turn, Terms& terms, const MotionOptions& options) {
    return StepSearch(turn, terms, options).best(options.needsNamedStep ? 1 : 0);
}

void replaceFrameRates(Turn& turn, Terms& terms) {
    Substitution replaced(terms, [&](Term term) -> Term {
        const Term divisor = term->is(Op::Divide) && (term->varies || term->operands[0]->is(Op::Constant))
                                 ? term->operands[1]
                                 : nullptr;
        if (divisor == nullptr || !divisor->is(Op::Constant) || !isFrameRate(divisor->name)) {
            return nullptr;
        }
        return terms.multiply(replaced(term->operands[0]),
                              terms.constant("dt", terms.divide(terms.number(1), divisor)));
    });
    turn.substitute(replaced);
}

void dropLastStep(Turn& turn, Terms& terms) {
    const auto isRest = [](Term term) {
        return term->is(Op::Subtract) && !term->operands[0]->varies && term->operands[1]->is(Op::Variable);
    };
    Substitution whole(terms, [&](Term term) -> Term {
        if (!term->is(Op::Choice) && !(term->is(Op::Call) && term->name == u"min")) {
            return nullptr;
        }
        const Term one = term->operands[term->operands.size() - 2];
        const Term other = term->operands.back();
        const Term step = isRest(one) ? other : (isRest(other) ? one : nullptr);
        return step != nullptr && step->isLeaf() && isNamedAsStep(step->name) ? step : nullptr;
    });
    turn.substitute(whole);
}

std::optional<Problem> adaptiveStepIn(const Turn& turn) {
    for (const Turn::Variable& step : turn.variables) {
        // A height `h` has something added to it.
        if (!isNamedAsStep(step.name) || step.next->is(Op::Add) || step.next->is(Op::Subtract) ||
            (step.next->isUnknown && std::ranges::none_of(branchesOf(step.next),
                                                          [&](Term each) {
                                                              return each->is(Op::Multiply) &&
                                                                     contains(each->operands, step.symbol);
                                                          })) ||
            !contains(variablesIn(step.next), step.symbol)) {
            continue;
        }
        const TermList read = nodesOf({step.next});
        // One that is only set anew, for another run, is not adjusted. Nor is a height beside a step of its
        // own.
        const bool isHeight = step.name == u'h' && std::ranges::any_of(read, [](Term other) {
                                  return other->is(Op::Constant) && other->value &&
                                         isNamedAsStep(other->name) && other->name != u'h';
                              });
        if (isOnlyReset(step.next, step.symbol) || isHeight) {
            continue;
        }
        const bool followsState = std::ranges::any_of(turn.variables, [&](const Turn::Variable& other) {
            return &other != &step && contains(read, other.symbol) &&
                   usualRoleOf(other.name).role.kind != NameRole::Kind::Time &&
                   contains(variablesIn(other.next), step.symbol);
        });
        if (followsState && std::ranges::none_of(read, [&](Term other) {
                return other != step.symbol && other->name == u"dt";
            })) {
            const auto last = std::find_if(
                turn.assignments.rbegin(), turn.assignments.rend(), [&](const Turn::Assignment& each) {
                    return step.name.endsWith(each.name) && !each.before.empty() && each.before != each.after;
                });
            if (last == turn.assignments.rend()) {
                continue;
            }
            return Problem(last->place,
                           Tr::tr("the step's length is adjusted to the motion here, and such steps are not "
                                  "read; give the function that takes one step by itself"));
        }
    }
    return std::nullopt;
}

std::optional<Fault> mixedStepsIn(const Turn& turn, const StepLength& step) {
    const auto lineWith = [&](Term part) {
        const auto first = std::ranges::find_if(turn.assignments, [&](const Turn::Assignment& each) {
            return std::ranges::any_of(each.after,
                                       [&](Term term) { return term->varies && reads(term, part); });
        });
        return first == turn.assignments.end() ? 0 : first->place.line;
    };
    const int line = step.name.isEmpty() ? 0 : lineWith(step.term);
    for (const Turn::Variable& variable :
         line > 0 ? std::span(turn.variables) : std::span<const Turn::Variable>()) {
        const Term next = variable.next;
        const Term tick =
            (next->is(Op::Add) || next->is(Op::Subtract)) && next->operands[0] == variable.symbol
                ? next->operands[1]
                : nullptr;
        if (tick != nullptr && turn.condition != nullptr && reads(turn.condition, variable.symbol) &&
            tick->is(Op::Constant) && isNamedAsStep(tick->name) &&
            (usualRoleOf(tick->name).isPlain || !tick->name.startsWith("dt")) &&
            !contains(nodesOf({tick}, true), step.term) &&
            (!tick->value || tick->value != step.term->value)) {
            return Fault{
                line,
                Tr::tr("Line %1 moves by %2, while the loop counts the time by %3. Use one step for both.")
                    .arg(QString::number(line), quoted(step.name), quoted(tick->name))};
        }
        if (const int again = lineOfSecondTick(turn, variable, step.term); again > 0) {
            return Fault{again, Tr::tr("Line %1 moves %2 on although another line does too, so the clock "
                                       "runs twice as fast as the motion.")
                                    .arg(QString::number(again), quoted(variable.name))};
        }
        for (const Term part : nodesOf({next})) {
            if (isSubstepOf(part, step.term)) {
                return Fault{
                    line,
                    Tr::tr("Line %1 uses the whole step %2 in each substep, where the other lines use %3.")
                        .arg(QString::number(line), quoted(step.name), quoted(part->name))};
            }
        }
    }
    return std::nullopt;
}

} // namespace driftlab::code
