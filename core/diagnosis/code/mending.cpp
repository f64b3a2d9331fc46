#include "core/diagnosis/code/mending.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/force_faults.h"
#include "core/numerics/method.h"

#include <cmath>

namespace driftlab::code {
namespace {

/// Characters read again, and terms made, in one search; all searches together get twice as many. It bounds
/// the time that a long program takes.
constexpr std::size_t mostReread = 6'000'000;
constexpr std::size_t editsAtOnce = 32;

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

/// Whether the force stands as it is in a formula, with no share of the step folded into it.
bool writesForce(const Motion& motion) {
    Evaluation value({{motion.h, 1e-9}});
    const TermList parts = nodesOf(motion.smoothNexts());
    return std::ranges::all_of(motion.force(), [&](Term rate) {
        return rate->varies && std::ranges::any_of(parts, [&](Term part) {
                   return std::abs(value(part) - value(rate)) <= 1e-5 * std::abs(value(rate));
               });
    });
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
            ((ratio < 0.6 || ratio > 1.7) && !storesForce(after) &&
             (!writesForce(after) || writesForce(before)))) {
            return false;
        }
    }
    return true;
}

bool isPushed(const Motion& motion) {
    return std::ranges::any_of(motion.velocities(),
                               [](const Motion::Variable& each) { return each.smooth != each.symbol; });
}

/// Under a drag alone, neither of Euler's methods is the better one.
bool orderMatters(const Motion& motion) {
    QHash<Term, double> atRest;
    std::ranges::for_each(motion.velocities(),
                          [&](const Motion::Variable& each) { atRest[each.symbol] = 0; });
    const bool falls =
        std::ranges::any_of(motion.force(), [&](Term rate) { return Evaluation(atRest)(rate) != 0; });
    return !motion.hasOwnForce() || motion.forceReads(motion.positions()) || falls || turnsVelocity(motion);
}

/// Whether a fast body is still fast after a very short step, as it is not if its velocity is overwritten.
bool keepsSpeed(const Motion& motion) {
    return motion.axes == 0 || motion.keepsPosition ||
           afterSteps(motion, std::vector(motion.state.size(), 1e3), 1e-12, 1).back() > 300;
}

/// As one does that reads an element which is still 0.
bool dropsTerm(const Motion& before, const Motion& after) {
    return nodesOf(after.smoothNexts()).size() + 3 < nodesOf(before.smoothNexts()).size();
}

/// A change that makes another variable the velocity has mended nothing.
bool haveSameVelocities(const Motion& one, const Motion& other) {
    return std::ranges::equal(one.velocities(), other.velocities(), {}, &Motion::Variable::name,
                              &Motion::Variable::name);
}

/// Makes a change also where the same formula gives a kept force its first value.
QString withTwinsChanged(const Reading& reading, const QString& after) {
    const QStringList old = reading.text.split(u'\n');
    QStringList lines = after.split(u'\n');
    const auto valueIn = [](const QString& line) { return line.section(u'=', 1).trimmed(); };
    const auto isInStep = [&](qsizetype index) {
        return std::ranges::any_of(reading.motion.turn.statements,
                                   [&](const Node* each) { return each->place.line == index + 1; });
    };
    for (const int changed :
         reading.motion.memory.empty() ? std::vector<int>() : changedLines(reading.text, after)) {
        const QString from = valueIn(old[changed - 1]);
        const QString to = valueIn(lines[changed - 1]);
        // A plain name may be copied for many reasons.
        const bool isFormula = from.contains(u'*') || from.contains(u'/') || from.contains(u'(');
        for (qsizetype i = 0; i < lines.size() && isFormula; ++i) {
            if (!isInStep(i) && valueIn(lines[i]) == from) {
                lines[i].replace(lines[i].lastIndexOf(from), from.size(), to);
            }
        }
    }
    return lines.join(u'\n');
}

