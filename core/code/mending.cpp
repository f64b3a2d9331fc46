#include "core/code/mending.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/checking/mistake.h"
#include "core/code/force_faults.h"
#include "core/code/formula_writer.h"
#include "core/rule/printer.h"

#include <cmath>

namespace driftlab::code {
namespace {

/// Characters read again, and terms made, in one search; all searches together get twice as many. It bounds
/// the time that a long program takes.
constexpr std::size_t mostReread = 6'000'000;
constexpr std::size_t editsAtOnce = 32;

QString reasonFor(const Edit& edit, int line, const Motion& motion, bool keepsMotion, bool hasStep) {
    if (edit.kind == Edit::Kind::Power && !keepsMotion) {
        return Tr::
            tr("Line %1 multiplies by %2 in every step, so it would damp twice as hard with half the step. "
               "This damps with any step as yours does at %3 steps a second.")
                .arg(QString::number(line), quoted(edit.operand), QString::number(frameRateOf(motion)));
    }
    switch (edit.kind) {
    case Edit::Kind::Step:
        return Tr::tr("Line %1 has a number for the step, so the motion runs faster at a higher frame "
                      "rate. Use the real step.")
            .arg(line);
    case Edit::Kind::Power:
        return Tr::tr("Line %1 multiplies by %2 in every step, so it damps twice as hard at twice the "
                      "frame rate. This damps at any rate as yours does at 60 steps a second.")
            .arg(QString::number(line), quoted(edit.operand));
    case Edit::Kind::Exponent:
        return Tr::tr("Line %1 multiplies by %2 and by the step, which all but stops the body in every step. "
                      "To keep that fraction each second, raise it to the power of the step.")
            .arg(QString::number(line), quoted(edit.operand));
    case Edit::Kind::Blend:
        return Tr::tr(
                   "Line %1 goes the same fraction of the way in every step, so it gets there twice as fast "
                   "at twice the frame rate. This does at any rate what yours does at 60 steps a second.")
            .arg(line);
    case Edit::Kind::Bracket:
        return Tr::tr("Line %1 multiplies %2 by the step too, which all but wipes it out. Only its change "
                      "takes the step.")
            .arg(QString::number(line), quoted(edit.operand));
    case Edit::Kind::Surplus:
        return Tr::tr("Line %1 multiplies by the step once too often, so its effect fades as the frame rate "
                      "rises.")
                   .arg(line) +
               (keepsMotion ? u' ' + Tr::tr("This does at any rate what yours does at 60 steps a second. If "
                                            "its numbers are already per second, leave out the 60.")
                            : QString());
    default: break;
    }
    return (hasStep ? Tr::tr("Something in line %1 is multiplied by the step too seldom.")
                    : Tr::tr("Line %1 adds the same amount in every step, however long the step is."))
               .arg(line) +
           u' ' +
           (keepsMotion ? Tr::tr("This does at any rate what yours does at 60 steps a second. If its numbers "
                                 "are already per second, multiply by the step alone.")
                        : Tr::tr("Multiply by the step."));
}

/// Whether two versions give every variable the same next value at the usual frame rate.
bool agreeAtUsualRate(const Motion& one, const Motion& other) {
    const double step = (one.isInMilliseconds ? 1000.0 : 1.0) / frameRateOf(one);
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

/// Whether the code stores its force somewhere, by itself or times the step. It does not if its weights scale
/// it.
bool storesForce(const Motion& motion) {
    constexpr double step = 1e-9;
    Evaluation value({{motion.h, step}});
    return std::ranges::all_of(motion.force(), [&](Term rate) {
        return std::ranges::any_of(motion.turn.assignments, [&](const Turn::Assignment& assignment) {
            return std::ranges::any_of(assignment.after, [&](Term stored) {
                return std::min(std::abs(value(stored) - value(rate)),
                                std::abs(value(stored) / step - value(rate))) <= 1e-5 * std::abs(value(rate));
            });
        });
    });
}

/// Whether a change for the frame rate takes some of the dependence away, and does no harm.
bool improvesRate(const Edit& edit, const Motion& before, const Motion& after, bool keepsMotion) {
    if (edit.kind == Edit::Kind::Step) {
        return !after.stepName.isEmpty();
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
    return after.excess < before.excess &&
           (!isDamping || (after.dampings < before.dampings && !raisesState)) &&
           (changesMotion || agreeAtUsualRate(before, after));
}

/// Whether a change has left the force as it was, but for the scale that wrong weights gave it.
bool keepsForce(const Motion& before, const Motion& after) {
    const TermList one = before.force();
    const TermList other = after.force();
    for (std::size_t i = 0; i < one.size(); ++i) {
        const auto ratioAt = [&](double shift) {
            const auto forceOf = [&](const Motion& motion, Term rate) {
                QHash<Term, double> values{{motion.t, shift}};
                for (std::size_t j = 0; j < motion.state.size(); ++j) {
                    values[motion.state[j].symbol] = 1 + 0.4 * std::sin(shift + 2.4 * static_cast<double>(j));
                }
                return Evaluation(values)(rate);
            };
            return one[i]->isNumber(0) && other[i]->isNumber(0)
                       ? 1
                       : forceOf(after, other[i]) / forceOf(before, one[i]);
        };
        const double ratio = ratioAt(0.3);
        if (ratio < 1e-3 || !(std::abs(ratioAt(1.9) - ratio) <= 1e-6 * ratio) ||
            ((ratio < 0.6 || ratio > 1.7) && !storesForce(after))) {
            return false;
        }
    }
    return true;
}

/// A change that makes another variable the velocity has mended nothing.
bool haveSameVelocities(const Motion& one, const Motion& other) {
    return std::ranges::equal(one.velocities(), other.velocities(), {}, &Motion::Variable::name,
                              &Motion::Variable::name);
}

/// Whether a condition starts among the lines that a change moves.
bool crossesCondition(const Reading& reading, const QString& changed) {
    const std::vector<int> lines = changedLines(reading.text, changed);
    bool crosses = false;
    visit(*reading.tree, [&](const Node& node) {
        crosses = crosses || (node.is(Node::Kind::If) && !lines.empty() && node.place.line >= lines.front() &&
                              node.place.line <= lines.back());
    });
    return crosses;
}

/// How far from sound it is: the lower the better.
std::tuple<std::size_t, bool, bool> distanceOf(const Reading& reading) {
    return {reading.motion.excess, reading.motion.wrongRate != nullptr, reading.match.method.isEmpty()};
}

/// The highest power of the step in its formulas, which the order of a sound method reaches, up to 4.
int stagesOf(const Motion& motion) {
    QHash<Term, int> powers;
    int highest = 0;
    for (const Term node : nodesOf(motion.smoothNexts())) {
        int power = node == motion.h ? 1 : 0;
        for (const Term operand : node->operands) {
            const bool isStep =
                !operand->isLeaf() ? variablesIn(operand) == TermList{motion.h} : operand == motion.h;
            power = std::max(power, powers.value(operand) +
                                        (node->is(Op::Multiply) && !isStep &&
                                                 std::ranges::any_of(node->operands,
                                                                     [&](Term each) {
                                                                         return variablesIn(each) ==
                                                                                TermList{motion.h};
                                                                     })
                                             ? 1
                                             : 0));
        }
        highest = std::max(highest, powers[node] = variablesIn(node) == TermList{motion.h} ? 0 : power);
    }
    return highest;
}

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

QString methodName(const QString& id) {
    return translated(methodById(id).name);
}

} // namespace

Mending::Mending(const Reader& reader, const Reading& written)
    : reader_(reader), written_(written), sound_(written) {
    for (const Fault& fault : written.motion.faults) {
        report(fault.cause, {fault.line});
    }
    mendFractions();
    if (written.motion.losesValue) {
        return;
    }
    mendCopies();
    dependsOnFrameRate = sound_.motion.excess > 0 || sound_.motion.setsSpeedByStep;
    if (!sound_.motion.pilesUp) {
        mendRates();
    }
    const bool hasDrag = sound_.motion.excess == 0 && sound_.motion.forceReads(sound_.motion.velocities()) &&
                         faultOfForce(sound_.motion) != ForceFault::DragPushes;
    if (sound_.motion.excess == 0 && ((sound_.match.method.isEmpty() && hasDrag) || !dampings.isEmpty())) {
        if (Reading undamped = reader_.reread(sound_.text, true);
            !undamped.match.method.isEmpty() && undamped.motion.axes > 0 &&
            undamped.motion.forceReads(undamped.motion.positions()) ==
                sound_.motion.forceReads(sound_.motion.positions())) {
            isApartFromDamping = dampings.isEmpty();
            undamped.motion.jumps = sound_.motion.jumps;
            damped_ = std::exchange(sound_, std::move(undamped));
        }
    }
    if (sound_.motion.excess == 0 && sound_.match.method.isEmpty() && !sound_.match.isExact &&
        (!sound_.motion.isStaggered || sound_.motion.wrongRate != nullptr)) {
        mendSlip();
    }
    checkCoasting();
    checkStages();
    checkForce();
}

void Mending::report(const QString& cause, const std::vector<int>& lines, const QString& before,
                     const QString& after) {
    const auto [wrong, right] = before == after ? std::pair<QString, QString>() : changedText(before, after);
    if (std::ranges::count(advice, cause, &Advice::sentence) == 0) {
        advice.push_back({cause, wrong, right});
    }
    for (const int line : lines) {
        faults.push_back({line, cause});
    }
}

std::optional<std::pair<Edit, Reading>> Mending::firstOf(const std::vector<Edit>& edits,
                                                         const std::function<bool(const Reading&)>& passes,
                                                         double leastOrder) const {
    const std::size_t cost = sound_.text.size() + sound_.work + 500;
    const std::size_t count = std::min(
        edits.size(), 1 + std::min(mostReread, 2 * mostReread - std::min(spent_, 2 * mostReread)) / cost);
    for (std::size_t first = 0; first < count; first += editsAtOnce) {
        std::vector<Reading> readings(std::min(editsAtOnce, count - first));
        spent_ += readings.size() * cost;
        inParallel(std::ssize(readings), 1, [&](qint64 i, qint64) {
            readings[i] = reader_.reread(edits[first + i].text, false, leastOrder);
        });
        for (std::size_t i = 0; i < readings.size(); ++i) {
            const Motion& changed = readings[i].motion;
            if (readings[i].isUnderstood() && changed.state.size() == sound_.motion.state.size() &&
                changed.axes == sound_.motion.axes && changed.keepsPosition == sound_.motion.keepsPosition &&
                haveSameVelocities(changed, sound_.motion) && passes(readings[i])) {
                return std::pair(edits[first + i], std::move(readings[i]));
            }
        }
    }
    return std::nullopt;
}

void Mending::mendFractions() {
    for (std::size_t kept = 0; kept < sound_.motion.cuts.size() && faults.size() < 24;) {
        const Reading before = sound_;
        const Term cut = before.motion.cuts[kept];
        const QString cause =
            std::array{Tr::tr("Line %1 divides one whole number by another, which drops the fraction."),
                       Tr::tr("Line %1 stores into a whole number, which drops the fraction."),
                       Tr::tr("Line %1 calls `abs`, which in C takes a whole number and drops the fraction."),
                       Tr::tr("Line %1 cuts the motion to a whole number in every step.")}
                .at(cut->detail)
                .arg(cut->place.line);
        // All of a line's are mended together.
        while (kept < sound_.motion.cuts.size() && sound_.motion.cuts[kept]->place.line == cut->place.line) {
            const auto mended = firstOf(fractionEdits(sound_, reader_.language(), sound_.motion.cuts[kept]),
                                        [&](const Reading& changed) {
                                            return changed.motion.cuts.size() < sound_.motion.cuts.size();
                                        });
            sound_ = mended ? mended->second : sound_;
            kept += mended ? 0 : 1;
        }
        std::vector<int> lines = changedLines(before.text, sound_.text);
        if (std::ranges::count(lines, cut->place.line) == 0) {
            lines.insert(lines.begin(), cut->place.line);
        }
        report(cause, lines, before.text, sound_.text);
    }
}

void Mending::mendCopies() {
    for (int round = 0; round < 6; ++round) {
        const bool isSound = !sound_.match.method.isEmpty();
        const auto mended = firstOf(copyEdits(sound_, reader_.language()), [&](const Reading& changed) {
            return isSound ? changed.match.method != sound_.match.method
                           : distanceOf(changed) < distanceOf(sound_) &&
                                 changed.motion.jumps == sound_.motion.jumps;
        });
        if (!mended) {
            return;
        }
        const std::vector<int> lines = changedLines(sound_.text, mended->first.text);
        const QString cause =
            (mended->first.kind == Edit::Kind::Other
                 ? Tr::tr(
                       "Line %1 gives %2 a second name and makes no copy, so what changes one changes both.")
                 : Tr::tr("The method in line %1 changes %2 itself, and does not only give a result."))
                .arg(QString::number(lines.at(0)), quoted(mended->first.operand));
        if (isSound) {
            notes << cause;
            return;
        }
        report(cause, lines, sound_.text, mended->first.text);
        sound_ = mended->second;
    }
}

std::optional<std::pair<Edit, Reading>> Mending::bestRateEdit(bool keepsMotion) const {
    std::optional<std::pair<Edit, Reading>> best;
    const std::vector<Edit> edits = rateEdits(sound_, reader_.language(), keepsMotion);
    firstOf(edits, [&](const Reading& changed) {
        const Edit& edit = *std::ranges::find(edits, changed.text, &Edit::text);
        const bool applies = edit.kind != Edit::Kind::Surplus || written_.motion.writtenStep != nullptr;
        if (applies && improvesRate(edit, sound_.motion, changed.motion, keepsMotion) &&
            (!best || distanceOf(changed) < distanceOf(best->second))) {
            best = {edit, changed};
        }
        return best && (best->first.kind < Edit::Kind::Product ||
                        distanceOf(best->second) == std::tuple(0, false, false));
    });
    return best;
}

void Mending::mendRates() {
    const Reading before = sound_;
    const Motion& first = before.motion;
    // A program with a step of its own choosing has no frame rate to keep.
    const bool keepsMotion =
        first.writtenStep == nullptr || !first.writtenStep->value || first.stepName.isEmpty();
    const bool isLoop = written_.step->isLoop();
    const auto needsMending = [&](const Motion& motion) {
        return motion.excess > 0 || (first.writtenStep != nullptr && motion.stepName.isEmpty() && !isLoop);
    };
    std::map<int, QStringList> reasons;
    for (int round = 0; round < 24 && needsMending(sound_.motion); ++round) {
        const auto best = bestRateEdit(keepsMotion);
        if (!best) {
            break;
        }
        for (const int line : changedLines(sound_.text, best->first.text)) {
            const bool hasStep =
                !first.stepName.isEmpty() &&
                before.text.section(u'\n', line - 1, line - 1)
                    .contains(QRegularExpression(
                        "\\b" + QRegularExpression::escape(first.stepName.section(u'.', -1)) + "\\b"));
            reasons[line] << reasonFor(best->first, line, first, keepsMotion, hasStep);
        }
        if (best->first.kind >= Edit::Kind::Exponent && best->first.kind <= Edit::Kind::Blend) {
            dampings << best->first.operand;
        }
        dependsOnFrameRate = true;
        sound_ = best->second;
    }
    for (auto& [line, texts] : reasons) {
        texts.removeDuplicates();
        report(texts.join(u' '), {line}, before.text.section(u'\n', line - 1, line - 1),
               sound_.text.section(u'\n', line - 1, line - 1));
    }
    if (!reasons.empty() && keepsMotion) {
        notes << (first.isInMilliseconds
                      ? Tr::tr("The changes take the step to be in milliseconds. They need it in every "
                               "function that they are in, and variables that hold fractions.")
                      : Tr::tr("The changes take the step to be in seconds. They need it in every function "
                               "that they are in, and variables that hold fractions."));
    }
    if (const Motion& left = sound_.motion; left.excess > 0) {
        // A variable that changes even in a step of no length is the likeliest.
        Evaluation atOnce({{left.h, 0}});
        const auto suspicion = [&](const Motion::Variable& each) {
            return std::pair(atOnce(each.smooth) != atOnce(each.symbol), left.lineOf(each.smooth));
        };
        const Place place = left.placeOf(std::ranges::max(left.state, {}, suspicion).smooth);
        // The changes so far were made within their lines, so only the line still holds.
        throw Problem(placeOfLine(written_.text, place.line),
                      Tr::tr("something that reaches this line is not in proportion to the step, and no "
                             "small change was found that mends it"));
    }
    if (Reading plain = reasons.empty() ? sound_ : reader_.reread(inFrames(sound_.text, sound_));
        plain.isUnderstood()) {
        sound_ = std::move(plain);
    }
}

void Mending::mendSlip() {
    const Motion& motion = sound_.motion;
    const double order = motion.wrongRate != nullptr ? 0 : sound_.match.order.value_or(1);
    const double wanted = std::min(stagesOf(motion), 4);
    std::optional<std::pair<Edit, Reading>> best;
    const auto orderOf = [](const Reading& reading) {
        return reading.match.order.value_or(reading.match.method == u"stormer" ? 2 : 9);
    };
    const auto merit = [&](const Reading& reading) {
        return std::tuple(std::lround(orderOf(reading)), storesForce(reading.motion),
                          -std::ssize(changedLines(sound_.text, reading.text)), -reading.text.size());
    };
    const std::vector<Edit> edits =
        order > 3.5 || dependsOnFrameRate ? std::vector<Edit>() : slipEdits(sound_, reader_.language());
    firstOf(
        edits,
        [&](const Reading& changed) {
            const bool isBetter = orderOf(changed) > order + 0.6 ||
                                  (changed.motion.memory.size() < motion.memory.size() && order < 1.5);
            // A change that throws most of the stages away mends nothing.
            const bool keepsStages = stagesOf(changed.motion) + 2 >= std::min(stagesOf(motion), 5);
            // A stage that lacks its step spoils the force too.
            const bool isSame = keepsForce(motion, changed.motion) ||
                                (motion.wrongRate != nullptr && storesForce(changed.motion));
            if (!changed.match.method.isEmpty() && !changed.match.hasOtherStages &&
                !changed.match.differsWhenDriven && keepsStages && isBetter && isSame &&
                (!best || merit(changed) > merit(best->second))) {
                best = {Edit{changed.text}, changed};
            }
            // A short method is cheap to search, and has several changes that mend it after a fashion.
            return best && wanted > 2 && orderOf(best->second) > 3.5;
        },
        motion.memory.empty() ? order + 0.6 : -1);
    if (!best) {
        nameWhatIsLeft();
        return;
    }
    const std::vector<int> lines = changedLines(sound_.text, best->first.text);
    report(best->second.match.isExact
               ? Tr::tr("One change, in %1, makes it exact for its force.").arg(linesText(lines))
               : Tr::tr("One change, in %1, makes it %2.")
                     .arg(linesText(lines), methodName(best->second.match.method)),
           lines, sound_.text, best->first.text);
    hasSlip = true;
    sound_ = best->second;
}

bool Mending::nameWrongRate() {
    const Motion& motion = sound_.motion;
    if (motion.wrongRate == nullptr) {
        return false;
    }
    const int line =
        motion.lineOf(std::ranges::find(motion.state, motion.wrongRate, &Motion::Variable::rate)->smooth);
    if (motion.axes > 3 || !motion.memory.empty() || !motion.hasOwnForce()) {
        report(Tr::tr("In line %1 the position does not change at the velocity.").arg(line), {line});
    } else {
        const QString rate = print(FormulaWriter(motion, *sound_.terms).formulaOf({motion.wrongRate}));
        report(
            Tr::tr("In line %1 the position changes at the rate %2, where it should change at the velocity.")
                .arg(line)
                .arg(quoted(rate)),
            {line});
    }
    return true;
}

bool Mending::nameKnownMistake() {
    const Motion& motion = sound_.motion;
    for (const Mistake& mistake : mistakes()) {
        for (const Mistake::Form& form : mistake.forms) {
            if (mistake.constants.empty() && form.acceleration.isEmpty() && form.start.isEmpty() &&
                !(form.says + form.rightLines).contains(u'{') && takesStepsOf(motion, form.rule)) {
                report(Tr::tr("It is %1 with a known mistake.").arg(methodName(form.method)) + u' ' +
                           translated(form.says),
                       {motion.lastPlace().line});
                advice.back().sentence +=
                    form.rightLines.isEmpty()
                        ? QString()
                        : u' ' + Tr::tr("The change is in the names of the rule language.");
                advice.back().rightLines = form.rightLines;
                return true;
            }
        }
    }
    return false;
}

bool Mending::nameOddStage() {
    const std::optional<Place> place = stagesIn(sound_.motion).firstOdd;
    if (place) {
        report(Tr::tr("It has four stages, as Runge-Kutta 4 has, and line %1 is the first that gives another "
                      "value than that method. Each stage has to advance all the variables together, by the "
                      "slopes of the stage before, and work out the whole force there. No single change was "
                      "found that mends it.")
                   .arg(place->line),
               {place->line});
        isForceInDoubt = true;
    }
    return place.has_value();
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
            const int line = motion.lineOf(later.smooth);
            report(Tr::tr("Line %1 works out the change of %2 from the new %3, while other changes come from "
                          "the old values. That is of first order, like Euler's method. "
                          "To follow a method, work out every rate before changing any variable.")
                       .arg(QString::number(line), quoted(later.name), quoted(earlier->name)),
                   {line});
            return true;
        }
    }
    return false;
}

/// Says what it can of a step that no single change makes a stock method.
void Mending::nameWhatIsLeft() {
    const auto unmeasured = [&] {
        return Problem(placeOfLine(written_.text, sound_.motion.lastPlace().line),
                       Tr::tr("the step that ends here is no method that is known, and how accurate it is "
                              "could not be measured"));
    };
    const double order = sound_.match.order.value_or(0);
    // Changes for the frame rate that lead to no method cannot be trusted. Nor can the order of a method with
    // earlier values, which are started crudely here.
    const bool hasHistory = std::ranges::any_of(sound_.motion.memory, [&](const Motion::Variable& kept) {
        return kept.smooth->is(Op::Variable) && kept.smooth != kept.symbol;
    });
    if (dependsOnFrameRate || hasHistory) {
        if (!nameKnownMistake()) {
            throw unmeasured();
        }
        return;
    }
    if (nameWrongRate() || nameKnownMistake() || (order < 3.5 && nameOddStage()) ||
        (order < 1.5 && sound_.motion.hasOwnForce() && nameMixedValues())) {
        return;
    }
    if (!sound_.match.order || !sound_.motion.turn.chances.empty() || !sound_.motion.hasOwnForce()) {
        throw unmeasured();
    }
    // No method has its full order across a kink in the force.
    if (std::ranges::any_of(nodesOf(sound_.motion.force()), [](Term part) {
            return part->is(Op::Choice) || (part->is(Op::Call) && part->varies &&
                                            isOneOf(part->name, u"abs sign min max floor mod fmod"));
        })) {
        throw unmeasured();
    }
    if (order < 1.5 || (stagesOf(sound_.motion) >= 4 && order < 3.5 && sound_.motion.memory.empty())) {
        std::set<int> ends;
        for (const Motion::Variable& each : sound_.motion.state) {
            ends.insert(sound_.motion.lineOf(each.smooth));
        }
        ends.erase(0);
        const std::vector<int> lines = ends.empty() ? std::vector{sound_.motion.lastPlace().line}
                                                    : std::vector(ends.begin(), ends.end());
        report(Tr::tr("For the work that it does, its order is low, and no single change was found that "
                      "raises it. Check the stages and weights that lead to %1.")
                   .arg(linesText(lines)),
               lines);
        isForceInDoubt = true;
    }
}

/// Without a force, Störmer's step has no term that the step's length could be missing from.
void Mending::checkCoasting() {
    const Motion& motion = sound_.motion;
    if (motion.keepsPosition && motion.writtenStep == nullptr && !dependsOnFrameRate) {
        const int line = motion.lineOf(motion.state[0].smooth);
        report(Tr::tr("Line %1 moves as far as in the step before, however long the step is, so the body "
                      "goes faster at a higher frame rate. Take steps of a fixed length.")
                   .arg(line),
               {line});
        dependsOnFrameRate = true;
    }
}

/// A method that loses its order because a stage's force gets an old velocity or time.
void Mending::checkStages() {
    const MethodMatch& match = sound_.match;
    if (const std::vector<int> lines =
            match.method.contains("euler") ? idleStagesOf(sound_.motion) : std::vector<int>();
        !lines.empty()) {
        hasIdleStages = true;
        report(Tr::tr("The stages in %1 all work out the same slope, which leaves only first order. Each "
                      "stage has to advance all the variables together, by the slopes of the stage before.")
                   .arg(linesText(lines)),
               lines);
    }
    if (const std::optional<Place> unused =
            match.method.contains("euler") ? stagesIn(sound_.motion).unused : std::nullopt) {
        hasIdleStages = true;
        report(Tr::tr("Line %1 works out the slope at the middle of the step, but nothing uses it, which "
                      "leaves only first order.")
                   .arg(unused->line),
               {unused->line});
    }
    if ((match.differsWithDrag || match.differsWhenDriven) && !sound_.motion.isStaggered && match.order &&
        *match.order < methodById(match.method).claims.order - 0.5) {
        const int line = sound_.motion.lastPlace().line;
        report((match.differsWhenDriven
                    ? Tr::tr("The force depends on the time, and a stage that leads to line %1 is not given "
                             "its own time, which leaves only first order.")
                    : Tr::tr("The force depends on the velocity, and the one that leads to line %1 is given "
                             "an old velocity, which leaves only first order. "
                             "Give it an estimate of the new one."))
                   .arg(line),
               {line});
    }
}

void Mending::checkForce() {
    const ForceFault fault = sound_.motion.excess == 0 ? faultOfForce(sound_.motion) : ForceFault::None;
    if (fault == ForceFault::None) {
        return;
    }
    // An equation with plain numbers, such as y'' = 6y, may well be meant to grow.
    const TermList parts = nodesOf(sound_.motion.force());
    const UsualRole velocity = usualRoleOf(sound_.motion.velocities()[0].name);
    if (sound_.motion.axes == 1 && std::ranges::count(parts, Op::Constant, &TermNode::op) == 0 &&
        !(velocity.isPlain && velocity.role.kind == NameRole::Kind::Velocity) &&
        !sound_.motion.keepsPosition) {
        return;
    }
    const bool isSign = fault == ForceFault::Repels || fault == ForceFault::DragPushes;
    const auto mended =
        firstOf(isSign ? signEdits(sound_) : std::vector<Edit>(), [&](const Reading& changed) {
            return changed.match.method == sound_.match.method &&
                   Evaluation()(changed.motion.scales.back()) == Evaluation()(sound_.motion.scales.back()) &&
                   Evaluation()(changed.motion.scales[0]) == Evaluation()(sound_.motion.scales[0]) &&
                   distanceOf(changed) == distanceOf(sound_) &&
                   faultOfForce(changed.motion) == ForceFault::None && isRestoring(changed.motion, fault);
        });
    const std::vector<int> lines = mended ? changedLines(sound_.text, mended->first.text)
                                          : std::vector{lineOfForce(sound_.motion, fault)};
    const bool isOpen =
        std::ranges::any_of(parts, [](Term term) { return term->is(Op::Constant) && !term->value; });
    const bool isAngle = fault == ForceFault::Repels && std::ranges::count(parts, "sin", &TermNode::name) > 0;
    const QString cause = isAngle
                              ? Tr::tr("The force pushes the angle away from 0, as it does in a pendulum "
                                       "that stands upright. For one that hangs, the sign in %1 is wrong.")
                              : causeOf(fault);
    if (isAngle && written_.text.contains(QRegularExpression("(?i)invert|upright|cart.?pole"))) {
        notes << cause.arg(linesText(lines));
        return;
    }
    report(cause.arg(linesText(lines)) +
               (isOpen && isSign ? u' ' + Tr::tr("That takes the constants without a value to be positive.")
                                 : QString()),
           lines, sound_.text, mended ? mended->first.text : sound_.text);
}

void Mending::adviseOnMethod() {
    if (!written_.motion.losesValue && !hasIdleStages && sound_.motion.axes > 0 && !mendJump() &&
        sound_.match.method == u"explicit-euler" && !sound_.match.isExact) {
        mendOrder();
    }
}

void Mending::mendOrder() {
    const QString why = sound_.motion.forceReads(sound_.motion.positions())
                            ? Tr::tr("The position moves with the old velocity, so a spring or an orbit "
                                     "gains energy in every step.")
                            : Tr::tr("The position moves with the old velocity. On a spring or an orbit, "
                                     "that would gain energy in every step.");
    const auto mended = firstOf(orderEdits(sound_), [&](const Reading& changed) {
        // Lines that change places must not pass a declaration or a condition that they need.
        const auto isSame = [&](const Reading& other) {
            return other.match.method == u"symplectic-euler" && keepsForce(sound_.motion, other.motion);
        };
        return !crossesCondition(sound_, changed.text) &&
               (isSame(changed) || isSame(reader_.reread(changed.text, true)));
    });
    const std::vector<int> lines = mended ? changedLines(sound_.text, mended->first.text)
                                          : std::vector{sound_.motion.lineOf(sound_.motion.state[0].smooth)};
    // Lines that an earlier mend has changed are no longer the user's own.
    const bool isQuote =
        mended && std::ranges::none_of(changedLines(written_.text, sound_.text), [&](int line) {
            return line >= lines.front() && line <= lines.back();
        });
    report(why + u' ' +
               Tr::tr("From line %1, change the velocity first and move with the new one. That "
                      "is Symplectic Euler, which costs the same.")
                   .arg(lines.at(0)),
           {}, sound_.text, isQuote ? mended->first.text : sound_.text);
}

/// Either of Euler's methods misses the top of a jump by half a step's travel.
bool Mending::mendJump() {
    const Motion& motion = sound_.motion;
    if (motion.launches.empty() || motion.forceReads(motion.state) ||
        !sound_.match.method.contains("euler") || dependsOnFrameRate || motion.writtenStep == nullptr ||
        motion.writtenStep->value || motion.isInMilliseconds ||
        std::abs(Evaluation()(motion.scales[0])) != 1 ||
        motion.stepName.contains("fixed", Qt::CaseInsensitive)) {
        return false;
    }
    const std::size_t velocity = motion.axes + motion.launchAxis;
    const double gravity = std::abs(Evaluation()(motion.state[velocity].rate));
    const double speed = motion.launches.back();
    const bool isLate = motion.isLaunchedLate && sound_.match.method == u"symplectic-euler";
    const auto heightAt = [&](double rate) {
        std::vector<double> state(motion.state.size());
        state[velocity] = speed;
        // After a late launch, the first move is at its full speed.
        state[motion.launchAxis] = isLate ? speed / rate : 0;
        double height = 0;
        for (int step = 0; step < std::min(std::abs(speed) / gravity * rate + 2, 1e5); ++step) {
            state = afterSteps(motion, state, 1 / rate, 1);
            height = std::max(height, state[motion.launchAxis] * std::copysign(1, speed));
        }
        return readableText(height, 3);
    };
    const auto mended = firstOf(isLate ? std::vector<Edit>() : splitEdits(sound_),
                                [](const Reading& changed) { return changed.match.isExact; });
    const int line = motion.lineOf(motion.state[velocity].smooth);
    report(Tr::tr("The jump is %1 high at 30 steps a second and %2 at 144, for a true %3. Split the change "
                  "of velocity in line %4: half before the move, and half after.")
                   .arg(heightAt(30), heightAt(144), readableText(speed * speed / (2 * gravity), 3),
                        QString::number(line)) +
               (isLate ? u' ' + Tr::tr("Both halves have to come after the line that starts the jump.")
                       : QString()),
           {line}, sound_.text, mended ? mended->first.text : sound_.text);
    hasUnevenJump = true;
    return true;
}

} // namespace driftlab::code
