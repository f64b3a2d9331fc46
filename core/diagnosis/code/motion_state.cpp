#include "core/base/words.h"
#include "core/diagnosis/code/motion_parts.h"

#include <cmath>

namespace driftlab::code {
namespace {

using Role = NameRole::Kind;
using Sort = TurnVariables::Sort;
using Pair = TurnVariables::Pair;

/// Or has no first value at all.
bool startsAtZero(Term start) {
    return start->value ? start->value == 0 : start->operands.empty();
}

class StateBuilder {
public:
    StateBuilder(Motion& motion, TurnVariables& variables, std::set<std::size_t> members, Terms& terms,
                 const MotionOptions& options)
        : motion_(motion), all_(variables), members_(std::move(members)), terms_(terms), options_(options) {}

    void build() {
        QHash<Term, Term> replacements;
        takeClocks(replacements);
        motion_.axes = all_.pairs.size();
        for (const Pair& pair : all_.pairs) {
            motion_.state.push_back(variableAt(pair.position));
            motion_.keepsPosition = motion_.keepsPosition || all_.known[pair.position].velocity != nullptr;
        }
        for (const Pair& pair : all_.pairs) {
            addVelocity(pair, replacements);
        }
        TermList symbols;
        std::ranges::transform(motion_.state, std::back_inserter(symbols), &Motion::Variable::symbol);
        takeOutsideForce(replacements, symbols);
        for (const std::size_t i : members_) {
            if (!all_.isPaired(all_.symbol(i))) {
                (all_.pairs.empty() && all_.is(i, Sort::Moving) ? motion_.state : motion_.memory)
                    .push_back(variableAt(i));
            }
        }
        takeSymbols(replacements);
        findJumpLines();
        measureRates(motion_, terms_);
        motion_.isStaggered = !motion_.keepsPosition && isStaggered();
        findStillPosition();
        doubtSwappedSlopes();

        findLostForce();
    }

private:
    /// Whether a variable is moved on by half a step, or back, before the first.
    bool isStaggered() {
        QHash<Term, double> values{{all_.h, 0}, {motion_.t, 0}};
        for (const Motion::Variable& each : motion_.state) {
            values[each.symbol] = Evaluation({{all_.h, 0}})(each.start);
        }
        return motion_.state.size() > 1 &&
               std::ranges::any_of(motion_.state, [&](const Motion::Variable& each) {
                   const double shift =
                       Evaluation(values)(all_.expansion.coefficient(each.start, 1).term(terms_));
                   return shift != 0 &&
                          !(std::abs(std::abs(shift / Evaluation(values)(each.rate)) - 0.5) > 0.01);
               });
    }

    /// Its first value, and the steps that it starts ahead of that.
    std::pair<std::optional<double>, double> startOfClock(std::size_t i, double step) {
        const std::optional<double> start =
            Substitution(terms_, {{all_.h, terms_.number(all_.name(i).endsWith("[#]") ? step : 0)}})(
                all_.smooth.variables[i].start)
                ->value;
        // A clock that is moved on at the top of the loop may start a step early.
        const double early =
            all_.name(i).endsWith("[#]")
                ? 0
                : all_.expansion.coefficient(all_.smooth.variables[i].start, 1).number().value_or(0);
        return {start, early};
    }

    /// The time, in the place of each variable that tells it.
    void takeClocks(QHash<Term, Term>& replacements) {
        const double step = motion_.writtenStep != nullptr ? motion_.writtenStep->value.value_or(0) : 0;
        for (const std::size_t i : std::set(members_)) {
            if (const std::optional<Polynomial> tick = all_.tickOf(i)) {
                const Term rate = (*tick * Polynomial(all_.h, -1)).term(terms_);
                const std::optional<double> amount = tick->term(terms_)->value;
                const bool isCount = amount == 1 && step != 1;
                const Term pace = isCount || !reads(rate, all_.h)
                                      ? rate
                                      : terms_.number(amount && step != 0 ? *amount / step : 1);
                const auto [start, early] = startOfClock(i, step);
                replacements[all_.symbol(i)] = terms_.add(
                    terms_.add(terms_.number(start.value_or(0) + int{isCount && motion_.skipsFirstStep}),
                               terms_.multiply(terms_.number(std::min(early, 0.0)), all_.h)),
                    terms_.multiply(motion_.t, pace));
                // A grid of times has a spacing of its own, which stages add to the time.
                if (const Term spacing = tick->term(terms_);
                    !spacing->is(Op::Number) && !spacing->varies && pace->isNumber(1)) {
                    replacements[spacing] = all_.h;
                }
                hasClock_ = true;
                motion_.startsLate = motion_.startsLate || (start.value_or(0) != 0 && !isCount);
                motion_.roles[all_.name(i)] = {Role::Time};
                members_.erase(i);
            }
        }
    }

