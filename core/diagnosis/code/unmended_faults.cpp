#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/force_faults.h"
#include "core/diagnosis/code/formula_writer.h"
#include "core/diagnosis/code/mending.h"
#include "core/diagnosis/homework/mistake.h"
#include "core/language/printer.h"

#include "core/diagnosis/code/stages.h"

namespace driftlab::code {
namespace {

/// The lines of four or more stages that all work out the same slope, and are then summed as if they
/// differed.
std::vector<int> idleStagesOf(const Motion& motion) {
    const auto unweighted = [](Term term) {
        return term->is(Op::Multiply) && term->operands[0]->isNumber(2) ? term->operands[1] : term;
    };
    for (const Term sum : nodesOf(motion.smoothNexts())) {
        if (!sum->is(Op::Add) || !sum->varies ||
            unweighted(sum->operands[0]) != unweighted(sum->operands[1])) {
            continue;
        }
        std::set<QString> names;
        std::set<int> lines;
        for (const Turn::Assignment& each : motion.turn.assignments) {
            if (!each.isMinor && std::ranges::count(each.after, unweighted(sum->operands[0])) > 0) {
                names.insert(each.name);
                lines.insert(each.place.line);
            }
        }
        if (names.size() >= 4) {
            return {lines.begin(), lines.end()};
        }
    }
    return {};
}

/// The lines that make a value which the step reads equal to one of the state, if it reads both with weights
/// of opposite signs.
std::vector<int> equalHistoryOf(const Motion& motion) {
    std::set<int> lines;
    for (const Motion::Variable& kept : motion.memory) {
        const auto own = std::ranges::find(motion.state, kept.smooth, &Motion::Variable::smooth);
        if (own == motion.state.end() || !reads(own->smooth, kept.symbol) ||
            !reads(own->smooth, own->symbol)) {
            continue;
        }
        const auto nextWith = [&](double earlier, double latest) {
            return Evaluation({{kept.symbol, earlier}, {own->symbol, latest}, {motion.h, 1e-3}})(
                       own->smooth) -
                   latest;
        };
        if ((nextWith(1.01, 1) - nextWith(1, 1)) * (nextWith(1, 1.01) - nextWith(1, 1)) >= -1e-20) {
            continue;
        }
        for (const Turn::Assignment& each : motion.smoothAssignments) {
            if (each.before == TermList{kept.symbol}) {
                lines.insert(each.place.line);
            }
        }
    }
    return {lines.begin(), lines.end()};
}

/// Whether a kept value is other than what the new state would give.
bool isStale(const Motion& motion, const Motion::Variable& kept, Terms& terms) {
    QHash<Term, Term> moved;
    std::ranges::for_each(motion.state,
                          [&](const Motion::Variable& each) { moved[each.symbol] = each.smooth; });
    Evaluation value({{motion.h, 0.05}});
    return !(std::abs(value(Substitution(terms, moved)(kept.settled)) / value(kept.smooth) - 1) < 1e-12);
}

/// Whether it would be one of Euler's methods if no change were worked out from the new value of one of
/// `others`.
bool isEulerWithOldValues(const Motion& motion, std::span<const Motion::Variable> others, Terms& terms) {
    Motion unmixed = motion;
    for (Motion::Variable& own : unmixed.state) {
        QHash<Term, Term> old;
        for (const Motion::Variable& other : others) {
            if (other.symbol != own.symbol) {
                old[other.smooth] = other.symbol;
            }
        }
        own.smooth = Substitution(terms, old)(own.smooth);
    }
    return matchOf(unmixed, -1).method.contains("euler");
}

/// Whether it builds on a part of a step, and is not only a slope at the start times the step.
bool isOfLaterStage(Term stored, const Motion& motion) {
    return std::ranges::any_of(nodesOf({stored}), [&](Term part) {
        return (part->is(Op::Add) || part->is(Op::Subtract)) && reads(part, motion.h) &&
               std::ranges::any_of(part->operands, [&](Term each) {
                   return std::ranges::count(motion.state, each, &Motion::Variable::symbol) > 0;
               });
    });
}

/// The known mistake whose steps it takes; null if there is none.
const Mistake::Form* mistakeIn(const Motion& motion) {
    for (const Mistake& mistake : mistakes()) {
        for (const Mistake::Form& form : mistake.forms) {
            if (mistake.constants.empty() && form.acceleration.isEmpty() && form.start.isEmpty() &&
                !(form.says + form.rightLines).contains(u'{') && takesStepsOf(motion, form.rule)) {
                return &form;
            }
        }
    }
    return nullptr;
}

bool hasKink(const Motion& motion) {
    return std::ranges::any_of(nodesOf(motion.force()), [](Term part) {
        return part->is(Op::Choice) || part->is(Op::Whole) ||
               (part->is(Op::Call) && isOneOf(part->name, u"abs sign min max floor mod fmod"));
    });
}

} // namespace

int Mending::stagesOf(const Motion& motion) {
    QHash<Term, int> powers;
    QSet<Term> ofState; // Those that read a variable other than the step.
    const auto isStep = [&](Term term) { return term->varies && !ofState.contains(term); };
    int highest = 0;
    for (const Term node : nodesOf(motion.smoothNexts())) {
        const bool takesStep = node->is(Op::Multiply) && std::ranges::any_of(node->operands, isStep);
        int power = 0;
        for (const Term operand : node->operands) {
            power = std::max(power, powers.value(operand) + int{takesStep && !isStep(operand)});
        }
        if ((node->is(Op::Variable) && node != motion.h) ||
            std::ranges::any_of(node->operands, [&](Term each) { return ofState.contains(each); })) {
            ofState << node;
        }
        highest = std::max(highest, powers[node] = isStep(node) ? 0 : power);
    }
    return highest;
}

bool Mending::nameWrongRate() {
    const Motion& motion = sound_.motion;
    if (motion.wrongRate == nullptr) {
        return false;
    }
    if (const int line = motion.lineOfRepeatedMove(); line > 0 && !written_.step->isLoop()) {
        throw Problem(placeOfLine(written_.text, line),
                      Tr::tr("this moves the body more than once in what was taken for a step; give the "
                             "function that takes one step by itself"));
    }
    // A plain multiple of the velocity comes from the weights of the one statement that moves the body.
    const Motion::Variable& position =
        *std::ranges::find(motion.state, motion.wrongRate, &Motion::Variable::rate);
    const bool isMovedOnce =
        std::ranges::count_if(motion.smoothAssignments, [&](const Turn::Assignment& each) {
            return !each.isMinor && contains(each.before, position.symbol) &&
                   contains(each.after, position.smooth);
        }) == 1;
    if (const Term rate = motion.wrongRate; isMovedOnce && rate->is(Op::Multiply) &&
                                            rate->operands[0]->is(Op::Number) &&
                                            rate->operands[1]->is(Op::Variable)) {
        const int line = motion.lineOf(position.smooth);
        report(
            Tr::tr(
                "Line %1 moves the position by %2 times the velocity times the step. The factor should be 1.")
                .arg(line)
                .arg(*rate->operands[0]->value),
            {line});
        return true;
    }
    reportOfStep(
        motion.axes > 1 || !motion.memory.empty() || !motion.hasOwnForce()
            ? Tr::tr("All told, the step changes the position at another rate than the velocity.")
            : Tr::tr("All told, the step changes the position at the rate %1, and not at the velocity.")
                  .arg(quoted(print(FormulaWriter(motion, *sound_.terms).formulaOf({motion.wrongRate})))));
    return true;
}

bool Mending::nameKnownMistake() {
    const Motion& motion = sound_.motion;
    // The changes for the frame rate can make such a mistake themselves, and a game's sums have no stages.
    const bool mayBeChance = (dependsOnFrameRate && written_.motion.writtenStep == nullptr) ||
                             (motion.axes == 0 && written_.caller.contains(library().frameCallback));
    const Mistake::Form* form = mayBeChance ? nullptr : mistakeIn(motion);
    if (form == nullptr) {
        return false;
    }
    const bool isOfMove = form->rightLines.startsWith(u'x');
    const bool isGiven = std::ranges::any_of(
        motion.roles, [](const auto& entry) { return entry.second.kind == NameRole::Kind::Acceleration; });
    // An acceleration that the code is only given may well be constant.
    if (form->method == u"verlet" && isGiven && !isOfMove) {
        report(Tr::tr("It is exact while the acceleration is constant. For one that changes, Verlet works it "
                      "out again after the move, and takes the mean of the two."),
               {});
        isForceInDoubt = true;
        return true;
    }
    const auto pushed = std::ranges::find_if(
        motion.velocities(), [](const Motion::Variable& each) { return !each.rate->isNumber(0); });
    const std::size_t axis = pushed == motion.velocities().end() ? 0 : pushed - motion.velocities().begin();
    report(Tr::tr("It is %1 with a known mistake.").arg(methodName(form->method)) + u' ' +
               translated(form->says),
           {isOfMove ? motion.lineOf(motion.state[axis].smooth)
                     : stagesIn(motion).firstOdd.value_or(motion.lastPlace()).line});
    if (form->method == u"verlet" && motion.hasOwnForce() && motion.forceReads(motion.velocities())) {
        advice.back().sentence +=
            u' ' + Tr::tr("After the move, give the force an estimate of the new velocity, such as Euler's.");
    } else if (!dependsOnFrameRate && !form->rightLines.isEmpty()) {
        advice.back().sentence +=
            u' ' + Tr::tr("The change is not in your names: `x` is the position, `v` the velocity, `h` the "
                          "step, and `a0` and `a1` the accelerations before and after the move.");
        advice.back().rightLines = form->rightLines;
    }
    return true;
}

bool Mending::nameOddStage() {
    Stages stages = stagesAtOwnScale(sound_.motion, *sound_.terms);
    const Motion& motion = sound_.motion;
    // The first stage is what the force is. If it seems odd, the force was misread from a later slip.
    if (stages.firstOdd && motion.memory.empty() &&
        std::ranges::none_of(motion.smoothAssignments, [&](const Turn::Assignment& each) {
            return each.place.line == stages.firstOdd->line &&
                   std::ranges::any_of(each.after,
                                       [&](Term stored) { return isOfLaterStage(stored, motion); });
        })) {
        stages.firstOdd.reset();
    }
    const auto stale = std::ranges::find_if(motion.smoothAssignments, [&](const Turn::Assignment& each) {
        return !each.isMinor && each.after.size() == 1 && !each.after[0]->isLeaf() &&
               std::ranges::any_of(motion.memory, [&](const Motion::Variable& kept) {
                   return kept.settled != nullptr && !kept.settled->isLeaf() && kept.settled->varies &&
                          reads(each.after[0], kept.symbol) && isStale(motion, kept, *sound_.terms);
               });
    });
    if (stages.firstOdd && stale != motion.smoothAssignments.end() &&
        stale->place.line <= stages.firstOdd->line &&
        functionOf(*sound_.tree, stale->place) == functionOf(*sound_.tree, *stages.firstOdd)) {
        report(Tr::tr("It has four stages, as Runge-Kutta 4 has, but line %1 uses a slope that is left from "
                      "the step before. Each stage may use only the slopes of the stage before it.")
                   .arg(stale->place.line),
               {stale->place.line});
    } else if (stages.firstOdd) {
        report(
            Tr::tr(
                "It has four stages, as Runge-Kutta 4 has, and line %1 gives another value than that method. "
                "In that method the stages lie at the start, twice half a step on and a whole step on, each "
                "reached with the slopes of the stage before. No single change was found that mends it.")
                .arg(stages.firstOdd->line),
            {stages.firstOdd->line});
    } else if (!stages.oddSums.empty()) {
        report(Tr::tr("It has the four slopes of Runge-Kutta 4, but what is made of them in %1 is not that "
                      "method's step: the old value, plus the step times the slopes weighed by 1/6, 1/3, 1/3 "
                      "and 1/6.")
                   .arg(linesText(stages.oddSums)),
               stages.oddSums);
    }
    isForceInDoubt = stages.firstOdd || !stages.oddSums.empty();
    return isForceInDoubt;
}

/// Variables that are changed one after another, each from the newest values.
bool Mending::nameMixedValues() {
    const Motion& motion = sound_.motion;
    for (const Motion::Variable& later : std::span(motion.state).subspan(motion.axes)) {
        const auto earlier = std::ranges::find_if(motion.state, [&](const Motion::Variable& each) {
            // A velocity may well come from its own new position.
            return &each != &later && &each != &later - motion.axes && each.smooth != each.symbol &&
                   reads(later.smooth, each.smooth) && reads(later.rate, each.symbol);
        });
        if (earlier != motion.state.end()) {
            // To move with the new speed is the better of the two orders.
            if (usualRoleOf(earlier->name).role.kind == NameRole::Kind::Velocity &&
                usualRoleOf(later.name).role.kind == NameRole::Kind::Position) {
                return true;
            }
            // A force that takes all the new positions mixes nothing.
            const bool takesOwnMove = motion.axes > 0 &&
                                      reads(later.smooth, (&later - motion.axes)->smooth) &&
                                      earlier - motion.state.begin() < std::ssize(motion.positions());
            if (takesOwnMove || !isEulerWithOldValues(motion, motion.state, *sound_.terms)) {
                return false;
            }
            const int line = motion.lineOf(later.smooth);
            // For a predator and its prey, that is the better method.
            if (motion.axes == 0 && motion.state.size() == 2) {
                report(Tr::tr("Line %1 works out the change of %2 from the new %3, as Symplectic Euler does "
                              "for a body. Explicit Euler would take the old one.")
                           .arg(QString::number(line), quoted(later.name), quoted(earlier->name)),
                       {});
                return true;
            }
            report(
                Tr::tr("Line %1 works out the change of %2 from the new %3. That is of first order, like "
                       "Euler's method.")
                        .arg(QString::number(line), quoted(later.name), quoted(earlier->name)) +
                    u' ' +
                    (motion.axes > 0
                         ? Tr::tr("To follow a method, work out all the forces before changing any position "
                                  "or velocity.")
                         : Tr::tr("To follow a method, work out every rate before changing any variable.")),
                {line});
            return true;
        }
    }
    return false;
}

/// Pushes and drags that change the velocity one after another leave the method that of the move.
bool Mending::nameEulerForm() {
    const Motion& motion = sound_.motion;
    const QString form = eulerFormOf(motion);
    if (form.isEmpty()) {
        return false;
    }
    // A rocket may burn its fuel before the force is worked out, or after.
    if (!dependsOnFrameRate && !motion.memory.empty() &&
        std::ranges::count(motion.memory, nullptr, &Motion::Variable::settled) == std::ssize(motion.memory) &&
        isEulerWithOldValues(motion, motion.memory, *sound_.terms)) {
        sound_.match.method = form;
        return true;
    }
    const auto isPushedTwice = [&](const Motion::Variable& velocity) {
        const auto last = std::ranges::find_if(motion.smoothAssignments, [&](const Turn::Assignment& each) {
            return contains(each.after, velocity.smooth) && each.before != each.after;
        });
        return last != motion.smoothAssignments.end() && !last->before.empty() &&
               !contains(last->before, velocity.symbol) &&
               std::ranges::any_of(last->before, [&](Term before) { return reads(before, velocity.symbol); });
    };
    if (!dependsOnFrameRate && !(motion.forceReads(motion.velocities()) && !turnsVelocity(motion) &&
                                 std::ranges::any_of(motion.velocities(), isPushedTwice))) {
        return false;
    }
    if (dependsOnFrameRate) {
        nameMixedValues();
    }
    sound_.match.method = form;
    isApartFromDamping = !dependsOnFrameRate;
    damped_ = sound_;
    return true;
}

/// Says what it can of a step that no single change makes a stock method.
void Mending::nameWhatIsLeft() {
    const auto unmatched = [&] {
        return Problem(placeOfLine(written_.text, sound_.motion.lastPlace().line),
                       Tr::tr("the step that ends here could not be matched with a method, and no line was "
                              "found to be the cause"));
    };
    const double order = sound_.match.order.value_or(0);
    if (nameEulerForm()) {
        return;
    }
    // A variable that started as a plain number is missing from such a state.
    if (sound_.motion.isRebuilt && sound_.motion.axes == 0 && order < 1.5) {
        throw unmatched();
    }
    // Changes for the frame rate that lead to no method cannot be trusted, and nor can a low order while a
    // part of the step is in doubt.
    const bool isInDoubt =
        sound_.motion.hasHistory() || std::ranges::any_of(sound_.motion.faults, &Fault::isDoubt);
    if (dependsOnFrameRate || (isInDoubt && order < 1.5)) {
        if (!nameKnownMistake()) {
            throw unmatched();
        }
        return;
    }
    const bool mayHaveOddStage = order < (stagesOf(sound_.motion) >= 4 ? 3.5 : 2.5);
    if ((sound_.motion.wrongRate == nullptr && nameKnownMistake()) || (mayHaveOddStage && nameOddStage()) ||
        nameWrongRate() || (order < 1.5 && sound_.motion.hasOwnForce() && nameMixedValues())) {
        return;
    }
    if (!sound_.match.order || !sound_.motion.turn.chances.empty()) {
        throw unmatched();
    }
    if (order >= (stagesOf(sound_.motion) >= 4 ? 3.5 : 1.5)) {
        return;
    }
    // A low order may also be that of a kink in the force, or of a kept value that was misread.
    const Motion& motion = sound_.motion;
    // An argument beside a force that is not given may be that force's value of before.
    const bool isMixed =
        !motion.hasOwnForce() && std::ranges::count(nodesOf(motion.force()), Op::Constant, &TermNode::op) > 0;
    if (!motion.memory.empty() || !motion.jumps.empty() || !motion.notes.empty() || hasKink(motion) ||
        isMixed) {
        throw unmatched();
    }
    isForceInDoubt = order < 1.5;
    reportOfStep(sound_.text == written_.text
                     ? Tr::tr("It is either another method, or a stock one with a slip.")
                     : Tr::tr("With those changes it is either another method, or a stock one with a slip."));
}

/// The work of a better method that leaves only Euler's steps.
void Mending::nameIdleStages() {
    if (const std::vector<int> lines = idleStagesOf(sound_.motion); !lines.empty()) {
        hasIdleStages = true;
        report(Tr::tr("The stages in %1 all work out the same slope, which leaves only first order. Each "
                      "stage has to advance all the variables together, by the slopes of the stage before.")
                   .arg(linesText(lines)),
               lines);
    }
    for (const Term sum : hasIdleStages || !sound_.motion.forceReads(sound_.motion.state)
                              ? TermList()
                              : nodesOf(sound_.motion.smoothNexts())) {
        if (sum->is(Op::Add) && sum->operands[0] == sum->operands[1] && reads(sum, sound_.motion.h) &&
            variablesIn(sum).size() > 1 && !std::exchange(hasIdleStages, true)) {
            const int line = sound_.motion.lineOf(sum);
            report(Tr::tr("Line %1 takes the mean of two equal values, which leaves only first order. The "
                          "second slope has to be taken at the predicted state.")
                       .arg(line),
                   {line});
        }
    }
    if (const std::vector<int> lines = equalHistoryOf(sound_.motion); !lines.empty()) {
        hasIdleStages = true;
        report(Tr::tr("After %1 the earlier values that the step uses are all the newest one, so it takes "
                      "Euler's steps. That may hide other faults.")
                   .arg(linesText(lines)),
               lines);
    }
    if (const std::optional<Place> unused = stagesIn(sound_.motion).unused) {
        hasIdleStages = true;
        report(Tr::tr("Line %1 works out the slope at the middle of the step, but nothing uses it, which "
                      "leaves only first order.")
                   .arg(unused->line),
               {unused->line});
    }
}

/// A method that loses its order because a stage's force gets an old velocity or time.
void Mending::checkStages() {
    const MethodMatch& match = sound_.match;
    if (match.method.contains("euler")) {
        nameIdleStages();
    }
    if ((match.differsWithDrag || match.differsWhenDriven) && !sound_.motion.isStaggered && match.order &&
        *match.order < methodById(match.method).claims.order - 0.5) {
        const auto tick =
            std::ranges::find_if(sound_.motion.turn.assignments, [&](const Turn::Assignment& each) {
                return !each.isMinor && each.after.size() == 1 &&
                       usualRoleOf(each.name).role.kind != NameRole::Kind::Variable &&
                       reads(each.after[0], sound_.motion.t) && reads(each.after[0], sound_.motion.h) &&
                       variablesIn(each.after[0]).size() == 2;
            });

        if (match.isStepLate && tick != sound_.motion.turn.assignments.end()) {
            report(Tr::tr("The time in line %1 is already that of the step's end, so every stage is a step "
                          "late, which leaves only first order.")
                       .arg(tick->place.line),
                   {tick->place.line});
            return;
        }
        reportOfStep(match.differsWhenDriven
                         ? Tr::tr("The force is not taken at the times of the method's stages. That lowers "
                                  "the order under any force that depends on the time.")
                         : Tr::tr("The force depends on the velocity, and is given an old one, which leaves "
                                  "only first order. Give it an estimate of the new one."));
    }
}

} // namespace driftlab::code
