#include "core/diagnosis/code/motion_finder.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/diagnosis/code/motion_parts.h"
#include "core/diagnosis/code/step_length.h"
#include "core/diagnosis/code/switches.h"

#include <cmath>
#include <ranges>

namespace driftlab::code {
namespace {

using Role = NameRole::Kind;
using Sort = TurnVariables::Sort;
using Pair = TurnVariables::Pair;

/// Whether a variable is only ever asked if it holds.
bool isFlag(const Turn& turn, Term symbol) {
    bool isAsked = false;
    for (const Term node : nodesOf(turn.nexts())) {
        if (node->is(Op::Choice) || isOneOf(node->name, u"! && ||")) {
            isAsked = isAsked || node->operands[0] == symbol ||
                      (!node->is(Op::Choice) && contains(node->operands, symbol));
        } else if (!node->is(Op::Unknown) && contains(node->operands, symbol)) {
            return false;
        }
    }
    return isAsked;
}

/// A grid from `linspace` often has one gap too few or too many. One that the caller gives is taken to fit.
bool isSpacedBy(Term spacing, Term step) {
    const double gap = std::abs(Evaluation()(spacing) / Evaluation()(step) - 1);
    const bool readsStep = contains(nodesOf({spacing}, true), step);
    const bool isGiven = spacing->is(Op::Constant) && spacing->operands.empty();
    if (spacing->value && !step->value) {
        return !spacing->isLeaf();
    }
    return spacing->value ? (readsStep || gap > 1e-12 || !spacing->isLeaf()) && gap < 0.12
                          : readsStep || isGiven || gap < 1e-9;
}

class MotionFinder {
public:
    MotionFinder(const Turn& turn, Terms& terms, const MotionOptions& options)
        : terms_(terms), options_(options), original_(turn), all_(turn, terms, options.chosen) {
        motion_.h = all_.h;
        motion_.t = terms.variable("t ");
    }

