#include "core/diagnosis/code/switches.h"

#include "core/base/words.h"
#include "core/diagnosis/code/step_length.h"

#include <cmath>

namespace driftlab::code {
namespace {

constexpr double vanishingStep = 1e-30;
constexpr int mostSwitches = 200;

/// A state with nothing special about it. The samples differ in size and in sign.
QHash<Term, double> sampleState(const Turn& turn, Term h, double step, int sample) {
    QHash<Term, double> values{{h, step}};
    double count = sample;
    for (const Turn::Variable& variable : turn.variables) {
        values[variable.symbol] = std::sin(++count * 2.4 + sample * 0.9) * (sample < 2 ? 1.7 : 1700);
    }
    return values;
}

/// Whether a part reaches a term by a way that the step does not scale. A force does not, even one that is
/// kept for the next step.
bool reachesAtOnce(Term term, Term part, Term h) {
    std::array values{Evaluation({{h, 1e-6}}), Evaluation({{h, 1e-7}})};
    const auto powerOf = [&](Term factor) {
        const double power = factor->depth < 6 && variablesIn(factor) == TermList{h}
                                 ? std::log10(values[0](factor) / values[1](factor))
                                 : 0;
        return std::isfinite(power) ? static_cast<int>(std::lround(power)) : 0;
    };
    QHash<Term, int> lowest{{part, 0}}; // The least power of the step on the way to each node.
    for (const Term node : nodesOf({term})) {
        for (std::size_t i = node->is(Op::Choice) ? 1 : 0; i < node->operands.size() && node != part; ++i) {
            if (!lowest.contains(node->operands[i])) {
                continue;
            }
            const int other =
                node->is(Op::Multiply) || node->is(Op::Divide) ? powerOf(node->operands[1 - i]) : 0;
            const int power = lowest[node->operands[i]] + (node->is(Op::Divide) ? -other : other);
            lowest[node] = std::min(lowest.value(node, power), power);
        }
    }
    return lowest.value(term, 1) <= 0;
}

/// Those that are part of a motion, and not counts or flags.
std::vector<Turn::Variable> moversIn(const Turn& turn, Term h) {
    std::vector<Turn::Variable> movers;
    QSet<Term> read;
    for (const Turn::Variable& variable : turn.variables) {
        for (const Term other : variablesIn(variable.next)) {
            if (other != variable.symbol) {
                read << other << variable.symbol;
            }
        }
    }
    std::ranges::copy_if(turn.variables, std::back_inserter(movers), [&](const Turn::Variable& variable) {
        const UsualRole usual = usualRoleOf(variable.name);
        return (read.contains(variable.symbol) ||
                (usual.isPlain && usual.role.kind == NameRole::Kind::Position)) &&
               variable.symbol != h && reachesAtOnce(variable.next, variable.symbol, h);
    });
    return movers;
}

/// One of the two ways that a switch can go.
struct Side {
    Term replacement = nullptr;
    TermList nexts;
    int unknowns = 0;         ///< Variables that depend on something unknown.
    std::ptrdiff_t parts = 0; ///< The things that are unknown.
    int resets = 0;           ///< Variables that lose or reverse their own value.
    int alters = 0;           ///< Values that it builds on what the other side leaves as it is.
    int forgets = 0;          ///< Variables that no longer read their own value.
    int scales = 0;           ///< Those of them that it only multiplies.
    int moves = 0;            ///< Positions that are not left as they were.
    int changes = 0;          ///< Variables that are not left as they were.
    std::size_t size = 0;
    bool isAbrupt = false; ///< One side or the other sets a variable to a constant.
};

/// In a chain of `else if`, the last branch is the ordinary one, unless this branch builds on the chain.
Term ordinaryOf(Term chain, Term branch) {
    while (chain->is(Op::Choice) && !reads(branch, chain)) {
        chain = chain->operands[2];
    }
    return chain;
}

/// Whether one branch gives up or turns round what the other hands on.
bool resets(const Turn& turn, Term h, Term branch, Term other) {

    if (branch->varies != other->varies || reads(other, branch)) {
        return !branch->varies && other->varies;
    }
    // A branch that goes on to another choice is judged there.
    if (branch->is(Op::Choice)) {
        return false;
    }
    QHash<Term, double> state = sampleState(turn, h, vanishingStep, 0);
    if (reads(branch, other)) {
        const auto at = [&](double value) {
            state[other] = value;
            return Evaluation(state)(branch);
        };
        return std::min(at(1.3001) - at(1.3), at(-1.3) - at(-1.3001)) < 0.4e-4;
    }
    return std::ranges::any_of(variablesIn(other), [&](Term variable) {
        QHash<Term, double> nudged = state;
        nudged[variable] += 1e-4;
        const auto slope = [&](Term term) {
            return (Evaluation(nudged)(term) - Evaluation(state)(term)) / 1e-4;
        };
        return variable != h && slope(other) > 0.4 && slope(branch) < 0.4;
    });
}

/// Whether a branch brings a value back by a whole turn or a whole screen, as `if (a > 360) a -= 360` does.
bool wraps(Term key, Term branch, Term rest) {
    if (!(branch->is(Op::Add) || branch->is(Op::Subtract)) || branch->operands[0] != rest ||
        !contains(key->operands, rest)) {
        return false;
    }
    const Term amount = branch->operands[1];
    return !amount->varies && (contains(key->operands, amount) || amount->isNumber(360));
}

/// `switches` are the choices that have the key as their condition, or else the key itself.
Side sideOf(const Turn& turn, const std::vector<Turn::Variable>& movers, Terms& terms, Term h,
            const TermList& switches, Term key, Term replacement) {
    Side side{replacement};
    Substitution taken(terms, {{key, replacement}});
    for (const Turn::Variable& mover : movers) {
        const Term next = side.nexts.emplace_back(taken(mover.next));
        side.unknowns += next->isUnknown ? 1 : 0;
        side.changes += next != mover.symbol ? 1 : 0;
        side.forgets += int{!contains(variablesIn(next), mover.symbol)};
        side.moves += int{usualRoleOf(mover.name).role.kind == NameRole::Kind::Position &&
                          !isOnlyReset(next, mover.symbol)};
    }
    for (const Term node : switches) {
        const Term one = node->operands[node->operands.size() - 2];
        const Term other = node->operands.back();
        const bool takesOne = node->is(Op::Choice) ? replacement->isNumber(1) : replacement == one;
        const Term branch = takesOne ? one : other;
        const Term rest = ordinaryOf(takesOne ? other : one, branch);
        side.resets += int{resets(turn, h, branch, rest) || wraps(key, branch, rest)};
        side.alters += int{!branch->is(Op::Choice) && reads(branch, rest)};
        side.scales += int{branch->is(Op::Multiply) && contains(branch->operands, rest)};
        side.isAbrupt =
            side.isAbrupt ||
            (one->varies != other->varies && std::ranges::any_of(movers, [&](const Turn::Variable& mover) {
                 return reachesAtOnce(mover.next, node, h) && reachesAtOnce(node, mover.symbol, h);
             }));
    }
    const TermList nodes = nodesOf(side.nexts);
    terms.spend(nodes.size());
    side.size = nodes.size();
    // A condition that is not known is a switch of its own.
    Substitution unasked(terms, [&](Term term) {
        return term->is(Op::Choice)
                   ? terms.call("max", {unasked(term->operands[1]), unasked(term->operands[2])})
                   : nullptr;
    });
    TermList values = side.unknowns > 0 ? side.nexts : TermList();
    std::ranges::transform(values, values.begin(), std::ref(unasked));
    side.parts = std::ranges::count(nodesOf(values), Op::Unknown, &TermNode::op);
    return side;
}

bool differAtOnce(const Turn& turn, Term h, const Side& one, const Side& other) {
    TermList unknowns = one.nexts;
    unknowns.insert(unknowns.end(), other.nexts.begin(), other.nexts.end());
    unknowns = one.unknowns + other.unknowns > 0 ? nodesOf(unknowns) : TermList();
    std::erase_if(unknowns, [](Term node) { return !node->is(Op::Unknown); });
    for (int sample = 0; sample < 4; ++sample) {
        QHash<Term, double> state = sampleState(turn, h, vanishingStep, sample);
        std::ranges::for_each(unknowns, [&](Term unknown) { state[unknown] = 0.83; });
        Evaluation value(state);
        for (std::size_t i = 0; i < one.nexts.size(); ++i) {
            if (std::abs(value(one.nexts[i]) - value(other.nexts[i])) >
                1e-9 * std::abs(value(one.nexts[i]))) {
                return true;
            }
        }
    }
    // Other conditions may hide the difference at every sample.
    return one.isAbrupt;
}

/// The condition of a choice, or a call that picks one of its arguments, with what it can be replaced by.
std::pair<Term, TermList> switchIn(Term term, Terms& terms) {
    if (term->is(Op::Choice)) {
        return {term->operands[0], {terms.number(0), terms.number(1)}};
    }
    if (term->is(Op::Call) && isOneOf(term->name, u"min max mod fmod") && term->varies) {
        // A wrap may add the whole width first, to stay above 0.
        const Term first = term->operands[0];
        if (term->name.endsWith(u'd')) {
            return {
                term,
                {first->is(Op::Add) && first->operands[1] == term->operands[1] ? first->operands[0] : first,
                 term}};
        }
        return {term, {first, term->operands[1]}};
    }
    return {};
}

/// A choice's condition may be a constant that is also used as a number, so only the choices change.
void takeSide(Turn& turn, Terms& terms, Term node, Term replacement) {
    Substitution taken(terms, [&](Term term) -> Term {
        if (!node->is(Op::Choice)) {
            return term == node && replacement != node ? taken(replacement) : nullptr;
        }
        const bool isSame = term->is(Op::Choice) && term->operands[0] == node->operands[0];
        return isSame ? taken(term->operands[replacement->isNumber(0) ? 2 : 1]) : nullptr;
    });
    turn.substitute(taken);
}

/// Goes through the switches that `wants`, outermost first, and takes the side that `choose` gives, if any.
void resolveSwitches(Turn& turn, Terms& terms, Term h, const std::function<bool(Term)>& wants,
                     const std::function<const Side*(Term, const Side&, const Side&)>& choose) {
    QSet<Term> seen;
    for (bool isChanged = true; std::exchange(isChanged, false);) {
        const std::vector<Turn::Variable> movers = moversIn(turn, h);
        TermList nexts;
        std::ranges::transform(movers, std::back_inserter(nexts), &Turn::Variable::next);
        const TermList nodes = nodesOf(nexts);
        for (auto node = nodes.rbegin(); node != nodes.rend() && !isChanged && seen.size() < mostSwitches;
             ++node) {
            const auto [key, replacements] = switchIn(*node, terms);
            if (key == nullptr || seen.contains(key) || !wants(key)) {
                continue;
            }
            seen << key;
            TermList switches = nodes;
            std::erase_if(switches, [&](Term other) {
                return (*node)->is(Op::Choice)
                           ? !other->is(Op::Choice) || other->operands[0] != (*node)->operands[0]
                           : other != *node;
            });
            const Side first = sideOf(turn, movers, terms, h, switches, key, replacements[0]);
            const Side second = sideOf(turn, movers, terms, h, switches, key, replacements[1]);
            if (const Side* side = choose(key, first, second)) {
                takeSide(turn, terms, *node, side->replacement);
                isChanged = true;
            }
        }
    }
}

/// The line of the first statement whose result depends on a condition; 0 if there is none.
int lineOfSwitch(const Turn& turn, Term key) {
    const auto switches = [&](Term part) {
        return part->is(Op::Choice) ? part->operands[0] == key
                                    : part == key && isOneOf(part->name, u"min max mod fmod");
    };
    const auto found = std::ranges::find_if(turn.assignments, [&](const Turn::Assignment& each) {
        return std::ranges::any_of(nodesOf(each.after), switches);
    });
    return found == turn.assignments.end() ? 0 : found->place.line;
}

QString outcomeText(const std::vector<int>& lines) {
    return Tr::tr("What happens in %1 depends on a condition, of which only one outcome was checked.")
        .arg(linesText(lines));
}

/// All such lines share one sentence.
void addDoubt(Motion& motion, int line) {
    if (std::ranges::count(motion.faults, line, &Fault::line) > 0) {
        return;
    }
    std::vector<int>& lines = motion.unknownBranches;
    const QString before = outcomeText(lines);
    lines.insert(std::ranges::upper_bound(lines, line), line);
    motion.faults.push_back({line, before, true});
    for (Fault& each : motion.faults) {
        each.cause = each.cause == before ? outcomeText(lines) : each.cause;
    }
}

/// All such lines share one note.
void noteAssumedBranch(Motion& motion, int line) {
    const auto sentence = [&] {
        return outcomeText({motion.assumedBranches.begin(), motion.assumedBranches.end()});
    };
    motion.notes.removeAll(sentence());
    motion.assumedBranches.insert(line);
    motion.notes << sentence();
}

/// A speed that a direction sets, and that `move_toward` takes away whole, ends in one step of any length.
void takeStopsAtOnce(Turn& turn, Terms& terms) {
    QHash<Term, Term> stops;
    for (const Term choice : nodesOf(turn.nexts())) {
        if (!choice->is(Op::Choice)) {
            continue;
        }
        for (const std::size_t side : {1, 2}) {
            const Term set = choice->operands[side];
            const Term stop = choice->operands[3 - side];
            if (set->is(Op::Multiply) && stop->is(Op::Choice) && stop->operands[1]->value == 0 &&
                stop->operands[0]->name == u"<=" && contains(set->operands, stop->operands[0]->operands[1])) {
                stops[stop] = stop->operands[1];
            }
        }
    }
    Substitution stopped(terms, stops);
    turn.substitute(stopped);
}

void settleFixed(Turn& turn, Terms& terms, Motion& motion, bool needsUnknown) {
    const Term h = motion.h;
    QStringList& assumed = motion.notes;
    takeStopsAtOnce(turn, terms);
    if (std::ranges::any_of(nodesOf(turn.nexts()), [](Term term) { return term->is(Op::Input); })) {
        motion.takesInput = true;
        const bool asksGround = std::ranges::any_of(nodesOf(turn.nexts()), [](Term term) {
            return term->is(Op::Input) && term->name.contains(QRegularExpression("(?i)floor|ground"));
        });
        assumed << (asksGround
                        ? Tr::tr("The body is taken to be in the air, with no key held down.")
                        : Tr::tr("No key or button is taken to be held down, and nothing to be touched."));
        Substitution off(terms, [&](Term term) { return term->is(Op::Input) ? terms.number(0) : nullptr; });
        turn.substitute(off);
    }
    const auto isFixed = [&](Term key) {
        return !key->isUnknown && std::ranges::all_of(nodesOf({key}), [&](Term part) {
            return part == h || (!part->is(Op::Variable) && !part->is(Op::Force));
        });
    };
    resolveSwitches(
        turn, terms, h, isFixed, [&](Term key, const Side& fails, const Side& holds) -> const Side* {
            // A limit such as `min(dt, most)` is no flag, and has no line of its own to name.
            if ((needsUnknown && holds.unknowns == fails.unknowns) || holds.replacement == key) {
                return nullptr;
            }
            const bool isJump = differAtOnce(turn, h, fails, holds);
            const auto doubt = [&](const Side& side) {
                return std::tuple(side.changes == 0, side.unknowns, side.resets, -side.changes, -side.scales,
                                  isJump ? side.size : ~side.size);
            };
            const int line = lineOfSwitch(turn, key);
            if (line > 0 && holds.replacement->is(Op::Number) && fails.replacement->is(Op::Number)) {
                noteAssumedBranch(motion, line);
            }
            if (line > 0 && holds.unknowns != fails.unknowns) {
                addDoubt(motion, line);
            }
            return doubt(holds) < doubt(fails) ? &holds : &fails;
        });
    assumed.removeDuplicates();
}

/// Whether a condition only switches a push on and off, as in `if (y > 0) vy += g`. A bounce looks at what it
/// changes.
bool onlyPushes(const Turn& turn, Term key, const Side& fails, const Side& holds) {
    const TermList all = nodesOf(turn.nexts());
    TermList choices = all;
    std::erase_if(choices, [&](Term node) { return !node->is(Op::Choice) || node->operands[0] != key; });
    const auto isOfRole = [](Term variable, NameRole::Kind kind) {
        return usualRoleOf(variable->name).role.kind == kind;
    };
    const auto adds = [&](Term changed, Term old) {
        if ((!changed->is(Op::Add) && !changed->is(Op::Subtract)) || changed->operands[0] != old) {
            return false;
        }
        const TermList read = variablesIn(old);
        const TermList pushed = variablesIn(changed->operands[1]);
        // A spring's push is added to a velocity or a force, and reads only positions.
        const bool isSpring =
            !pushed.empty() && (read.empty() || !isOfRole(read[0], NameRole::Kind::Position)) &&
            std::ranges::all_of(pushed,
                                [&](Term variable) { return isOfRole(variable, NameRole::Kind::Position); });
        // A new position has the velocity in it too.
        const bool asksPlace =
            !read.empty() && isOfRole(read[0], NameRole::Kind::Velocity) &&
            std::ranges::any_of(variablesIn(key), [&](Term variable) {
                return isOfRole(variable, NameRole::Kind::Position) && !contains(read, variable);
            });
        // Beside another push, one that a place switches on is likelier to be a jump than a force.
        const bool isOnlyPush =
            !old->is(Op::Add) && !old->is(Op::Subtract) && std::ranges::none_of(all, [&](Term later) {
                return (later->is(Op::Add) || later->is(Op::Subtract)) &&
                       later->operands[0]->is(Op::Choice) &&
                       contains(later->operands[0]->operands, changed) && !later->operands[1]->varies;
            });
        // Dry friction asks which way the body moves, and then takes a fixed amount off its speed.
        const bool isOfSpeed = !read.empty() && isOfRole(read[0], NameRole::Kind::Velocity) &&
                               variablesIn(key) == TermList{read[0]};
        return isSpring ||
               (pushed.empty() &&
                (asksPlace ? isOnlyPush : isOfSpeed || std::ranges::none_of(read, [&](Term variable) {
                                              return reads(key, variable);
                                          })));
    };
    return fails.resets + holds.resets == 0 && key->is(Op::Call) && isOneOf(key->name, u"< <= > >= &&") &&
           !choices.empty() && std::ranges::all_of(choices, [&](Term choice) {
               return adds(choice->operands[1], choice->operands[2]) ||
                      adds(choice->operands[2], choice->operands[1]);
           });
}

/// What each count of steps and each flag holds long after the start.
QHash<Term, double> lateValuesIn(const Turn& turn, Terms& terms) {
    QHash<Term, double> values;
    for (const Turn::Variable& variable : turn.variables) {
        if (variable.next->value) {
            values[variable.symbol] = *variable.next->value;
        } else if (terms.subtract(variable.next, variable.symbol)->isNumber(1)) {
            values[variable.symbol] = 101;
        } else if (variable.next->is(Op::Choice) && variable.next->operands[0] == variable.symbol &&
                   variable.next->operands[1]->isNumber(0)) {
            values[variable.symbol] = 0;
        }
    }
    return values;
}

} // namespace

void settleConditions(Turn& turn, Terms& terms, Motion& motion) {
    settleFixed(turn, terms, motion, false);
    const QHash<Term, double> late = lateValuesIn(turn, terms);
    const auto isOfStart = [&](Term key) {
        const TermList parts = nodesOf({key});
        return key->varies && !key->isUnknown && std::ranges::all_of(parts, [&](Term part) {
                   return part->is(Op::Variable)
                              ? late.contains(part)
                              : (part->isLeaf() ? part->value.value_or(9) < 4
                                                : !isOneOf(part->name, u"min max mod fmod"));
               });
    };
    resolveSwitches(turn, terms, motion.h, isOfStart, [&](Term key, const Side& fails, const Side& holds) {
        motion.notes << Tr::tr("Of the condition that reaches line %1, only the branch that later steps take "
                               "was checked.")
                            .arg(lineOfSwitch(turn, key));
        motion.skipsFirstStep = true;
        motion.kicksFirstStep =
            motion.kicksFirstStep || (motion.hasFixedStep() && !differAtOnce(turn, motion.h, fails, holds) &&
                                      fails.changes == holds.changes);
        return Evaluation(late)(key) != 0 ? &holds : &fails;
    });
    motion.notes.removeDuplicates();
}

void avoidUnknownJumps(Turn& turn, Terms& terms, Motion& motion) {
    if (std::ranges::none_of(turn.nexts(), &TermNode::isUnknown)) {
        return;
    }
    resolveSwitches(
        turn, terms, motion.h,
        [](Term key) { return !isOneOf(key->name, u"min max mod fmod") || key->is(Op::Unknown); },
        [&](Term key, const Side& fails, const Side& holds) -> const Side* {
            const auto doubt = [](const Side& side) {
                return std::tuple(side.changes == 0, side.parts, side.resets, -side.changes, side.size);
            };
            const Side& side = doubt(holds) < doubt(fails) ? holds : fails;
            const int line = lineOfSwitch(turn, key);
            if ((!key->isUnknown && holds.parts == fails.parts) ||
                side.parts > std::min(holds.parts, fails.parts) || line == 0 ||
                !differAtOnce(turn, motion.h, fails, holds)) {
                return nullptr;
            }
            addDoubt(motion, line);
            motion.jumps.push_back(line);
            return &side;
        });
}

void avoidUnknownBranches(Turn& turn, Terms& terms, Motion& motion) {
    if (std::ranges::any_of(turn.variables,
                            [](const Turn::Variable& each) { return each.next->isUnknown; })) {
        settleFixed(turn, terms, motion, true);
    }
}

TermList removeJumps(Turn& turn, Terms& terms, Term h) {
    TermList jumps;
    resolveSwitches(
        turn, terms, h, [](Term key) { return !key->isUnknown; },
        [&](Term key, const Side& first, const Side& second) -> const Side* {
            const bool isWrap = second.replacement == key;
            const auto doubt = [](const Side& side) {
                return std::tuple(side.changes == 0, side.resets, -side.moves, -side.changes, side.alters,
                                  side.forgets, side.size);
            };
            const bool freezes = (first.changes == 0) != (second.changes == 0) || first.moves != second.moves;
            if (!freezes && (!differAtOnce(turn, h, first, second) || onlyPushes(turn, key, first, second))) {
                return nullptr;
            }
            jumps.push_back(key);
            // Two numbers of a motion are hardly ever equal.
            const auto isMover = [&](const Turn::Variable& each) {
                return reads(key, each.symbol) &&
                       usualRoleOf(each.name).role.kind <= NameRole::Kind::Velocity;
            };
            if (key->is(Op::Call) && isOneOf(key->name, u"== !=") && !freezes &&
                std::ranges::any_of(turn.variables, isMover)) {
                return key->name == u"==" ? &first : &second;
            }
            return isWrap || doubt(first) <= doubt(second) ? &first : &second;
        });
    return jumps;
}

void removeDamping(Turn& turn, Terms& terms, Term h) {
    std::array values{Evaluation(sampleState(turn, h, 0.013, 0)), Evaluation(sampleState(turn, h, 0.013, 1)),
                      Evaluation(sampleState(turn, h, vanishingStep, 0))};
    Substitution undamped(terms, [&](Term term) -> Term {
        for (const Term part : term->isLeaf() ? TermList() : term->operands) {
            const auto factor = [&](std::size_t sample) {
                return values.at(sample)(term) / values.at(sample)(part);
            };
            const bool scales =
                std::abs(factor(0) - factor(1)) < 1e-12 || term->is(Op::Multiply) || term->is(Op::Divide);
            if (!variablesIn(part).empty() && part != h && scales && std::abs(factor(2) - 1) < 1e-12 &&
                std::abs(factor(0) - 1) > 1e-9) {
                return undamped(part);
            }
        }
        return nullptr;
    });
    turn.substitute(undamped);
}

} // namespace driftlab::code