/// Whether a line that was not checked may move it along another axis, as by the same speed and a direction.
bool hasOtherAxis(const Reading& reading) {
    const Term scale = reading.motion.scales[0];
    return reading.motion.hasUncheckedAxis ||
           (!reading.uncheckedLines.empty() && !scale->is(Op::Number) && !scale->is(Op::Divide));
}

/// Whether they are those of a library that is known, or of a class in the text.
bool knowsItsVectors(const Reading& reading) {
    static const QRegularExpression signs(
        R"(PVector|createVector|\bp5\b|THREE|\bthree\b|Scalar\(|ScaledVector\(|badlogic|\.scl\(|\.cpy\(|joml|\.mult\()");
    bool hasClass = false;
    visit(*reading.tree, [&](const Node& node) {
        hasClass =
            hasClass || (node.is(Node::Kind::Function) && library().isOfVector(nameOf(node, *reading.tree)));
    });
    return hasClass || reading.text.contains(signs);
}

/// Whether a condition starts or ends among the lines that a change moves.
bool crossesCondition(const Reading& reading, const QString& changed) {
    const std::vector<int> lines = changedLines(reading.text, changed);
    bool crosses = false;
    visit(*reading.tree, [&](const Node& node) {
        if (node.is(Node::Kind::If) && !lines.empty()) {
            const int last =
                node.place.line +
                static_cast<int>(reading.text.mid(node.place.offset, node.place.length).count(u'\n'));
            crosses = crosses || (node.place.line >= lines.front() && node.place.line <= lines.back()) ||
                      (last >= lines.front() && last < lines.back());
        }
    });
    return crosses;
}

} // namespace

std::tuple<std::size_t, bool, bool> Mending::distanceOf(const Reading& reading) {
    return {reading.motion.excess, reading.motion.wrongRate != nullptr, reading.match.method.isEmpty()};
}

QString Mending::methodName(const QString& id) {
    return translated(methodById(id).name);
}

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
    auto before = std::tuple(sound_, advice, faults, notes);
    try {
        mendStep();
    } catch (const Problem&) {
        std::tie(sound_, advice, faults, notes) = std::move(before);
        dampings.clear();
        offersRateChanges = false;
        isApartFromDamping = false;
        if (!nameSteplessMove() && !nameSteplessPush()) {
            throw;
        }
    }
}

/// Throws Problem if what is wrong cannot be named.
void Mending::mendStep() {
    if (!sound_.motion.forceNeverCleared) {
        mendRates();
    }
    const bool hasDrag = sound_.motion.excess == 0 && sound_.motion.forceReads(sound_.motion.velocities()) &&
                         !turnsVelocity(sound_.motion) &&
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
    checkScale();
    checkCoasting();
    checkStages();
    // With one step mended among several stages, another may have been taken for a part of the force.
    if (const Motion& motion = sound_.motion; offersRateChanges && motion.hasFixedStep() &&
                                              motion.hasOwnForce() && motion.forceReads(motion.state) &&
                                              !storesForce(motion) && !writesForce(motion) && hasIdleStages) {
        throw Problem(placeOfLine(written_.text, motion.lastPlace().line),
                      Tr::tr("the step that ends here could not be matched with a method, and no line was "
                             "found to be the cause"));
    }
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

void Mending::reportOfStep(const QString& cause) {
    const std::vector<const Node*>& statements = written_.motion.turn.statements;
    const bool isFragment = written_.step->is(Node::Kind::Block) && !statements.empty();
    report(cause + u' ' + Tr::tr("No single line was found to be the cause."),
           {(isFragment ? statements[0] : written_.step)->place.line});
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
        const bool changesType = cut->detail == TermNode::ByStoring && sound_.text != before.text;
        report(
            changesType
                ? cause + u' ' +
                      Tr::tr("After this change, round it wherever a whole number is needed, as in drawing.")
                : cause,
            lines, before.text, sound_.text);
    }
}