    Motion find() {
        dropLastStep(all_.written, terms_);
        avoidUnknownBranches(all_.written, terms_, motion_);
        if (const std::optional<Problem> problem = adaptiveStepIn(all_.written)) {
            return {.rank = Motion::Rank::Equations, .problems = {*problem}};
        }
        takeStep();
        settleConditions(all_.written, terms_, motion_);
        avoidUnknownJumps(all_.written, terms_, motion_);

        dropReadouts();
        all_.smooth = all_.written;
        // A fraction that is cut off is a fault by itself, which would hide the roles.
        cuts_ = cutsIn(all_.written, terms_, all_.h, motion_.writtenStep);
        Substitution uncut(
            terms_, [&](Term term) { return contains(cuts_, term) ? uncut(term->operands[0]) : nullptr; });
        all_.smooth.substitute(uncut);
        Substitution unrounded(terms_, [&](Term term) {
            return term->is(Op::Whole) && term->varies ? unrounded(term->operands[0]) : nullptr;
        });
        for (const Turn::Variable& variable : all_.smooth.variables) {
            motion_.nextByName[variable.name] = unrounded(variable.next);
        }
        all_.jumps = removeJumps(all_.smooth, terms_, all_.h);
        if (options_.dropsDamping) {
            removeDamping(all_.smooth, terms_, all_.h);
        }
        all_.sortVariables();
        try {
            findFrozenPosition();
            all_.settleMemory();
            findPairs(all_, terms_, options_);
            if (chooseState() && reportUnknowns()) {
                doubtOtherAxes();
                doubtScaledVelocity();
                noteUnchecked();
                noteOtherSums();
                findCuts();
                findLaunches(motion_, all_, original_, terms_);
                buildState(motion_, all_, members_, terms_, options_);
            }
            // Without a name, a pair or a motion in proportion to it, nothing shows that a factor is a step.
            if (all_.pairs.empty() && motion_.excess > 0 &&
                usualRoleOf(motion_.stepName).role.kind != Role::Step) {
                return {};
            }
        } catch (const Problem& problem) {
            motion_.problems = {problem};
        } catch (const InputError& error) {
            motion_.problems = {{{}, error.message()}};
        }
        listRoles();
        return motion_;
    }

private:
    /// Puts its value in the place of each variable that does not really change.
    void fixConstants() {
        const auto hasFourth = [&](const Turn::Variable& each) {
            return each.name.endsWith(".w") &&
                   std::ranges::count(original_.variables, each.name.chopped(1) + u'z',
                                      &Turn::Variable::name) > 0;
        };
        QHash<Term, Term> fixed;
        QSet<Term> shown;
        std::erase_if(all_.written.variables, [&](const Turn::Variable& variable) {
            // Where a shader has a vector for the position and one for the velocity, their fourth components
            // only go along.
            const bool isFourth =
                hasFourth(variable) && std::ranges::count_if(original_.variables, hasFourth) > 1;
            // A call that is not known may be given the frame's time, or a constant in capitals, but does not
            // change it.
            const QString own = variable.name.section(u'.', -1);
            const bool isOnlyShown =
                transparent_(variable.next) == variable.symbol &&
                (usualRoleOf(own).role.kind == Role::Step || (own.size() > 2 && own.isUpper()));
            if (isOnlyShown && variable.next != variable.symbol) {
                shown << variable.symbol;
            }
            // A fixed step may be set again when the program starts over.
            const bool isFixedStep = usualRoleOf(own).role.kind == Role::Step && variable.start->value > 0 &&
                                     variable.next->is(Op::Choice) &&
                                     isOnlyReset(variable.next, variable.symbol);
            const bool isConstant = isOnlyShown || isFixedStep || variable.next == variable.symbol ||
                                    isFourth ||
                                    chosenFor(variable.name, options_.chosen) == NameRole{Role::Constant};
            if (!isConstant && variable.next->isUnknown && isFlag(original_, variable.symbol)) {
                fixed[variable.symbol] = terms_.constant(variable.name);
                return true;
            }
            fixed[variable.symbol] = isConstant ? variable.start : variable.symbol;
            return isConstant;
        });
        all_.substitute({terms_, [&](Term term) {
                             return term->is(Op::Unknown) && shown.contains(transparent_(term))
                                        ? transparent_(term)
                                        : nullptr;
                         }});
        all_.substitute({terms_, fixed});
    }

    void takeStep() {
        fixConstants();
        replaceFrameRates(all_.written, terms_);
        Turn plain = all_.written;
        plain.substitute(transparent_);
        const StepLength step = stepLengthOf(plain, terms_, options_);
        motion_.writtenStep = all_.writtenStep = step.term;
        motion_.stepName = step.name;
        if (step.term == nullptr) {
            return;
        }
        if (const std::optional<Fault> fault = options_.isLoop ? mixedStepsIn(plain, step) : std::nullopt) {
            motion_.faults.push_back(*fault);
        }

        Substitution withStep(terms_, [&](Term term) { return standInFor(term, step.term); });
        // A grid of times has a spacing of its own, which is the step in all but name.
        QHash<Term, Term> spacings;
        for (const Turn::Variable& clock : all_.written.variables) {
            if (const Term spacing = terms_.subtract(clock.next, clock.symbol);
                clock.name.endsWith("[#]") && !spacing->varies && isSpacedBy(spacing, step.term)) {
                spacings[spacing] = step.term;
                if (spacing->value && step.term->value &&
                    std::abs(*spacing->value / *step.term->value - 1) > 1e-9) {
                    motion_.notes << Tr::tr("The listed times are %1 apart, while the step is %2. They were "
                                            "taken to be equal.")
                                         .arg(readableText(*spacing->value, 6),
                                              readableText(*step.term->value, 6));
                }
            }
        }
        all_.substitute({terms_, spacings});
        all_.written.substitute(withStep);
        std::erase_if(all_.written.variables,
                      [&](const Turn::Variable& variable) { return variable.symbol == step.term; });
        for (Turn::Variable& variable : all_.written.variables) {
            variable.start = withStep(variable.start);
        }
    }