    /// A constant that is named as an acceleration or a force, and never worked out, is the scene's.
    void takeOutsideForce(QHash<Term, Term>& replacements, const TermList& state) {
        const auto pushedBy = [&](const Pair& pair) {
            return all_.indexOf(pair.velocity) < all_.count() ? all_.indexOf(pair.velocity) : pair.position;
        };
        // Whether nothing would set a body at rest moving.
        QHash<Term, double> atRest{{all_.h, 0.01}};
        std::ranges::for_each(all_.pairs, [&](const Pair& pair) { atRest[pair.velocity] = 0; });
        const bool isIdle = std::ranges::all_of(all_.pairs, [&](const Pair& pair) {
            const std::size_t i = pushedBy(pair);
            const Term change = terms_.subtract(all_.settled(all_.smooth.variables[i].next), all_.symbol(i));
            return std::abs(Evaluation(atRest)(change)) < 1e-14;
        });
        for (std::size_t axis = 0; axis < all_.pairs.size(); ++axis) {
            const Term next = all_.smooth.variables[pushedBy(all_.pairs[axis])].next;
            const bool hasOwn = next != all_.smooth.variables[all_.pairs[axis].position].next &&
                                contains(variablesIn(next), all_.symbol(all_.pairs[axis].position));
            const Term force = terms_.make(
                {Op::Force, "accel", state, all_.pairs.size() == 1 ? -1 : static_cast<int>(axis)});
            for (const Term leaf : nodesOf({next})) {
                // What is multiplied by a function of the state, as a pivot's acceleration is, is no force by
                // itself.
                const auto isScaled = [&] {
                    const std::size_t i = pushedBy(all_.pairs[axis]);
                    return std::ranges::any_of(all_.order(i, 1).coefficientOf(leaf, 1).factors(),
                                               &TermNode::varies) &&
                           !chosenFor(leaf->name, options_.chosen);
                };
                if (const Term value = leaf->isLeaf() && !replacements.contains(leaf) && !isScaled()
                                           ? outsideValueOf(leaf, force, isIdle, hasOwn)
                                           : nullptr) {
                    replacements[leaf] = value;
                    members_.erase(all_.indexOf(leaf));
                }
            }
        }
    }

    /// The scene's force, or 0 for a sum of forces that each step clears and then fills itself; otherwise
    /// null.
    Term outsideValueOf(Term leaf, Term force, bool isIdle, bool hasOwnForce) {
        const Role role = all_.roleOf(leaf->name);
        const std::size_t i = all_.indexOf(leaf);
        const bool isCleared =
            all_.is(i, Sort::Memory) && all_.known[i].settled != nullptr && all_.known[i].settled->value == 0;
        // Beside a force of the code's own, a single letter is more likely a coefficient.
        const bool isNoGravity = isIdle && leaf->is(Op::Constant) && leaf->value == 0 &&
                                 leaf->name.contains("gravity", Qt::CaseInsensitive);
        const bool isFed = all_.written.lineElsewhere(leaf->name) > 0;
        const bool isOpen =
            leaf->is(Op::Constant) &&
            (chosenFor(leaf->name, options_.chosen) ||
             ((isFed || (isIdle && !options_.isLoop && !options_.isComplete)) && leaf->value == 0) ||
             (leaf->operands.empty() && (leaf->name.size() > 1 || !hasOwnForce)));
        if (isNoGravity || (isOpen && (role == Role::Acceleration || role == Role::Force)) ||
            (isCleared && (isFed || (isIdle && startsAtZero(all_.written.variables[i].start))))) {
            motion_.roles[leaf->name] = {role == Role::Force ? role : Role::Acceleration};
            doubtUnclearedForce(leaf);
            return force;
        }
        const bool staysZero = isCleared && all_.written.variables[i].next->value == 0;
        if (staysZero && !startsAtZero(all_.written.variables[i].start)) {
            motion_.notes << Tr::tr("The first value of %1 acts in the first step alone, and was left out.")
                                 .arg(quoted(leaf->name.contains(u'.') ? ownerOf(leaf->name) : leaf->name));
            motion_.notes.removeDuplicates();
        }
        return staysZero ? terms_.number(0) : nullptr;
    }