void Mending::mendCopies() {
    for (int round = 0; round < 6; ++round) {
        const bool isSound = !sound_.match.method.isEmpty();
        const auto mended = firstOf(copyEdits(sound_, reader_.language()), [&](const Reading& changed) {
            return isSound ? changed.match.method != sound_.match.method
                           : (distanceOf(changed) < distanceOf(sound_) ||
                              (keepsSpeed(changed.motion) && !keepsSpeed(sound_.motion))) &&
                                 changed.motion.jumps == sound_.motion.jumps &&
                                 (isPushed(changed.motion) || !isPushed(sound_.motion));
        });
        if (!mended) {
            return;
        }
        const std::vector<int> lines = changedLines(sound_.text, mended->first.text);
        // A class that is not given may as well return a new vector.
        if (mended->first.kind == Edit::Kind::Receiver && !isSound && !knowsItsVectors(sound_)) {
            throw Problem(
                placeOfLine(written_.text, lines.at(0)),
                Tr::tr("whether this method changes its vector is not known, as its class is not given"));
        }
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
                          writesForce(reading.motion), -std::ssize(changedLines(sound_.text, reading.text)),
                          -reading.text.size());
    };
    const std::vector<Edit> edits =
        order > 3.5 || dependsOnFrameRate ? std::vector<Edit>() : slipEdits(sound_, reader_.language());
    firstOf(
        edits,
        [&](const Reading& changed) {
            const bool isBetter =
                orderOf(changed) > order + 0.6 || (changed.motion.memory.size() < motion.memory.size() &&
                                                   order < 1.5 && !dropsTerm(motion, changed.motion));
            // A change that throws most of the stages away mends nothing.
            const bool keepsStages = stagesOf(changed.motion) + 2 >= std::min(stagesOf(motion), 5);
            // A stage that lacks its step spoils the force too.
            const bool isSame = keepsForce(motion, changed.motion) ||
                                ((motion.wrongRate != nullptr ||
                                  (wanted > 2 && !storesForce(motion) && orderOf(changed) > 3.5)) &&
                                 storesForce(changed.motion));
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

/// A force that is not given has no formula to hide a stray factor in.
void Mending::checkScale() {
    const Motion& motion = sound_.motion;
    const Term rate = motion.axes > 0 && motion.excess == 0 && !dependsOnFrameRate && !hasSlip
                          ? motion.force().back()
                          : nullptr;
    if (rate != nullptr && rate->is(Op::Multiply) && rate->operands[0]->is(Op::Number) &&
        rate->operands[1]->is(Op::Force) && std::abs(*rate->operands[0]->value) != 1) {
        const int line = motion.lineOf(motion.state.back().smooth);
        report(Tr::tr("By line %1 the velocity has gained %2 times the force times the step. If that force "
                      "is the acceleration, the factor should be 1.")
                   .arg(line)
                   .arg(*rate->operands[0]->value),
               {line});
        isForceInDoubt = true;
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
    const QString changed = mended ? withTwinsChanged(sound_, mended->first.text) : sound_.text;
    const std::vector<int> lines =
        mended ? changedLines(sound_.text, changed) : std::vector{lineOfForce(sound_.motion, fault)};
    const bool isOpen =
        std::ranges::any_of(parts, [](Term term) { return term->is(Op::Constant) && !term->value; });
    // A constant with no value may be a vector, and that of a friction is often negative.
    if (isSign && isOpen && (!mended || fault == ForceFault::DragPushes)) {
        isForceInDoubt = true;
        return;
    }
    const bool isAngle = fault == ForceFault::Repels && std::ranges::count(parts, "sin", &TermNode::name) > 0;
    const QString cause = isAngle
                              ? Tr::tr("The force pushes the angle away from 0, as it does in a pendulum "
                                       "that stands upright. For one that hangs, the sign in %1 is wrong.")
                              : causeOf(fault);
    static const QRegularExpression meant("(?i)invert|upright|cart.?pole|repel|repuls|separat(?:e|ion)\\(|"
                                          "coulomb|rutherford|charge|\\bq_?1\\b");
    // With a negative constant, or a start past the horizontal, the angle may well be measured from the top.
    const bool isFromTop = isAngle && (std::abs(sound_.motion.state[0].start->value.value_or(0)) > 1.6 ||
                                       std::ranges::any_of(parts, [](Term term) {
                                           return term->is(Op::Constant) && term->value.value_or(0) < 0;
                                       }));
    if (fault == ForceFault::Repels && (isFromTop || written_.text.contains(meant))) {
        notes << cause.arg(linesText(lines));
        return;
    }
    isForceInDoubt = isForceInDoubt || sound_.text != written_.text;
    report(cause.arg(linesText(lines)) +
               (isOpen && isSign ? u' ' + Tr::tr("That takes the constants without a value to be positive.")
                                 : QString()),
           lines, sound_.text, changed);
}

void Mending::adviseOnMethod() {
    if (!written_.motion.losesValue && !hasIdleStages && sound_.motion.axes > 0 &&
        sound_.motion.excess == 0 && !mendJump() && sound_.match.method == u"explicit-euler" &&
        !sound_.match.isExact && orderMatters(sound_.motion) && !hasOtherAxis(written_)) {
        mendOrder();
    }
}

void Mending::mendOrder() {
    const QString why = Tr::tr("The position moves with the old velocity. On a spring or an orbit without "
                               "drag, that gains energy in every step.");
    const auto mended = firstOf(orderEdits(sound_), [&](const Reading& changed) {
        // Lines that change places must not pass a declaration or a condition that they need.
        const auto isSame = [&](const Reading& other) {
            return other.match.method == u"symplectic-euler" && keepsForce(sound_.motion, other.motion);
        };
        const std::vector<int> moved = changedLines(sound_.text, changed.text);
        const auto isMoved = [&](int line) {
            return !moved.empty() && line >= moved.front() && line <= moved.back();
        };
        return !crossesCondition(sound_, changed.text) &&
               std::ranges::none_of(sound_.motion.jumps, isMoved) &&
               changed.motion.memory.size() <= sound_.motion.memory.size() &&
               (isSame(changed) || isSame(reader_.reread(changed.text, true)));
    });
    if (!mended) {
        std::set<int> moves;
        for (const Motion::Variable& position : sound_.motion.positions()) {
            moves.insert(sound_.motion.lineOf(position.smooth));
        }
        report(why + u' ' +
                   Tr::tr("Work out the new velocity first, and make the move in %1 with that. That is "
                          "Symplectic Euler, which costs the same.")
                       .arg(linesText({moves.begin(), moves.end()})),
               {});
        return;
    }
    const std::vector<int> lines = changedLines(sound_.text, mended->first.text);
    // Lines that an earlier mend has changed are no longer the user's own.
    const bool isQuote = std::ranges::none_of(changedLines(written_.text, sound_.text), [&](int line) {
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
    if (motion.launches.empty() || !written_.motion.cuts.empty() || motion.forceReads(motion.state) ||
        !sound_.match.method.contains("euler") || dependsOnFrameRate || !motion.hasFreeStep() ||
        motion.unitsPerSecond != 1 || std::abs(Evaluation()(motion.scales[0])) != 1 ||
        motion.stepName.contains("fixed", Qt::CaseInsensitive)) {
        return false;
    }
    const std::size_t velocity = motion.axes + motion.launchAxis;
    const double gravity = std::abs(Evaluation()(motion.state[velocity].rate));
    const double speed = motion.launches.back();
    // A launch between the kick and the move leaves only one of them to its first step.
    const auto [moves, kicks] = motion.launchStep;
    const bool isLate = moves != kicks;
    const bool movesFirst = isLate && moves;
    const bool kicksFirst = isLate && kicks;
    const auto heightAt = [&](double rate) {
        std::vector<double> state(motion.state.size());
        state[velocity] = speed - (kicksFirst ? std::copysign(gravity, speed) / rate : 0);
        state[motion.launchAxis] = movesFirst ? speed / rate : 0;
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