    /// Beside a body, a long formula that nothing reads is only shown, as an energy is, and may be too long
    /// to be expanded.
    void dropReadouts() {
        std::vector<Turn::Variable>& variables = all_.written.variables;
        const auto has = [&](Role role) {
            return std::ranges::any_of(variables, [&](const Turn::Variable& each) {
                return all_.roleOf(each.name) == role && reads(each.next, each.symbol);
            });
        };
        if (!has(Role::Position) || !has(Role::Velocity)) {
            return;
        }
        TermList body;
        for (const Turn::Variable& each : variables) {
            if (all_.roleOf(each.name) <= Role::Momentum && reads(each.next, each.symbol)) {
                body.push_back(each.next);
            }
        }
        TermList read = nodesOf(body);
        // What the body reads may read something else in turn.
        for (const Turn::Variable& each : variables) {
            if (contains(read, each.symbol)) {
                body.push_back(each.next);
            }
        }
        read = nodesOf(body);
        std::erase_if(variables, [&](const Turn::Variable& each) {
            return each.next->depth > 12 && !contains(read, each.symbol);
        });
    }

    /// What takes a term's place once the step is `h`; null if only its parts may change.
    Term standInFor(Term term, Term step) {
        const double share =
            options_.matchesStepByValue && term->value && step->value ? *term->value / *step->value : 0;
        if (term == step || std::abs(share - 1) < 1e-12) {
            return all_.h;
        }
        if (std::abs(share - 0.5) < 1e-12) {
            return terms_.divide(all_.h, terms_.number(2));
        }
        if (!term->is(Op::Constant) || term->operands.empty()) {
            return nullptr;
        }
        // A plain number is the step only where the step itself has it, and not in a constant that happens to
        // be equal.
        const bool isKept =
            (!step->is(Op::Constant) && step->value) ||
            (options_.keepsConstants && Substitution(terms_, {{step, terms_.number(0)}})(term)->value != 0);
        return isKept ? term : nullptr;
    }

    /// Keeps those of the first of several groups that do not act on one another, if that is asked for.
    void chooseGroup(std::set<std::size_t>& seeds) {
        std::vector<std::set<std::size_t>> groups;
        for (const std::size_t seed : seeds) {
            std::set<std::size_t> group = all_.closureOf({seed});
            std::erase_if(
                group, [&](std::size_t i) { return !all_.isPaired(all_.symbol(i)) && !seeds.contains(i); });
            std::erase_if(groups, [&](const std::set<std::size_t>& other) {
                const bool isJoined = std::ranges::any_of(other, [&](std::size_t i) {
                    return group.contains(i) || ownerOf(all_.name(i)) == ownerOf(all_.name(seed));
                });
                if (isJoined) {
                    group.insert(other.begin(), other.end());
                }
                return isJoined;
            });
            groups.push_back(group);
        }
        motion_.groups = groups.size();
        if (groups.size() > 1 && options_.takesFirstGroup) {
            const auto first = std::ranges::max(groups, {}, [&](const std::set<std::size_t>& group) {
                const auto isPushed = [&](std::size_t i) {
                    return all_.smooth.variables[i].next != all_.symbol(i) &&
                           std::ranges::count(all_.pairs, all_.symbol(i), &Pair::velocity) > 0;
                };
                return std::pair(std::ranges::any_of(group, isPushed), group.size());
            });
            std::erase_if(all_.pairs, [&](const Pair& pair) { return !first.contains(pair.position); });
            std::erase_if(seeds, [&](std::size_t seed) { return !first.contains(seed); });
        }
    }