    void doubtUnclearedForce(Term leaf) {
        if (const Turn::Write write = all_.written.writeElsewhere(leaf->name);
            write.adds && !write.clears && leaf->is(Op::Constant) &&
            std::ranges::count(motion_.faults, write.line, &Fault::line) == 0) {
            motion_.faults.push_back({write.line,
                                      Tr::tr("Line %1 adds to the force, and nothing was found that sets "
                                             "it back to 0. Unless other code does, it piles up.")
                                          .arg(write.line),
                                      true});
        }
    }

    [[nodiscard]] Motion::Variable variableAt(std::size_t i) const {
        return {all_.name(i),
                all_.symbol(i),
                all_.written.variables[i].next,
                all_.smooth.variables[i].next,
                all_.smooth.variables[i].start,
                nullptr,
                all_.known[i].settled};
    }

    /// A momentum, or a speed in other units, gives way to the true velocity.
    void addVelocity(const Pair& pair, QHash<Term, Term>& replacements) {
        const std::size_t i = all_.indexOf(pair.velocity);
        const Term scale = motion_.scales.emplace_back(pair.scale.term(terms_));
        Motion::Variable& velocity = motion_.state.emplace_back(
            i < all_.count()
                ? variableAt(i)
                : Motion::Variable{.symbol = pair.velocity, .next = pair.velocity, .smooth = pair.velocity});
        if (scale->isNumber(1)) {
            return;
        }
        velocity.symbol = terms_.variable(velocity.name + u'*');
        replacements[pair.velocity] =
            all_.expansion.coefficient(terms_.divide(velocity.symbol, scale), 0).term(terms_);
        const bool isInverse = scale->is(Op::Divide) && scale->operands[0]->isNumber(1);
        for (Term* term : {&velocity.next, &velocity.smooth, &velocity.start}) {
            if (*term == pair.velocity) {
                *term = velocity.symbol;
            } else if (*term != nullptr) {
                *term = isInverse ? terms_.divide(*term, scale->operands[1]) : terms_.multiply(*term, scale);
            }
        }
    }

    /// Whether it is among numbers that add up to 1 in a position's rate, as a method's named weights do.
    bool isWeight(Term constant) {
        return !all_.pairs.empty() && constant->value && all_.pairs[0].scale.number() == 1 &&
               all_.isSteady(all_.pairs[0].position) &&
               contains(
                   all_.order(all_.pairs[0].position, 1).coefficientOf(all_.pairs[0].velocity, 1).factors(),
                   constant);
    }

    /// By its name, or by a stage that adds half of the step to it. A capital T is often something else.
    bool isTime(Term constant) {
        const auto isHalfAhead = [&](Term part) {
            return part->is(Op::Add) && part->operands[0] == constant &&
                   variablesIn(part) == TermList{all_.h} &&
                   Evaluation({{all_.h, 1}})(part->operands[1]) == 0.5;
        };
        return (!constant->value && all_.roleOf(constant->name) == Role::Time &&
                (constant->name != u'T' || chosenFor(constant->name, options_.chosen))) ||
               (!options_.isLoop && std::ranges::any_of(nodesOf(all_.smooth.nexts()), isHalfAhead));
    }

