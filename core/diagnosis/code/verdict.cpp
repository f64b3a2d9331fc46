#include "core/diagnosis/code/verdict.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/diagnosis/code/code_scene.h"
#include "core/diagnosis/code/code_walls.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/force_faults.h"
#include "core/diagnosis/code/patches.h"
#include "core/diagnosis/code/unchecked_lines.h"
#include "core/numerics/method.h"

namespace driftlab::code {
namespace {

/// The earlier values of a multistep method can leave the measured order between two whole numbers, and
/// earlier times are not set back with them.
bool isSettled(double order, const Motion& motion) {
    const auto isKeptTime = [&](const Motion::Variable& kept) {
        return usualRoleOf(kept.name.section(u'[', 0, 0)).role.kind == NameRole::Kind::Time &&
               reads(motion.state[0].smooth, kept.symbol);
    };
    return !motion.hasHistory() ||
           (std::abs(order - std::round(order)) < 0.2 && std::ranges::none_of(motion.memory, isKeptTime));
}

/// Whether the body feels half or twice of something that the code stores, and that is stored nowhere as it
/// is felt. A kick of the wrong length only looks like another force.
bool scalesStoredForce(const Motion& motion) {
    Evaluation value({{motion.h, 1e-9}});
    const double force = value(motion.force().back());
    const auto isStored = [&](double factor) {
        return std::ranges::any_of(motion.turn.assignments, [&](const Turn::Assignment& each) {
            return std::ranges::any_of(each.after, [&](Term stored) {
                return std::abs(value(stored) - factor * force) < 1e-5 * std::abs(force);
            });
        });
    };
    return !isStored(1) && (isStored(2) || isStored(0.5));
}

/// Whether the velocity adds the same to the force whichever way it points, as a drag of `v*v` does.
bool pushesOneWay(const Motion& motion) {
    const auto forceAt = [&](double speed) {
        QHash<Term, double> values;
        std::ranges::for_each(motion.velocities(),
                              [&](const Motion::Variable& each) { values[each.symbol] = speed; });
        return Evaluation(values)(motion.force().back());
    };
    return motion.hasOwnForce() && (forceAt(1.3) - forceAt(0)) * (forceAt(-1.3) - forceAt(0)) > 0;
}

/// Whether each picture on the screen follows a set number of steps.
bool takesSameStepsEachFrame(const Reading& reading) {
    const Node& step = *reading.step;
    // The frame's own time may be a factor beside the fixed one.
    if (std::ranges::any_of(nodesOf(reading.motion.turn.nexts(), true), [&](Term part) {
            return part->isLeaf() && !part->value && part != reading.motion.h &&
                   (usualRoleOf(part->name).role.kind == NameRole::Kind::Step ||
                    part->name.contains(library().clock));
        })) {
        return false;
    }
    const bool isOfEngine =
        isOneOf(reading.caller, library().entryPoints) && reading.caller.contains(library().frameCallback);
    if (step.isLoop() && !reading.motion.turn.showsFrame()) {
        // Substeps may be counted from the frame's time.
        const Node* caller = functionOf(*reading.tree, step.place);
        return isOfEngine && step.isCounted() && caller != nullptr &&
               !textAt(reading, caller->place)
                    .section(u'\n', 1)
                    .contains(QRegularExpression("(?i)delta|time|millis"));
    }
    return isOfEngine || reading.motion.turn.showsFrame() ||
           std::ranges::any_of(reading.motion.turn.statements, [](const Node* statement) {
               return methodOf(*statement) == u"requestanimationframe";
           });
}

/// For a sound method, from its area factor on the spring.
QString energyVerdict(double areaFactor) {
    return areaFactor > 1 ? Tr::tr("On a spring this method slowly gains energy. A shorter step slows that.")
                          : Tr::tr("On a spring this method slowly loses energy. A shorter step slows that.");
}

} // namespace

void Verdict::give(const Scene& scene, std::size_t pane) {
    result_.translation = translationOf(written_, mending_.damped(), scene.system.dimension);
    isAsWritten_ = mending_.faults.empty() || sound_.text == written_.text;
    method_ =
        motion_.hasUncheckedAxis && result_.translation.rule.isEmpty() ? QString() : sound_.match.method;
    // Half a kick before the first step staggers the velocity, which is all that leapfrog is.
    const bool movesFirst =
        method_ == u"symplectic-euler-drift-first" ||
        (method_ == u"explicit-euler" && !sound_.motion.forceReads(sound_.motion.positions()));
    if (result_.translation.stagger > 0 ? movesFirst
                                        : result_.translation.stagger < 0 && method_ == u"symplectic-euler") {
        method_ = "leapfrog";
    } else {
        mending_.adviseOnMethod();
    }
    result_.advice = mending_.advice;
    result_.faults = mending_.faults;
    result_.dependsOnFrameRate = mending_.dependsOnFrameRate;
    result_.hasUncheckedMoves = !written_.uncheckedLines.empty() || !motion_.unknownBranches.empty();
    addStarts();
    addOutsideChanges();
    if (const int line = result_.dependsOnFrameRate ? motion_.lineOfRepeatedMove() : 0; line > 0) {
        addFault(line,
                 Tr::tr("Line %1 moves the same body more than once in a step. Is that meant?").arg(line));
    }
    if (motion_.othersDiffer) {
        addFault(motion_.lineOf(motion_.state[0].next),
                 Tr::tr("This is about %1 and what acts on it. The step moves other things too, in "
                        "another way, and they were not checked.")
                     .arg(quoted(motion_.state[0].name)));
    }
    result_.scene = sceneWith(scene, pane, withLikelyValues(), likelyStep());
    if (result_.scene && !motion_.jumps.empty() && motion_.axes > 0) {
        result_.scene = withWallsOfPane(*result_.scene, pane);
    }
    measure();
    nameMethod();
    conclude();
    addNotes(scene);
}

void Verdict::addFault(int line, const QString& cause) {
    result_.advice.push_back({cause});
    result_.faults.push_back({line, cause});
}

void Verdict::addStarts() {
    // A wave function's first two values are a boundary and a scale, and no velocity.
    static const QRegularExpression waves("(?i)psi|wave");
    const QString& kept = result_.translation.poorStart;
    hasOwnStart_ =
        !kept.isEmpty() &&
        (!motion_.keepsPosition || (motion_.hasOwnForce() && !motion_.state[0].name.contains(waves))) &&
        !method_.isEmpty() && result_.faults.empty() && motion_.notes.empty();
    if (method_ == u"symplectic-euler" && result_.translation.halfKick > 0) {
        hasOwnStart_ = true;
        addFault(written_.step->place.line,
                 Tr::tr("The velocity gets half a step's change before the first step, and a whole one "
                        "before the first move. For Leapfrog, take that half away instead."));
    } else if (hasOwnStart_) {
        addFault(written_.step->place.line,
                 motion_.keepsPosition
                     ? Tr::tr("The two positions that it starts from leave out the force, which costs "
                              "accuracy for the whole "
                              "run. A step later the body is at `x + v*dt + a*dt*dt/2`, and a step earlier "
                              "at `x - v*dt + a*dt*dt/2`.")
                     : Tr::tr("%1 does not start as what a step would leave in it, which costs "
                              "accuracy for the whole run. Work it out once before the first step.")
                           .arg(quoted(kept)));
    }
}

/// A step without a force may only be half of one.
void Verdict::addOutsideChanges() {
    std::vector<int> lines = written_.uncheckedLines;
    std::erase_if(lines,
                  [&](int line) { return std::ranges::count(result_.faults, line, &Fault::line) > 0; });
    if (lines.empty()) {
        return;
    }
    const QString sentence = Tr::tr("What is done in %1 was not checked.").arg(linesText(lines));
    if (motion_.axes > 0 && std::ranges::all_of(motion_.velocities(), [](const Motion::Variable& each) {
            return each.smooth == each.symbol;
        })) {
        addFault(lines[0], sentence);
    } else {
        result_.notes << sentence;
    }
}

/// A factor with no value is likelier to be near 1 than a damping is.
Translation Verdict::withLikelyValues() const {
    Translation translation = result_.translation;
    for (const TranslatedName& each : translation.names) {
        if (translation.constants.contains(each.inRule) &&
            std::ranges::any_of(mending_.dampings,
                                [&](const QString& factor) { return factor.endsWith(each.name); })) {
            translation.constants[each.inRule] = translation.constants[each.inRule].value_or(0.99);
        }
    }
    return translation;
}

/// Without a step, a game's unit of time is its frame.
std::optional<double> Verdict::likelyStep() const {
    if (motion_.writtenStep == nullptr || motion_.writtenStep->value > 0) {
        return motion_.writtenStep == nullptr ? 1 : motion_.writtenStep->value;
    }
    const bool isFrame =
        result_.dependsOnFrameRate || motion_.stepName.contains("delta", Qt::CaseInsensitive);
    return isFrame ? std::optional(1.0 / usualFrameRate) : std::nullopt;
}

/// The card is of the code as it is written. If that is a stock method, it is the method's own.
void Verdict::measure() {
    const MethodMatch& match = written_.match;
    const bool isStock = !match.method.isEmpty() && motion_.jumps.empty() && motion_.cuts.empty() &&
                         !motion_.losesValue && !hasOwnStart_;
    RuleReport& report = result_.report;
    if (isStock && !match.hasOtherStages) {
        report = reportOn(methodById(method_).rule);
        report.forceEvaluations = motion_.memory.empty() ? report.forceEvaluations
                                                         : static_cast<int>(methodById(method_).claims.cost);
        report.orderWithDrag = !motion_.forceReads(motion_.velocities())
                                   ? std::nullopt
                                   : (match.differsWithDrag ? match.order : report.orderWithDrag);
    } else if (result_.scene && !motion_.hasOwnForce()) {
        report = reportOn(result_.translation.rule, &*result_.scene);
    } else if (result_.scene && !match.order && !match.isExact) {
        report = reportOnOwnSystem(*compile(probeOf(*result_.scene, result_.translation.rule)));
    } else {
        report = {.order = match.order, .orderMeasuredOn = "custom"};
    }
    // Steps that ignore their length approach no motion, so they have no order.
    if (motion_.excess > 0) {
        report.order.reset();
    }
    report.likeness = {.method = isStock ? method_ : QString(),
                       .differsWithDrag = match.differsWithDrag,
                       .differsWhenDriven = match.differsWhenDriven,
                       .onlyOn = match.hasOtherStages ? "custom" : ""};
}

/// The position as a whole, unless only one axis of it was checked.
QString Verdict::movedName() const {
    QStringList names;
    std::ranges::transform(motion_.positions(), std::back_inserter(names), &Motion::Variable::name);
    return names.size() > 1 && names[0].endsWith(".x") ? names[0].chopped(2) : names.mid(0, 3).join("`, `");
}

/// For a motion that no method's name would describe; otherwise empty.
QString Verdict::plainMotion() const {
    if (motion_.losesValue) {
        const bool moves = std::ranges::any_of(
            motion_.positions(), [](const Motion::Variable& each) { return each.next != each.symbol; });
        return moves ? Tr::tr("The velocity never changes.") : Tr::tr("The body never moves.");
    }
    const TermList force = sound_.motion.force();
    const bool isUnpushed = motion_.axes > 0 && !motion_.keepsPosition && motion_.wrongRate == nullptr &&
                            std::ranges::all_of(motion_.velocities(), [](const Motion::Variable& each) {
                                return each.smooth == each.symbol;
                            });
    if (mending_.hasSlip || !(sound_.match.isExact || isUnpushed)) {
        return {};
    }
    if (isUnpushed ||
        (motion_.axes > 0 && std::ranges::all_of(force, [](Term rate) { return rate->isNumber(0); }))) {
        if (isAllChecked() && !isFrame(written_) && motion_.jumps.empty() && mending_.dampings.isEmpty() &&
            !mending_.isApartFromDamping) {
            return Tr::tr("It moves %1 at a steady velocity, for which all methods agree.")
                .arg(quoted(movedName()));
        }
        return ((motion_.hasFreeStep() || (motion_.hasFixedStep() && !isFrame(written_))) &&
                        motion_.cuts.empty() && !result_.dependsOnFrameRate
                    ? Tr::tr("It moves %1 by its velocity times the step, as it should.")
                    : Tr::tr("It moves %1 by its velocity."))
                   .arg(quoted(movedName())) +
               u' ' + Tr::tr("Its method could not be told.");
    }
    if (!result_.faults.empty() || !motion_.jumps.empty() || mending_.isApartFromDamping) {
        return {};
    }
    return std::ranges::none_of(force, &TermNode::varies)
               ? Tr::tr("This step is exact for its force, which is constant.")
               : Tr::tr("This step is exact for its force.");
}

QString Verdict::methodSentence() {
    const QString name = translated(methodById(method_).name);
    if (!isAsWritten_ || result_.dependsOnFrameRate || mending_.hasIdleStages || !motion_.cuts.empty() ||
        (!std::ranges::all_of(motion_.faults, &Fault::isDoubt) && !motion_.isPartial)) {
        return Tr::tr("This is %1, but with faults.").arg(name);
    }
    if (hasOwnStart_) {
        return Tr::tr("This is %1, with a start of its own.").arg(name);
    }
    // Of a condition that is not known, the side that was left out may be the ordinary one.
    if (!motion_.unknownBranches.empty()) {
        return Tr::tr("As far as it was checked, this is %1.").arg(name);
    }
    if (!motion_.jumps.empty()) {
        namesJumps_ = true;
        return Tr::tr("Away from the bounce, limit or special case in %1, it is %2.")
            .arg(linesText(motion_.jumps), name);
    }
    const MethodMatch& match = written_.match;
    if (mending_.isApartFromDamping) {
        return Tr::tr("Apart from its damping, this is %1.").arg(name);
    }
    if (match.hasOtherStages) {
        return Tr::tr("Under its own force this takes the steps of %1.").arg(name);
    }
    if (match.differsWhenDriven) {
        return Tr::tr("This is %1, except for the time at which it takes the force.").arg(name);
    }
    if (match.differsWithDrag) {
        return Tr::tr("This is %1, except for the velocity that it gives the force.").arg(name);
    }
    return hasDoubts() || result_.report.likeness.method.isEmpty()
               ? Tr::tr("As far as it was checked, this is %1.").arg(name)
               : result_.report.likeness.identity();
}

/// For a step that is no stock method.
void Verdict::describeOtherMethod() {
    QStringList& sentences = result_.sentences;
    // How such a method starts, and which earlier times it is given, can hide a stock one.
    sentences << (motion_.hasHistory() && !motion_.keepsPosition && result_.faults.empty()
                      ? Tr::tr("This is a multistep method: it uses values from earlier steps.")
                      : Likeness().identity());
    if (motion_.isStaggered) {
        sentences << Tr::tr("Its start is moved on before the first step, so its order was not measured.");
        result_.report.order.reset();
    } else if (eulerFormOf(motion_) == u"symplectic-euler" && motion_.forceReads(motion_.velocities())) {
        // As in Boris's method, the order then depends on the time that the velocity stands for.
        sentences << Tr::tr("It moves with the new velocity, as Symplectic Euler and Leapfrog do.");
        result_.report.order.reset();
    } else if (!motion_.cuts.empty() || !isSettled(written_.match.order.value_or(0), motion_)) {
        result_.report.order.reset();
    } else if (written_.match.order && (motion_.jumps.empty() || *written_.match.order > 1.5) &&
               !mending_.isForceInDoubt) {
        // Values that it keeps start only roughly right here, which can hide a higher order.
        const bool mayBeHigher = *written_.match.order > 1.5 && !motion_.memory.empty();
        sentences << (mayBeHigher ? Tr::tr("Its order is at least %1.") : Tr::tr("Its order is about %1."))
                         .arg(std::lround(std::max(*written_.match.order, 0.0)));
    }
}

void Verdict::nameMethod() {
    QStringList& sentences = result_.sentences;
    // Bodies that a game moves one after another see some of the new places, whatever its method.
    const bool isMixed = motion_.writtenStep == nullptr && motion_.turn.hasFewerBodies &&
                         method_ == u"symplectic-euler-drift-first";
    if (const QString plain = plainMotion(); !plain.isEmpty()) {
        sentences << plain;
    } else if (!mending_.hasSlip && !method_.isEmpty() && !isMixed) {
        sentences << methodSentence();
        if (mending_.isApartFromDamping && !motion_.jumps.empty()) {
            sentences << Tr::tr("That leaves its damping aside.");
        }
        if (sound_.match.isExact && method_ == u"verlet") {
            sentences << Tr::tr("That holds only while the force is constant.");
        }
    } else if (isMixed || sound_.motion.excess > 0 || (!motion_.cuts.empty() && !mending_.hasSlip)) {
        sentences << Tr::tr("Its method could not be told.");
    } else {
        describeOtherMethod();
    }
    if (motion_.axes == 0 && motion_.hasOwnForce() && !motion_.forceReads(motion_.state) &&
        motion_.excess == 0) {
        sentences << Tr::tr("Its slope ignores the state, so the steps only add up an integral, and a "
                            "slip in a stage's state would not show.");
    }
    if (motion_.isPartial) {
        sentences[0] = Tr::tr("For %1 alone: %2").arg(quoted(motion_.state[0].name), sentences[0]);
    } else if (!written_.otherSteps.empty()) {
        sentences[0] = Tr::tr("For the step in line %1 alone: %2")
                           .arg(QString::number(written_.step->place.line), sentences[0]);
    }
}

/// Whether something in the step itself was assumed or left out.
bool Verdict::hasDoubts() const {
    return !written_.uncheckedLines.empty() || !motion_.notes.empty() || !motion_.turn.contacts.empty() ||
           std::ranges::any_of(motion_.faults, &Fault::isDoubt);
}

/// Whether nothing was assumed, and no other lines move the body.
bool Verdict::isAllChecked() const {
    return !hasDoubts() && !motion_.mayBeLaunched && written_.otherSteps.empty() && !written_.isUnused &&
           !motion_.leavesOutOthers &&
           std::ranges::none_of(motion_.positions(),
                                [&](const Motion::Variable& each) {
                                    return motion_.turn.lineElsewhere(each.name) > 0 &&
                                           motion_.rank != Motion::Rank::Body;
                                }) &&
           std::ranges::none_of(motion_.velocities(), [&](const Motion::Variable& each) {
               return motion_.turn.writeElsewhere(each.name).adds;
           });
}

/// Whether a line works something out with the step that the motion never reads, such as a corrected
/// position.
bool Verdict::hasOtherUseOfStep() const {
    TermList nexts = motion_.smoothNexts();
    std::ranges::transform(motion_.memory, std::back_inserter(nexts), &Motion::Variable::smooth);
    const TermList live = nodesOf(nexts);
    const auto isOther = [&](Term part) {
        return (part->is(Op::Multiply) || part->is(Op::Divide)) && contains(part->operands, motion_.h) &&
               !contains(live, part) && std::ranges::any_of(motion_.state, [&](const Motion::Variable& each) {
                   return reads(part, each.symbol);
               });
    };
    return std::ranges::any_of(motion_.smoothAssignments, [&](const Turn::Assignment& each) {
        return std::ranges::any_of(nodesOf(each.after), isOther);
    });
}

void Verdict::judgeSoundMethod() {
    const Motion& sound = sound_.motion;
    const double areaFactor =
        (result_.report.areaFactor ? result_.report : reportOn(methodById(method_).rule))
            .areaFactor.value_or(1);
    // Under a drag the energy is not meant to stay, and an equation in space has none.
    const bool hasDrag = sound.forceReads(sound.velocities());
    const bool isInTime = usualRoleOf(motion_.velocities()[0].name).role.kind == NameRole::Kind::Velocity &&
                          usualRoleOf(motion_.positions()[0].name).role.kind == NameRole::Kind::Position;
    if (std::abs(areaFactor - 1) >= 1e-10 && !hasDrag) {
        if (isInTime) {
            result_.sentences << energyVerdict(areaFactor);
        }
    } else if (isAllChecked() && result_.translation.notes.empty() && !scalesStoredForce(sound) &&
               motion_.jumps.empty() && !motion_.keepsPosition && !hasOtherUseOfStep() &&
               !sound_.match.differsWhenDriven && !sound_.match.differsWithDrag &&
               !(hasDrag && (turnsVelocity(sound) || pushesOneWay(sound)))) {
        result_.sentences << Tr::tr("Nothing in the method needs mending.");
    }
}

void Verdict::conclude() {
    QStringList& sentences = result_.sentences;

    const bool isFixed = motion_.hasFixedStep();
    if (result_.dependsOnFrameRate) {
        sentences << ((isFixed && !motion_.stepName.isEmpty()) || written_.hasFixedRate
                          ? Tr::tr("Its motion would change with the length of its step.")
                          : Tr::tr("It depends on the frame rate."));
    } else if (mending_.hasUnevenJump) {
        sentences << (written_.hasFixedRate
                          ? Tr::tr("The height of its jump would change with the length of its step.")
                          : Tr::tr("The height of its jump depends on the frame rate."));
    } else if (result_.faults.empty() && motion_.jumps.empty() && !motion_.takesInput && !isFixed &&
               !method_.isEmpty() && plainMotion().isEmpty() &&
               (!written_.step->isLoop() || runsUntilStopped(*written_.step)) && isAllChecked()) {
        sentences << (motion_.keepsPosition
                          ? Tr::tr("It does not depend on the frame rate while that is steady, but it needs "
                                   "every step to be as long as the last.")
                          : Tr::tr("This motion does not depend on the frame rate, beyond the method's "
                                   "own error."));
    }
    if (result_.advice.empty() && !method_.isEmpty() && method_ != u"explicit-euler" &&
        !sound_.match.isExact && !sound_.match.hasOtherStages && motion_.axes > 0) {
        judgeSoundMethod();
    }
    if (isFixed && !motion_.stepName.isEmpty() && !written_.hasFixedRate &&
        takesSameStepsEachFrame(written_)) {
        result_.notes << Tr::tr("The step is always %1, however long a frame lasts, so the speed on screen "
                                "follows the frame rate.")
                             .arg(readableText(*motion_.writtenStep->value));
    }
}

} // namespace driftlab::code