    /// Whether anything moves.
    bool chooseState() {
        std::set<std::size_t> seeds;
        std::ranges::transform(all_.pairs, std::inserter(seeds, seeds.end()), &Pair::position);
        chooseGroup(seeds);
        members_ = all_.closureOf(seeds);
        // A further variable that the body acts on, and that acts on it, makes a system of equations.
        const bool isCoupled = !options_.isSecondOrder && std::ranges::any_of(members_, [&](std::size_t i) {
            return all_.is(i, Sort::Moving) && !all_.isPaired(all_.symbol(i)) && all_.isSteady(i) &&
                   std::ranges::any_of(variablesIn(all_.order(i, 1).term(terms_)),
                                       [&](Term other) { return all_.isPaired(other); });
        });
        const bool isPushed = std::ranges::any_of(all_.pairs, [&](const Pair& pair) {
            return all_.indexOf(pair.velocity) == all_.count() ||
                   all_.smooth.variables[all_.indexOf(pair.velocity)].next != pair.velocity;
        });
        motion_.rank = isPushed ? Motion::Rank::Body
                                : (all_.pairs.empty() ? Motion::Rank::None : Motion::Rank::Doubtful);
        // Beside a body that coasts, whatever else changes in a set step is the point of the program.
        const bool isBeside =
            !isPushed && motion_.hasFixedStep() && options_.isLoop &&
            std::ranges::any_of(std::views::iota(std::size_t{0}, all_.count()), [&](std::size_t i) {
                return all_.is(i, Sort::Moving) && !all_.isPaired(all_.symbol(i)) && all_.isSteady(i) &&
                       all_.order(i, 1).term(terms_)->varies;
            });
        if (all_.pairs.empty() || isCoupled || isBeside) {
            chooseEquations();
        }
        if (all_.pairs.empty()) {
            findReplacedState();
        }
        if (motion_.rank == Motion::Rank::None) {
            reportUnknowns();
        }
        return motion_.rank != Motion::Rank::None && motion_.problems.empty();
    }

    /// The state as first-order equations, without pairs.
    void chooseEquations() {
        all_.pairs.clear();
        std::set<std::size_t> seeds;
        for (std::size_t i = 0; i < all_.count() && motion_.writtenStep != nullptr; ++i) {
            if (all_.is(i, Sort::Moving) && !all_.tickOf(i) && all_.isSteady(i) &&
                (!all_.order(i, 1).isZero() || readsCount(i))) {
                seeds.insert(i);
            }
        }
        if (options_.leavesOutSums) {
            std::erase_if(seeds, [&](std::size_t i) { return leavesOutAsSum(i); });
        }
        chooseGroup(seeds);
        members_ = all_.closureOf(seeds);
        const bool isLive = std::ranges::any_of(seeds, [&](std::size_t i) {
            return all_.order(i, 1).term(terms_)->varies || readsCount(i) ||
                   all_.roleOf(all_.name(i)) == Role::Velocity;
        });
        motion_.rank = !isLive
                           ? Motion::Rank::None
                           : (usualRoleOf(motion_.stepName).role.kind == Role::Step ||
                                      (seeds.size() > 1 && (options_.isLoop || motion_.writtenStep->isLeaf()))
                                  ? Motion::Rank::Equations
                                  : Motion::Rank::Doubtful);
    }

    /// A count of steps times the step is the time, and does not vanish with the step as it seems to.
    bool readsCount(std::size_t i) {
        const TermList read = variablesIn(all_.settled(all_.smooth.variables[i].next));
        return contains(read, all_.h) && std::ranges::any_of(read, [&](Term other) {
                   return all_.indexOf(other) < all_.count() &&
                          terms_.subtract(all_.smooth.variables[all_.indexOf(other)].next, other)
                              ->isNumber(1);
               });
    }

    /// Whether no rate reads it, which the motion is then told.
    bool leavesOutAsSum(std::size_t i) {
        for (std::size_t other = 0; other < all_.count(); ++other) {
            if (all_.is(other, Sort::Moving) && reads(all_.order(other, 1).term(terms_), all_.symbol(i))) {
                return false;
            }
        }
        doubtSum(i);
        return true;
    }

    void doubtSum(std::size_t i) {
        const int line = Motion{.turn = all_.written}.lineOf(all_.written.variables[i].next);
        if (std::ranges::count(motion_.faults, line, &Fault::line) == 0) {
            motion_.faults.push_back({line,
                                      Tr::tr("Line %1 builds up %2 too, which was not checked.")
                                          .arg(QString::number(line), quoted(all_.name(i))),
                                      true});
        }
    }

