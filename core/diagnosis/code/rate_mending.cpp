#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/diagnosis/code/mending.h"
#include "core/diagnosis/code/patches.h"
#include "core/diagnosis/code/timing.h"
#include "core/diagnosis/code/turn_variables.h"

#include <cmath>
#include <numeric>

namespace driftlab::code {
namespace {

QString reasonFor(const Edit& edit, int line, const Motion& motion, bool keepsMotion, bool hasStep) {
    if (edit.kind == Edit::Kind::Power && !keepsMotion) {
        return Tr::tr("Line %1 multiplies by %2 in every step, so it would damp twice as hard with half the "
                      "step. This damps with any step as yours does at %3 steps a second.")
            .arg(QString::number(line), quoted(edit.operand), QString::number(frameRateOf(motion)));
    }
    switch (edit.kind) {
    case Edit::Kind::Step:
        return Tr::tr("Line %1 has a number for the step, so the motion runs faster at a higher frame rate. "
                      "Use the real step.")
            .arg(line);
    case Edit::Kind::Clock:
        return Tr::tr("Line %1 multiplies by the time since the start, where a change takes only the step.")
            .arg(line);
    case Edit::Kind::Power:
        return Tr::tr(
                   "Line %1 applies the factor %2 in every step, and so twice as often at twice the frame "
                   "rate. The change keeps what it does at 60 steps a second, and scales that with the step.")
            .arg(QString::number(line), quoted(edit.operand));
    case Edit::Kind::Exponent:
        return Tr::tr("Line %1 multiplies by %2 and by the step, which all but stops the body in every step. "
                      "To keep that fraction each second, raise it to the power of the step.")
            .arg(QString::number(line), quoted(edit.operand));
    case Edit::Kind::Blend:
        return Tr::tr("Line %1 goes the same fraction of the way in every step, so it gets there twice as "
                      "fast at twice the frame rate. The change keeps what it does at 60 steps a second, and "
                      "scales that with the step.")
            .arg(line);
    case Edit::Kind::Bracket:
        return Tr::tr("Line %1 multiplies %2 by the step too, which all but wipes it out. Only its change "
                      "takes the step.")
            .arg(QString::number(line), quoted(edit.operand));
    case Edit::Kind::Surplus:
        return Tr::tr("Line %1 multiplies by the step once too often, so its effect fades as the frame rate "
                      "rises.")
                   .arg(line) +
               (keepsMotion
                    ? u' ' + Tr::tr("The change keeps what it does at 60 steps a second, and scales that "
                                    "with the step. If its numbers are already per second, leave out the 60.")
                    : QString());
    default: break;
    }
    return (hasStep ? Tr::tr("Something in line %1 is multiplied by the step too seldom.")
                    : Tr::tr("Line %1 makes its change once a step, however long the step is."))
               .arg(line) +
           u' ' +
           (keepsMotion
                ? Tr::tr("The change keeps what it does at 60 steps a second, and scales that with the step. "
                         "If its numbers are already per second, multiply by the step alone.")
                : Tr::tr("Multiply by the step."));
}

/// Whether two versions give every variable the same next value at the usual frame rate.
bool agreeAtUsualRate(const Motion& one, const Motion& other) {
    const double step = one.unitsPerSecond / frameRateOf(one);
    std::array values{Evaluation({{one.h, step}}), Evaluation({{other.h, step}})};
    return std::ranges::all_of(one.nextByName, [&](const auto& entry) {
        const double before = values[0](entry.second);
        const auto after = other.nextByName.find(entry.first);
        // What is only worked out for display may have been left out of either.
        if (after == other.nextByName.end()) {
            return std::ranges::count(one.state, entry.first, &Motion::Variable::name) == 0;
        }
        return std::isnan(before) || std::abs(values[1](after->second) - before) <= 1e-9 * std::abs(before);
    });
}

/// How many branches still add as it is an amount that another branch now multiplies by the step, as friction
/// does for the other direction.
std::size_t unscaledTwinsIn(const Motion& motion) {
    TermList nexts;
    std::ranges::transform(motion.velocities(), std::back_inserter(nexts), &Motion::Variable::next);
    TermList sums = nodesOf(nexts);
    std::erase_if(sums, [](Term part) {
        return !(part->is(Op::Add) || part->is(Op::Subtract)) || !part->operands[0]->varies;
    });
    std::set<std::pair<Term, Term>> scaled; // The variable, and the amount.
    const auto changedBy = [](Term sum) {
        return variablesIn(sum->operands[0]).empty() ? nullptr : variablesIn(sum->operands[0])[0];
    };
    for (const Term sum : sums) {
        for (Term amount = sum->operands[1]; amount->is(Op::Multiply) && reads(sum->operands[1], motion.h);) {
            amount = amount->operands[0];
            scaled.emplace(changedBy(sum), amount);
        }
    }
    return std::ranges::count_if(sums, [&](Term sum) {
        return scaled.contains({changedBy(sum), sum->operands[1]}) && !reads(sum->operands[1], motion.h);
    });
}

/// Whether a change for the frame rate takes some of the dependence away, and does no harm.
bool improvesRate(const Edit& edit, const Motion& before, const Motion& after, bool keepsMotion) {
    if (edit.kind == Edit::Kind::Step) {
        return !after.stepName.isEmpty();
    }
    if (edit.kind == Edit::Kind::Clock) {
        return after.excess < before.excess;
    }
    const bool isDamping = edit.kind < Edit::Kind::Product;
    const bool changesMotion = edit.kind == Edit::Kind::Exponent ||
                               (edit.kind == Edit::Kind::Bracket && after.excess == 0) ||
                               (!keepsMotion && !isDamping);
    const bool raisesState = std::ranges::any_of(after.state, [&](const Motion::Variable& variable) {
        return std::ranges::any_of(nodesOf({variable.next}), [&](Term part) {
            return part->is(Op::Power) && part->operands[0]->varies && reads(part->operands[1], after.h);
        });
    });
    if (before.excess == 0) {
        return !isDamping && after.excess == 0 && unscaledTwinsIn(after) < unscaledTwinsIn(before) &&
               agreeAtUsualRate(before, after);
    }
    return after.excess < before.excess &&
           (!isDamping || (after.dampings < before.dampings && !raisesState)) &&
           (changesMotion || agreeAtUsualRate(before, after));
}

/// Whether a body that starts at rest gains the same speed in two frames' time at two high frame rates. A
/// term with a step too many would fade.
bool keepsPace(const Motion& motion) {
    if (motion.axes == 0 || motion.keepsPosition) {
        return true;
    }
    const double time = 2 / framesPerUnit(motion);
    std::vector<double> rest(motion.state.size());
    std::fill_n(rest.begin(), motion.axes, 0.7);
    const auto speedAfter = [&](int steps) {
        const std::vector<double> state = afterSteps(motion, rest, time / steps, steps);
        return std::accumulate(state.begin() + static_cast<std::ptrdiff_t>(motion.axes), state.end(), 0.0,
                               [](double sum, double part) { return std::hypot(sum, part); });
    };
    // A faster start has to take it about as much further in a frame as the velocity says.
    const double frame = 1 / framesPerUnit(motion);
    const auto placeWith = [&](double speed) {
        std::vector<double> state = rest;
        state[motion.axes] = speed / frame;
        return afterSteps(motion, state, frame, 1)[0];
    };
    const double share = motion.hasOwnForce() ? placeWith(2) - placeWith(1) : 1;
    return !(speedAfter(64) < 0.4 * speedAfter(16)) && !(std::abs(share) > 4);
}

/// A statement that needs each move to be a whole one: a bounce that waits for a position to equal a number
/// or sets the speed to one cell, or a branch that takes the move back.
std::optional<Place> wholeMoveIn(const Motion& motion) {
    for (const Motion::Variable& variable : motion.state) {
        for (const Term part : nodesOf({variable.next})) {
            const bool turnsByCell = &variable >= motion.velocities().data() && part->is(Op::Choice) &&
                                     part->operands[1]->isNumber(-1);
            if (turnsByCell) {
                return motion.placeOf(variable.next);
            }
            if (part->is(Op::Call) && part->name == u"==" &&
                std::ranges::any_of(motion.positions(),
                                    [&](const Motion::Variable& each) { return reads(part, each.symbol); })) {
                return motion.placeOf(variable.next);
            }
        }
    }
    for (const Turn::Assignment& each : motion.turn.assignments) {
        const Term after =
            each.isMinor && !each.isOnInput && !each.before.empty() ? each.after.back() : nullptr;
        if (after == nullptr || !after->is(Op::Subtract) || after->operands[0] != each.before.back() ||
            Evaluation({{motion.h, 0}})(after->operands[1]) == 0) {
            continue;
        }
        const auto isAmong = [](std::span<const Motion::Variable> variables, Term term) {
            return std::ranges::any_of(
                variables, [&](const Motion::Variable& variable) { return reads(term, variable.symbol); });
        };
        if (isAmong(motion.positions(), after->operands[0]) &&
            isAmong(motion.velocities(), after->operands[1]) &&
            !isAmong(motion.positions(), after->operands[1])) {
            return each.place;
        }
    }
    return std::nullopt;
}

/// Whether its names show it to be one, since without a step two sums look the same.
bool isBody(const Motion& motion) {
    static const QRegularExpression onScreen(R"(\.(?:[xy]|(?i:top|left|center[xy]))$)");
    const QString position = motion.positions()[0].name;
    return usualRoleOf(position).role.kind != NameRole::Kind::Velocity &&
           (motion.keepsPosition || position.contains(onScreen) ||
            usualRoleOf(motion.velocities()[0].name).role.kind == NameRole::Kind::Velocity ||
            usualRoleOf(motion.velocities()[0].name).role.kind == NameRole::Kind::Momentum);
}

/// A variable that changes even in a step of no length is the likeliest.
Place likeliestExcess(const Motion& motion) {
    Evaluation atOnce({{motion.h, 0}});
    const auto suspicion = [&](const Motion::Variable& each) {
        return std::pair(atOnce(each.smooth) != atOnce(each.symbol), motion.lineOf(each.smooth));
    };
    return motion.placeOf(std::ranges::max(motion.state, {}, suspicion).smooth);
}

/// Whether a key, or a line that the step does not reach, adds to its force.
bool mayTakePush(const Motion& motion) {
    const auto isForce = [](const QString& name) {
        return usualRoleOf(name).role.kind == NameRole::Kind::Acceleration ||
               usualRoleOf(name).role.kind == NameRole::Kind::Force;
    };
    return std::ranges::any_of(motion.turn.assignments,
                               [&](const Turn::Assignment& each) {
                                   return each.isMinor && each.before != each.after && isForce(each.name);
                               }) ||
           std::ranges::any_of(
               motion.turn.setElsewhere,
               [&](const auto& entry) { return entry.second.adds && isForce(entry.first); }) ||
           std::ranges::any_of(motion.memory,
                               [&](const Motion::Variable& kept) { return isForce(kept.name); });
}

bool dividesByFrameRate(Term amount) {
    return std::ranges::any_of(nodesOf({amount}, true),
                               [](Term part) { return part->is(Op::Constant) && isFrameRate(part->name); });
}

/// The lines that change one of these even in a step of no length.
std::set<int> steplessChangesOf(std::span<const Motion::Variable> variables, const Motion& motion) {
    Evaluation atOnce({{motion.h, 0}});
    const TermList live = nodesOf(motion.smoothNexts());
    std::set<int> lines;
    for (const Turn::Assignment& each : motion.smoothAssignments) {
        for (std::size_t i = 0; i < each.before.size(); ++i) {
            // On a condition, anything but a sum is likelier to be a bounce or a limit.
            const Term after = each.after[i];
            // A sum over neighbours starts from their places, and a collision that is not known may be rare.
            const Term owner = ownerOfValue(each.before[i]);
            if (owner != nullptr &&
                (!owner->name.contains(each.name.section(u'.', -1), Qt::CaseInsensitive) ||
                 (usualRoleOf(owner->name).role.kind == NameRole::Kind::Velocity &&
                  std::ranges::any_of(each.conditions, &TermNode::isUnknown)))) {
                continue;
            }
            const bool builds = each.isMinor ? (after->is(Op::Add) || after->is(Op::Subtract)) &&
                                                   after->operands[0] == each.before[i]
                                             : reads(after, each.before[i]);
            if (std::ranges::count(variables, ownerOfValue(each.before[i]), &Motion::Variable::symbol) > 0 &&
                contains(live, after) && builds && !after->operands.empty() &&
                std::abs(std::abs(atOnce(after)) - std::abs(atOnce(each.before[i]))) > 1e-9 &&
                !dividesByFrameRate(after->operands.back())) {
                lines.insert(each.place.line);
            }
        }
    }
    return lines;
}

QString noteOnUnits(double unitsPerSecond) {
    QString unit = Tr::tr("The changes take the step to be in seconds.");
    if (unitsPerSecond == 1000) {
        unit = Tr::tr("The changes take the step to be in milliseconds.");
    } else if (unitsPerSecond != 1) {
        unit =
            Tr::tr("The changes take the step to count %1 for a second.").arg(readableText(unitsPerSecond));
    }
    return unit + u' ' +
           Tr::tr("They need it in every function that they are in, and variables that hold fractions.");
}

bool namesStep(const Reading& reading, int line) {
    const QString name = reading.motion.stepName.section(u'.', -1);
    return !name.isEmpty() &&
           reading.text.section(u'\n', line - 1, line - 1)
               .contains(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b"));
}

} // namespace

std::optional<std::pair<Edit, Reading>> Mending::bestRateEdit(bool keepsMotion,
                                                              bool startsWithVelocity) const {
    const auto turnOf = [&](const Edit& edit) { return std::max(edit.turn, int{!startsWithVelocity}); };
    std::optional<std::pair<Edit, Reading>> best;
    const std::vector<Edit> edits = rateEdits(sound_, reader_.language(), keepsMotion);
    firstOf(edits, [&](const Reading& changed) {
        const Edit& edit = *std::ranges::find(edits, changed.text, &Edit::text);
        // A factor that an earlier change brought in is none of the user's.
        const bool applies = (edit.kind != Edit::Kind::Surplus || written_.motion.writtenStep != nullptr) &&
                             (edit.kind != Edit::Kind::Power || written_.text.contains(edit.operand));
        if (applies && improvesRate(edit, sound_.motion, changed.motion, keepsMotion) &&
            (changed.motion.excess > 0 || !keepsMotion || keepsPace(changed.motion)) &&
            (!best || std::pair(turnOf(edit), distanceOf(changed)) <
                          std::pair(turnOf(best->first), distanceOf(best->second)))) {
            best = {edit, changed};
        }
        return best && best->first.turn < 2 &&
               (best->first.kind < Edit::Kind::Product ||
                distanceOf(best->second) == std::tuple(0, false, false));
    });
    return best;
}

/// Code that moves a body by its velocity, with no step anywhere, depends on the frame rate whatever else it
/// does.
bool Mending::nameSteplessMove() {
    const Motion& motion = sound_.motion;
    if (motion.writtenStep != nullptr || motion.excess == 0 || motion.axes == 0) {
        return false;
    }
    const QString form = eulerFormOf(motion);
    std::set<int> lines(written_.frameMoves.stepless.begin(), written_.frameMoves.stepless.end());
    if (hasRateChanges_ || (isBody(motion) && (motion.keepsPosition || !form.isEmpty()))) {
        lines.merge(steplessChangesOf(motion.state, motion));
    }
    if (!lines.empty()) {
        const std::vector<int> moves(lines.begin(), lines.end());
        for (const Fault& doubt : motion.faults) {
            if (doubt.isDoubt && lines.contains(doubt.line)) {
                std::erase_if(advice, [&](const Advice& each) { return each.sentence == doubt.cause; });
                std::erase_if(faults, [&](const Fault& each) { return each.cause == doubt.cause; });
            }
        }
        report(fixedRateAdvice(moves, written_.hasFixedRate, askedFrameRateOf(written_)), moves);
        sound_.match.method = form;
    }
    return !lines.empty();
}

/// Where the position takes the step as Euler's methods do, a velocity that changes in a step of no length is
/// the fault.
bool Mending::nameSteplessPush() {
    const Motion& motion = sound_.motion;
    const QString form = motion.excess > 0 && motion.hasFreeStep() ? eulerFormOf(motion) : QString();
    if (form.isEmpty() || !isBody(motion) || usualRoleOf(motion.stepName).role.kind != NameRole::Kind::Step) {
        return false;
    }
    std::set<int> lines = steplessChangesOf(motion.velocities(), motion);
    std::erase_if(lines, [&](int line) { return namesStep(written_, line); });
    const std::vector<int> pushes(lines.begin(), lines.end());
    if (!pushes.empty()) {
        report(Tr::tr("In %1 the velocity changes by an amount that ignores the step. No small changes were "
                      "found that mend all of the step.")
                   .arg(linesText(pushes)),
               pushes);
        sound_.match.method = form;
    }
    return !pushes.empty();
}

/// Gives the reasons for the changes, by their lines.
std::map<int, QStringList> Mending::takeRateEdits(bool keepsMotion, bool startsWithVelocity) {
    const Reading before = sound_;
    const Motion& first = before.motion;
    const bool isLoop = written_.step->isLoop();
    const auto needsMending = [&](const Motion& motion) {
        return motion.excess > 0 || (first.writtenStep != nullptr && motion.stepName.isEmpty() && !isLoop) ||
               (first.excess > 0 && keepsMotion && unscaledTwinsIn(motion) > 0);
    };
    std::map<int, QStringList> reasons;
    for (int round = 0; round < 24 && needsMending(sound_.motion); ++round) {
        const auto best = bestRateEdit(keepsMotion, startsWithVelocity);
        if (!best) {
            break;
        }
        for (const int line : changedLines(sound_.text, best->first.text)) {
            reasons[line] << reasonFor(best->first, line, first, keepsMotion, namesStep(before, line));
        }
        if (best->first.kind >= Edit::Kind::Exponent && best->first.kind <= Edit::Kind::Blend) {
            dampings << best->first.operand;
        }
        dependsOnFrameRate = true;
        hasStepInForce_ = hasStepInForce_ || best->first.turn == 2;
        sound_ = best->second;
    }

    return reasons;
}

/// Throws Problem if the changes, though each is right, should not be offered. `first` is the motion before
/// them.
void Mending::checkRateChanges(const Motion& first, const std::map<int, QStringList>& reasons) const {
    const auto squaresStep = [&](const Node* statement) {
        return statement->is(Node::Kind::Assign) && statement->text == u'*' &&
               statement->parts[0].text == statement->parts[1].text &&
               statement->parts[0].text == stepText(written_);
    };
    if (std::ranges::any_of(first.turn.statements, squaresStep)) {
        throw Problem(
            first.lastPlace(),
            Tr::tr("the step's name is given its square here, so no change for the frame rate is offered"));
    }
    if (first.writtenStep != nullptr) {
        return;
    }
    if (const std::optional<Place> place = wholeMoveIn(sound_.motion)) {
        throw Problem(
            placeOfLine(written_.text, place->line),
            Tr::tr("this needs each move to be a whole one, so no change for the frame rate is offered"));
    }
    if (written_.hasFixedRate && stepText(written_) == u"dt") {
        throw Problem(first.lastPlace(),
                      Tr::tr("a timer sets the pace of this, so no change for the frame rate is offered"));
    }
    // Changes to only some of the lines that move a body would leave the others out of step.
    const auto isChanged = [&](int line) { return reasons.contains(line); };
    if (first.axes > 0 && (first.hasUncheckedAxis || !first.assumedBranches.empty() ||
                           !std::ranges::all_of(written_.uncheckedLines, isChanged))) {
        throw Problem(first.lastPlace(), Tr::tr("lines that were not checked move the body too"));
    }
}

void Mending::mendRates() {
    const Reading before = sound_;
    const Motion& first = before.motion;
    // A program with a step of its own choosing has no frame rate to keep.
    const bool keepsMotion = !first.hasFixedStep() || first.stepName.isEmpty();
    std::map<int, QStringList> reasons = takeRateEdits(keepsMotion, false);
    // Taking the best change each time can lead to a dead end, or to a step within the force.
    if (sound_.motion.excess > 0 || hasStepInForce_) {
        auto taken = std::tuple(std::exchange(sound_, before), std::exchange(dampings, {}), reasons);
        reasons = takeRateEdits(keepsMotion, true);
        if (sound_.motion.excess > 0) {
            std::tie(sound_, dampings, reasons) = std::move(taken);
        }
    }
    hasRateChanges_ = !reasons.empty() && sound_.motion.excess == 0;
    for (auto& [line, texts] : reasons) {

        texts.removeDuplicates();
        report(texts.join(u' '), {line}, before.text.section(u'\n', line - 1, line - 1),
               sound_.text.section(u'\n', line - 1, line - 1));
    }
    // A whole number that takes a part of a frame's change would lose it.
    if (!reasons.empty() && sound_.motion.excess == 0 && first.cuts.empty() && !sound_.motion.cuts.empty()) {
        throw Problem(
            placeOfLine(written_.text, sound_.motion.cuts[0]->place.line),
            Tr::tr("this needs each move to be a whole one, so no change for the frame rate is offered"));
    }
    if (!reasons.empty() && keepsMotion) {
        notes << noteOnUnits(first.unitsPerSecond);
    }
    if (!reasons.empty() && keepsMotion && sound_.motion.excess == 0 && first.writtenStep == nullptr &&
        (!sound_.motion.hasOwnForce() || mayTakePush(first))) {
        notes << Tr::tr("They are right for a force that acts in every step. A single push, such as a jump, "
                        "must no longer go through the force: add it to the velocity as it is.");
    }
    if (const Motion& left = sound_.motion; left.excess > 0) {
        const Place place = likeliestExcess(left);
        // The changes so far were made within their lines, so only the line still holds.
        throw Problem(placeOfLine(written_.text, place.line),
                      Tr::tr("something that reaches this line is not in proportion to the step, and no "
                             "small change was found that mends it"));
    }
    if (!reasons.empty()) {
        checkRateChanges(first, reasons);
    }
    offersRateChanges = !reasons.empty();
    // Where the move had its step already, the force stays in seconds.
    const bool keepsUnits = reasons.empty() || (first.writtenStep != nullptr && first.axes > 0 &&
                                                !first.keepsPosition && first.unitsPerSecond == 1 &&
                                                Evaluation({{first.h, 0}})(first.state[0].smooth) ==
                                                    Evaluation()(first.state[0].symbol));
    if (Reading plain = keepsUnits ? sound_ : reader_.reread(inFrames(sound_.text, sound_));
        plain.isUnderstood()) {
        sound_ = std::move(plain);
    }
}

/// Without a force, Störmer's step has no term that the step's length could be missing from.
void Mending::checkCoasting() {
    const Motion& motion = sound_.motion;

    if (motion.keepsPosition && motion.writtenStep == nullptr && !dependsOnFrameRate) {
        // A loop that counts its steps has no frames.
        if (written_.step->isCounted()) {
            throw Problem(motion.lastPlace(), Tr::tr("no step's length and no force were found in this"));
        }
        const int line = motion.lineOf(motion.state[0].smooth);
        report(Tr::tr("Line %1 moves as far as in the step before, however long the step is, so the body "
                      "goes faster at a higher frame rate. Take steps of a fixed length.")
                   .arg(line),
               {line});
        dependsOnFrameRate = true;
    }
}

} // namespace driftlab::code