    /// What stands for a constant in the motion.
    Term constantFor(Term constant) {
        if ((constant->detail == TermNode::Part || isWeight(constant)) && constant->value) {
            return constant->operands[0];
        }
        // A function that takes one step is told the time, and has no need to change it.
        if (!hasClock_ && isTime(constant)) {
            motion_.startsLate = motion_.startsLate || constant->value.value_or(0) != 0;
            motion_.roles[constant->name] = {Role::Time};
            return motion_.t;
        }
        // One that has no value only because another has none, as `weight = m*g`, is that formula.
        if (const TermList parts = nodesOf(constant->operands);
            !constant->value && parts.size() > 1 && parts.size() < 12 &&
            std::ranges::all_of(parts, [](Term part) {
                return part->op < Op::Whole && !part->is(Op::Choice) &&
                       !(part->is(Op::Constant) &&
                         (part->detail != TermNode::Named || part->name.startsWith(u'?')));
            })) {
            return constant->operands[0];
        }
        const Term assumed = assumedPart(constant);
        return assumed != nullptr ? assumed : constant;
    }

    void takeSymbols(const QHash<Term, Term>& replacements) {
        Substitution canonical(terms_, [&](Term term) -> Term {
            if (const Term other =
                    replacements.value(term, term->is(Op::Constant) ? constantFor(term) : nullptr)) {
                return other == term || other->is(Op::Force) ? other : canonical(other);
            }
            if (!term->is(Op::Force)) {
                return nullptr;
            }
            TermNode force = *term;
            std::ranges::transform(force.operands, force.operands.begin(), std::ref(canonical));
            std::erase_if(force.operands, [&](Term argument) {
                return !argument->varies ||
                       (argument->depth < 6 && variablesIn(argument) == TermList{all_.h});
            });
            return terms_.make(force);
        });
        const auto change = [&](Motion::Variable& variable) {
            variable.next = canonical(variable.next);
            variable.smooth = canonical(variable.smooth);
            variable.settled = variable.settled != nullptr ? canonical(variable.settled) : nullptr;
        };
        std::ranges::for_each(motion_.state, change);
        std::ranges::for_each(motion_.memory, change);
        Turn smooth = all_.smooth;
        smooth.substitute(canonical);
        motion_.smoothAssignments = std::move(smooth.assignments);
        motion_.turn = all_.written;
        motion_.turn.substitute(canonical);
    }

    /// If the branches that were left out held the only force that reads a position, the wrong ones were.
    void findLostForce() {
        if (motion_.keepsPosition || motion_.jumps.empty() || motion_.forceReads(motion_.positions())) {
            return;
        }
        const auto readsPosition = [&](Term term) {
            return std::ranges::any_of(variablesIn(term), [&](Term each) {
                return std::ranges::count(motion_.positions(), each, &Motion::Variable::symbol) > 0;
            });
        };
        TermList nexts;
        std::ranges::transform(motion_.velocities(), std::back_inserter(nexts), &Motion::Variable::next);
        for (const Term part : nodesOf(nexts)) {
            const bool isKick = std::ranges::any_of(motion_.velocities(), [&](const Motion::Variable& each) {
                return part->is(Op::Add) && part->operands[0] == each.symbol;
            });
            if (isKick && reads(part->operands[1], all_.h) && part->operands[1]->is(Op::Multiply) &&
                contains(part->operands[1]->operands, all_.h) && readsPosition(part->operands[1])) {
                throw Problem(
                    motion_.placeOf(part),
                    Tr::tr("the force here cannot be told apart from the bounces and limits round it"));
            }
        }
    }

    /// Two equations that have the names of a position and its velocity, and are not those.
    void doubtSwappedSlopes() {
        const auto named = [&](Role role) {
            return std::ranges::find_if(motion_.state, [&](const Motion::Variable& each) {
                return all_.roleOf(each.name) == role && usualRoleOf(each.name).isPlain;
            });
        };
        const auto position = named(Role::Position);
        const auto velocity = named(Role::Velocity);
        if (motion_.axes == 0 && motion_.state.size() == 2 && position != motion_.state.end() &&
            velocity != motion_.state.end() && !reads(position->rate, velocity->symbol) &&
            reads(position->rate, position->symbol)) {
            const int line = motion_.lineOf(position->smooth);
            motion_.faults.push_back(
                {line,
                 Tr::tr("In line %1, %2 changes at a rate that ignores %3. If they are a position and its "
                        "velocity, their slopes are mixed up.")
                     .arg(QString::number(line), quoted(position->name), quoted(velocity->name)),
                 true});
        }
    }