    /// A position or a velocity that gets `=` where it needs `+=` leaves no pair. Only its name shows what
    /// was meant.
    void findReplacedState() {
        for (const Turn::Assignment& assignment : all_.smooth.assignments) {
            const std::size_t i =
                assignment.before.empty() ? all_.count() : all_.indexOf(assignment.before[0]);
            const Role role = all_.is(i, Sort::Memory) && usualRoleOf(all_.name(i)).isPlain
                                  ? all_.roleOf(all_.name(i))
                                  : Role::Variable;
            const auto isPartner = [&](const Turn::Variable& other) {
                const bool isOfSameBody =
                    other.name.section(u'.', 0, -2) == all_.name(i).section(u'.', 0, -2) ||
                    usualRoleOf(all_.name(i).section(u'.', 0, -2)).isPlain;
                return isOfSameBody && all_.is(all_.indexOf(other.symbol), Sort::Moving) &&
                       (role == Role::Position ? all_.roleOf(other.name) == Role::Velocity &&
                                                     reads(assignment.after[0], other.symbol)
                                               : all_.roleOf(other.name) == Role::Position &&
                                                     !all_.order(all_.indexOf(other.symbol), 2).isZero());
            };
            if (role <= Role::Velocity && all_.expansion.coefficient(assignment.after[0], 0).isZero() &&
                std::ranges::any_of(all_.smooth.variables, isPartner)) {
                motion_.rank = Motion::Rank::Unknown;
                throw Problem(assignment.place, Tr::tr("%1 is replaced by its change in every step, so it "
                                                       "never builds up; add the change to it")
                                                    .arg(quoted(all_.name(i))));
            }
        }
    }

    /// An earlier position that is saved too late leaves nothing that moves.
    void findFrozenPosition() {
        for (const Turn::Variable& one : all_.smooth.variables) {
            for (const Turn::Variable& other : all_.smooth.variables) {
                if (one.next == other.next && one.symbol != other.symbol && !one.next->isUnknown &&
                    !one.next->isLeaf() && reads(one.next, one.symbol) && reads(one.next, other.symbol) &&
                    Evaluation()(
                        all_.expansion.coefficient(one.next, 0).coefficientOf(one.symbol, 1).term(terms_)) <
                        -0.5) {
                    const auto saved = std::find_if(
                        all_.smooth.assignments.rbegin(), all_.smooth.assignments.rend(),
                        [&](const Turn::Assignment& each) { return contains(each.after, one.next); });
                    motion_.rank = Motion::Rank::Unknown;
                    throw Problem(
                        saved == all_.smooth.assignments.rend() ? Place() : saved->place,
                        Tr::tr("%1 is saved after the move, so it always equals the position; save it before")
                            .arg(quoted(one.name)));
                }
            }
        }
    }

    [[nodiscard]] bool hasBody() const {
        return motion_.rank == Motion::Rank::Body ||
               (!all_.pairs.empty() && usualRoleOf(all_.name(all_.pairs[0].position)).isPlain &&
                all_.roleOf(all_.name(all_.pairs[0].position)) == Role::Position);
    }

    /// Whether a verdict can still be given, which is so only for a body that none of them touches.
    bool reportUnknowns() {
        const bool isBody = hasBody();
        TermList nexts;
        QStringList names;
        std::size_t moving = 0;
        for (std::size_t i = 0; i < all_.count(); ++i) {
            const Term plain =
                all_.is(i, Sort::Unknown) ? transparent_(all_.written.variables[i].next) : all_.symbol(i);
            const bool isSibling = std::ranges::any_of(all_.pairs, [&](const Pair& pair) {
                return ownerOf(all_.name(pair.position)) == ownerOf(all_.name(i));
            });
            if (plain != all_.symbol(i) && contains(variablesIn(plain), all_.symbol(i)) &&
                !all_.name(i).endsWith("#]") &&
                (!isBody || isSibling || (contains(variablesIn(plain), all_.h) && !plain->is(Op::Unknown)))) {
                ++moving;
                names << quoted(all_.name(i));
                for (const std::size_t member : all_.closureOf({i})) {
                    nexts.push_back(all_.written.variables[member].next);
                }
            }
        }
        std::vector<Problem> problems = original_.problems;
        // With no position in sight, a call that is given the velocity may well be what moves it.
        if (all_.pairs.empty() && std::ranges::any_of(members_, [&](std::size_t i) {
                return all_.roleOf(all_.name(i)) == Role::Velocity;
            })) {
            problems.insert(problems.end(), original_.unknownCalls.begin(), original_.unknownCalls.end());
        }
        for (const Term node : nodesOf(nexts)) {
            if (node->is(Op::Unknown) && std::ranges::none_of(problems, [&](const Problem& other) {
                    return other.place.line == node->place.line;
                })) {
                problems.emplace_back(node->place, node->name);
            }
        }
        if (problems.empty() || (motion_.rank == Motion::Rank::Body && original_.problems.empty())) {
            for (const Problem& problem : problems) {
                motion_.faults.push_back(
                    {problem.place.line,
                     Tr::tr("There is no verdict on %1, which depends on line %2: %3.")
                         .arg(names.join(", "), QString::number(problem.place.line), problem.message())});
            }
            motion_.isPartial = !problems.empty();
            return true;
        }
        std::ranges::sort(problems, {}, [](const Problem& problem) { return problem.place.offset; });
        motion_.problems = problems;
        motion_.rank = moving > 1 || motion_.rank != Motion::Rank::None || motion_.writtenStep != nullptr
                           ? Motion::Rank::Unknown
                           : Motion::Rank::Doubtful;
        return false;
    }

    /// An axis of the body that moves and has no velocity must not pass as checked.
    void doubtOtherAxes() {
        Evaluation atOnce({{all_.h, 0}});
        for (std::size_t i = 0; i < all_.count() && !motion_.isPartial; ++i) {
            const Term next = all_.written.variables[i].next;
            const bool isAxis = std::ranges::any_of(all_.pairs, [&](const Pair& pair) {
                return ownerOf(all_.name(pair.position)) == ownerOf(all_.name(i));
            });
            const bool turns = all_.name(i).contains("rotation", Qt::CaseInsensitive) &&
                               motion_.writtenStep != nullptr &&
                               contains(variablesIn(next), all_.symbol(i)) && !next->is(Op::Choice);
            const UsualRole usual = usualRoleOf(all_.name(i));
            const bool follows =
                usual.isPlain && usual.role.kind == Role::Position && motion_.groups == 1 &&
                std::ranges::any_of(variablesIn(all_.smooth.variables[i].next), [&](Term other) {
                    return std::ranges::count(all_.pairs, other, &Pair::velocity) > 0;
                });
            if ((isAxis || turns || follows) && !all_.name(i).contains("[1].") && !members_.contains(i) &&
                all_.is(i, Sort::Moving) &&
                (atOnce(all_.smooth.variables[i].next) != atOnce(all_.symbol(i)) ||
                 (isAxis && motion_.rank == Motion::Rank::Doubtful && reads(next, all_.h)))) {
                const int line = Motion{.turn = all_.smooth}.lineOf(all_.smooth.variables[i].next);
                motion_.hasUncheckedAxis = true;
                motion_.faults.push_back({line,
                                          Tr::tr("Line %1 moves %2 too, in a way that was not checked.")
                                              .arg(QString::number(line), quoted(all_.name(i))),
                                          true});
            }
        }
    }

    /// What has the name of a velocity is not meant as a momentum.
    void doubtScaledVelocity() {
        for (const Pair& pair : all_.pairs) {
            const std::size_t i = all_.indexOf(pair.velocity);
            const Term scale = pair.scale.term(terms_);
            if (i < all_.count() && usualRoleOf(all_.name(i)).isPlain &&
                all_.roleOf(all_.name(i)) == Role::Velocity && scale->is(Op::Divide) &&
                stockConstantFor(scale->operands[1]->name) == u"mass" && scale->value != 1) {
                const int line =
                    Motion{.turn = all_.smooth}.lineOf(all_.smooth.variables[pair.position].next);
                motion_.faults.push_back({line,
                                          Tr::tr("Line %1 divides %2 by the mass, as if it were a momentum.")
                                              .arg(QString::number(line), quoted(all_.name(i))),
                                          true});
            }
        }
    }