    /// A velocity that is pushed by a position which the step never moves.
    void findStillPosition() {
        if (!all_.pairs.empty() || !std::ranges::all_of(motion_.state, [&](const Motion::Variable& each) {
                return all_.roleOf(each.name) == Role::Velocity;
            })) {
            return;
        }
        for (const Term part : nodesOf(motion_.force())) {
            if (part->is(Op::Constant) && all_.roleOf(part->name) == Role::Position &&
                usualRoleOf(part->name).isPlain && !part->name.contains(u'[') && motion_.faults.empty()) {
                const int line = motion_.lineOf(motion_.state[0].next);
                motion_.faults.push_back(
                    {line, Tr::tr("Line %1 changes the velocity, but nothing in the same step moves %2.")
                               .arg(line)
                               .arg(quoted(part->name))});
            }
        }
    }

    /// No slider can hold a vector, so gravity is taken to point down, and a place or a wind to be 0.
    Term assumedPart(Term constant) {
        static const QRegularExpression place("(?i)cent(?:er|re)|anchor|origin|target|pivot|pos");
        const QString owner = constant->name.section(u'.', 0, -2);
        if (constant->detail != TermNode::Part || !constant->operands.empty()) {
            return nullptr;
        }
        // One axis of a vector may hold something else, such as a pendulum's length.
        if (std::ranges::any_of(motion_.state, [&](const Motion::Variable& each) {
                return each.name.section(u'.', 0, -2) == owner;
            })) {
            return nullptr;
        }
        const bool isGravity = stockConstantFor(owner) == u'g';
        if (!isGravity && !owner.section(u'.', -1).contains(place)) {
            return nullptr;
        }
        motion_.notes << (isGravity ? Tr::tr("Gravity was taken to point down the y axis.")
                                    : Tr::tr("%1 was taken to be the zero vector.").arg(quoted(owner)));
        motion_.notes.removeDuplicates();
        return isGravity && constant->name.endsWith(u'y') ? terms_.negate(terms_.constant(owner))
                                                          : terms_.number(0);
    }

    void findJumpLines() {
        std::set<int> lines;
        for (const std::size_t i : members_) {
            if (all_.written.variables[i].next == all_.smooth.variables[i].next || options_.dropsDamping) {
                continue;
            }
            for (const Term jump : all_.jumps) {
                const auto first =
                    std::ranges::find_if(all_.written.assignments, [&](const Turn::Assignment& each) {
                        return std::ranges::any_of(each.after, [&](Term term) {
                            return reads(all_.written.variables[i].next, term) &&
                                   (term == jump ? jump->name.startsWith(u'm') || jump->name == u"fmod"
                                                 : reads(term, jump));
                        });
                    });
                if (first != all_.written.assignments.end() && reads(all_.written.variables[i].next, jump)) {
                    lines.insert(first->place.line);
                }
            }
        }
        lines.insert(motion_.jumps.begin(), motion_.jumps.end());
        lines.insert(all_.written.contacts.begin(), all_.written.contacts.end());
        motion_.jumps.assign(lines.begin(), lines.end());
    }

    Motion& motion_;
    TurnVariables& all_;
    std::set<std::size_t> members_;
    Terms& terms_;
    const MotionOptions& options_;
    bool hasClock_ = false; ///< A variable tells the time, so a constant `t0` is only its start.
};

} // namespace

void buildState(Motion& motion, TurnVariables& variables, const std::set<std::size_t>& members, Terms& terms,
                const MotionOptions& options) {
    StateBuilder(motion, variables, members, terms, options).build();
}

} // namespace driftlab::code