    void noteUnchecked() {
        for (const int line : original_.droppedResults) {
            motion_.faults.push_back(
                {line,
                 Tr::tr("The function in line %1 only gives a result, which is stored nowhere.").arg(line)});
        }
        if (const int line = original_.readsBeforeFirst; line > 0) {
            motion_.faults.push_back(
                {line, Tr::tr("In the first trip, line %1 reads the element -1, which is the last one, and "
                              "the start is overwritten. Begin the loop at 1.")
                           .arg(line)});
        }
        std::set<int> untaken;
        for (const std::size_t i : members_) {
            if (const int line = Turn{.setElsewhere = original_.setWhenFlagged}.lineElsewhere(all_.name(i));
                line > 0 && std::ranges::none_of(original_.assignments, [&](const Turn::Assignment& each) {
                    return each.place.line == line;
                })) {
                untaken.insert(line);
            }
            for (const Term part : nodesOf({all_.smooth.variables[i].next})) {
                if (part->is(Op::Constant) && part->name.startsWith("random")) {
                    motion_.notes << Tr::tr("A random number is taken for a constant, so how it should scale "
                                            "with the step was not checked.");
                } else if (part->is(Op::Constant) && part->name.endsWith("[i]")) {
                    motion_.notes << Tr::tr("The elements of %1 are taken to be equal, so the times at which "
                                            "they act were not checked.")
                                         .arg(quoted(part->name.chopped(3)));
                }
            }
        }
        if (!untaken.empty()) {
            motion_.notes << Tr::tr("The check did not reach %1, which can change the motion.")
                                 .arg(linesText({untaken.begin(), untaken.end()}));
        }
        motion_.notes.removeDuplicates();
    }

    /// A velocity that is only reported can be wrong while the motion is right.
    void noteOtherSums() {
        // A second body that starts each step from the first one's values.
        const auto readsOutsider = [&](Term next) {
            return std::ranges::any_of(variablesIn(next), [&](Term other) {
                const std::size_t i = all_.indexOf(other);
                return all_.is(i, Sort::Memory) && !members_.contains(i) &&
                       reads(all_.smooth.variables[i].next, all_.h);
            });
        };
        for (std::size_t i = 0; i < all_.count() && motion_.groups == 1 && !motion_.isPartial; ++i) {
            const Term next = all_.smooth.variables[i].next;
            if (!members_.contains(i) && all_.is(i, Sort::Memory) && all_.known[i].settled != nullptr &&
                reads(next, all_.h) && readsOutsider(next) && next->depth < 12) {
                doubtSum(i);
            }
            if (all_.pairs.empty() && !members_.contains(i) && all_.is(i, Sort::Moving) &&
                !all_.isSteady(i) && motion_.writtenStep != nullptr &&
                std::ranges::any_of(members_, [&](std::size_t member) {
                    return !all_.tickOf(member) && contains(variablesIn(next), all_.symbol(member));
                })) {
                motion_.notes << Tr::tr("Line %1 builds up %2 too, which was not checked.")
                                     .arg(QString::number(Motion{.turn = all_.smooth}.lineOf(next)),
                                          quoted(all_.name(i)));
            }
            if (!members_.contains(i) && all_.is(i, Sort::Moving) &&
                all_.roleOf(all_.name(i)) == Role::Velocity && all_.isSteady(i) &&
                all_.order(i, 1).term(terms_)->varies) {
                doubtSum(i);
            }
        }
    }

    /// Whether the body's own variables get it only on a condition.
    [[nodiscard]] bool isOnlyInBranches(Term cut) const {
        return std::ranges::none_of(members_,
                                    [&](std::size_t i) {
                                        return std::ranges::any_of(
                                            all_.written.assignments, [&](const Turn::Assignment& each) {
                                                return !each.isMinor && !each.before.empty() &&
                                                       reads(each.before[0], all_.symbol(i)) &&
                                                       each.place.line == cut->place.line;
                                            });
                                    }) &&
               !all_.jumps.empty();
    }

    void findCuts() {
        TermList roots;
        std::ranges::transform(members_, std::back_inserter(roots),
                               [&](std::size_t i) { return all_.written.variables[i].next; });
        roots.push_back(motion_.writtenStep != nullptr ? motion_.writtenStep : all_.h);
        // One that only places the body at a wall takes nothing from the motion.
        TermList smooth{roots.back()};
        std::ranges::transform(members_, std::back_inserter(smooth),
                               [&](std::size_t i) { return all_.smooth.variables[i].next; });
        smooth = nodesOf(smooth, true);
        // Nor does one that is only tested.
        Substitution untested(terms_, [&](Term term) {
            return term->is(Op::Choice) ? terms_.add(untested(term->operands[1]), untested(term->operands[2]))
                                        : nullptr;
        });
        TermList values{roots.back()};
        for (const std::size_t i : members_) {
            if (all_.pairs.empty() || all_.isPaired(all_.symbol(i)) || !all_.is(i, Sort::Moving)) {
                values.push_back(untested(all_.written.variables[i].next));
            }
        }
        values = nodesOf(values, true);
        std::ranges::copy_if(nodesOf(roots, true), std::back_inserter(motion_.cuts), [&](Term node) {
            return node->is(Op::Whole) && std::ranges::count(values, node->place, &TermNode::place) > 0 &&
                   std::ranges::count(cuts_, node->place, &TermNode::place) > 0 &&
                   (contains(smooth, node) || contains(smooth, node->operands[0]) || !isOnlyInBranches(node));
        });
    }

    void listRoles() {
        for (std::size_t axis = 0; axis < all_.pairs.size() && motion_.problems.empty(); ++axis) {
            const int shown = all_.pairs.size() == 1 || all_.pairs.size() > 3 ? -1 : static_cast<int>(axis);
            motion_.roles[all_.name(all_.pairs[axis].position)] = {Role::Position, shown};
            if (const std::size_t i = all_.indexOf(all_.pairs[axis].velocity); i < all_.count()) {
                const bool isMomentum = all_.pairs[axis].scale.term(terms_)->is(Op::Divide);
                motion_.roles[all_.name(i)] = {isMomentum ? Role::Momentum : Role::Velocity,
                                               isMomentum ? -1 : shown};
            }
        }
        for (const Motion::Variable& variable :
             all_.pairs.empty() ? std::span(motion_.state) : std::span<Motion::Variable>()) {
            motion_.roles[variable.name] = {Role::State};
        }
        if (!motion_.stepName.isEmpty()) {
            motion_.roles[motion_.stepName] = {Role::Step};
        }
        TermList nexts;
        for (const Turn::Variable& variable : original_.variables) {
            motion_.roles.try_emplace(variable.name,
                                      chosenFor(variable.name, options_.chosen).value_or(NameRole()));
            nexts.push_back(variable.next);
        }
        for (const Term node : nodesOf(nexts)) {
            if (node->is(Op::Constant)) {
                motion_.roles.try_emplace(node->name, NameRole{Role::Constant});
            }
        }
        std::erase_if(motion_.roles, [](const auto& entry) {
            return entry.first.contains(u'#') || entry.first.contains(u'?');
        });
    }

    Terms& terms_;
    const MotionOptions& options_;
    const Turn& original_;
    TurnVariables all_;
    /// Takes what may have been changed to be as it was, which is good enough to find the roles.
    Substitution transparent_{terms_, [this](Term term) {
                                  return term->is(Op::Unknown) && term->detail == 1
                                             ? transparent_(term->operands[0])
                                             : nullptr;
                              }};
    TermList cuts_;
    std::set<std::size_t> members_;
    Motion motion_;
};

} // namespace

Motion findMotion(const Turn& turn, Terms& terms, const MotionOptions& options) {
    return MotionFinder(turn, terms, options).find();
}

} // namespace driftlab::code
