#include "core/code/code_diagnosis.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/code/code_scene.h"
#include "core/code/code_walls.h"
#include "core/code/evaluator/library.h"
#include "core/code/force_faults.h"
#include "core/code/mending.h"
#include "core/code/patches.h"
#include "core/methods/method.h"

namespace driftlab {
namespace {

using code::linesText;
using code::Motion;
using code::Node;
using code::Op;
using code::Term;

/// For a sound method, from its area factor on the spring.
QString energyVerdict(double areaFactor) {
    return areaFactor > 1 ? Tr::tr("On a spring this method slowly gains energy. A shorter step slows that.")
                          : Tr::tr("On a spring this method slowly loses energy. A shorter step slows that.");
}

/// Puts what was found in a program that is understood into words, a scene and a report card.
class Verdict {
public:
    Verdict(const code::Reader& reader, const code::Reading& written, CodeDiagnosis& result)
        : written_(written), motion_(written.motion), mending_(reader, written), sound_(mending_.sound()),
          result_(result) {}

    void give(const Scene& scene, std::size_t pane) {
        result_.translation = translationOf(written_, mending_.damped(), scene.system.dimension);
        isAsWritten_ = mending_.faults.empty() || sound_.text == written_.text;
        method_ = sound_.match.method;
        // Half a kick before the first step staggers the velocity, which is all that leapfrog is.
        const bool movesFirst =
            method_ == u"symplectic-euler-drift-first" ||
            (method_ == u"explicit-euler" && !sound_.motion.forceReads(sound_.motion.positions()));
        if (result_.translation.stagger > 0
                ? movesFirst
                : result_.translation.stagger < 0 && method_ == u"symplectic-euler") {
            method_ = "leapfrog";
        } else {
            mending_.adviseOnMethod();
        }
        result_.advice = mending_.advice;
        result_.faults = mending_.faults;
        result_.dependsOnFrameRate = mending_.dependsOnFrameRate;
        addStarts();
        addOutsideChanges();
        if (const int line = result_.dependsOnFrameRate ? motion_.lineOfRepeatedMove() : 0; line > 0) {
            addFault(
                line,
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

private:
    void addFault(int line, const QString& cause) {
        result_.advice.push_back({cause});
        result_.faults.push_back({line, cause});
    }

    void addStarts() {
        // A wave function's first two values are a boundary and a scale, and no velocity.
        static const QRegularExpression waves("(?i)psi|wave");
        const std::vector<code::Fault>& starts = result_.translation.poorStarts;
        hasOwnStart_ =
            !starts.empty() &&
            (!motion_.keepsPosition || (motion_.hasOwnForce() && !motion_.state[0].name.contains(waves))) &&
            !method_.isEmpty() && result_.faults.empty();
        if (hasOwnStart_) {
            addFault(
                starts[0].line,
                (motion_.keepsPosition
                     ? Tr::tr("The start in line %1 leaves out the force, which costs accuracy for the whole "
                              "run. A step later the body is at `x + v*dt + a*dt*dt/2`, and a step earlier "
                              "at `x - v*dt + a*dt*dt/2`.")
                           .arg(starts[0].line)
                     : Tr::tr("%2 does not start in line %1 as what a step would leave in it, which costs "
                              "accuracy for the whole run. Work it out once before the first step.")
                           .arg(starts[0].line)
                           .arg(quoted(starts[0].cause))));
        }
    }

    /// A step without a force may only be half of one.
    void addOutsideChanges() {
        const auto isForceless = [](code::Term rate) { return rate->isNumber(0); };
        if (motion_.axes == 0 || motion_.losesValue ||
            (motion_.hasOwnForce() && !std::ranges::all_of(sound_.motion.force(), isForceless))) {
            return;
        }
        QStringList names{motion_.velocities()[0].name};
        std::ranges::transform(code::nodesOf({motion_.nextByName.contains(motion_.state[0].name)
                                                  ? motion_.nextByName.at(motion_.state[0].name)
                                                  : motion_.state[0].next}),
                               std::back_inserter(names), &code::TermNode::name);
        for (const QString& name : names) {
            const bool isVelocity =
                name == names[0] || code::usualRoleOf(name).role.kind == code::NameRole::Kind::Velocity;
            if (const int line = motion_.turn.lineElsewhere(name);
                line > 0 && isVelocity && !isPushedElsewhere_ &&
                (motion_.hasOwnForce() ||
                 (motion_.turn.writeElsewhere(name).adds && motion_.writtenStep == nullptr))) {
                isPushedElsewhere_ = true;
                addFault(line, Tr::tr("Line %1 can change the velocity too, and was not checked.").arg(line));
            }
        }
    }

    /// A factor with no value is likelier to be near 1 than a damping is.
    [[nodiscard]] code::Translation withLikelyValues() const {
        code::Translation translation = result_.translation;
        for (const code::TranslatedName& each : translation.names) {
            if (translation.constants.contains(each.inRule) &&
                std::ranges::any_of(mending_.dampings,
                                    [&](const QString& factor) { return factor.endsWith(each.name); })) {
                translation.constants[each.inRule] = translation.constants[each.inRule].value_or(0.99);
            }
        }
        return translation;
    }

    /// Without a step, a game's unit of time is its frame.
    [[nodiscard]] std::optional<double> likelyStep() const {
        if (motion_.writtenStep == nullptr || motion_.writtenStep->value > 0) {
            return motion_.writtenStep == nullptr ? 1 : motion_.writtenStep->value;
        }
        const bool isFrame =
            result_.dependsOnFrameRate || motion_.stepName.contains("delta", Qt::CaseInsensitive);
        return isFrame ? std::optional(1.0 / code::usualFrameRate) : std::nullopt;
    }

    /// The card is of the code as it is written. If that is a stock method, it is the method's own.
    void measure() {
        const code::MethodMatch& match = written_.match;
        const bool isStock = !match.method.isEmpty() && motion_.jumps.empty() && motion_.cuts.empty() &&
                             !motion_.losesValue && !hasOwnStart_;
        RuleReport& report = result_.report;
        if (isStock && !match.hasOtherStages) {
            report = reportOn(methodById(method_).rule);
            report.forceEvaluations = motion_.memory.empty()
                                          ? report.forceEvaluations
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
        report.likeness = {.method = isStock ? method_ : QString(),
                           .differsWithDrag = match.differsWithDrag,
                           .differsWhenDriven = match.differsWhenDriven,
                           .onlyOn = match.hasOtherStages ? "custom" : ""};
    }

    /// The position as a whole, unless only one axis of it was checked.
    [[nodiscard]] QString movedName() const {
        QStringList names;
        std::ranges::transform(motion_.positions(), std::back_inserter(names), &Motion::Variable::name);
        return names.size() > 1 && names[0].endsWith(".x") ? names[0].chopped(2)
                                                           : names.mid(0, 3).join("`, `");
    }

    /// For a motion that no method's name would describe; otherwise empty.
    [[nodiscard]] QString plainMotion() const {
        if (motion_.losesValue) {
            const bool moves = std::ranges::any_of(
                motion_.positions(), [](const Motion::Variable& each) { return each.next != each.symbol; });
            return moves ? Tr::tr("The velocity never changes.") : Tr::tr("The body never moves.");
        }
        const code::TermList force = sound_.motion.force();
        const bool isUnpushed = motion_.axes > 0 && !motion_.keepsPosition && motion_.wrongRate == nullptr &&
                                std::ranges::all_of(motion_.velocities(), [](const Motion::Variable& each) {
                                    return each.smooth == each.symbol;
                                });
        if (mending_.hasSlip || !(sound_.match.isExact || isUnpushed)) {
            return {};
        }
        if (isUnpushed || (motion_.axes > 0 &&
                           std::ranges::all_of(force, [](code::Term rate) { return rate->isNumber(0); }))) {
            if (isPushedElsewhere_ || !motion_.notes.empty() ||
                std::ranges::any_of(motion_.faults, &code::Fault::isDoubt)) {
                return mending_.dampings.isEmpty() && !mending_.isApartFromDamping
                           ? Tr::tr("What was checked of this step moves %1, and applies no force.")
                                 .arg(quoted(movedName()))
                           : Tr::tr("What was checked of this step applies no force, and only scales the "
                                    "velocity.");
            }
            if (!mending_.dampings.isEmpty() || mending_.isApartFromDamping) {
                return Tr::tr("No force acts, and the velocity is only scaled.");
            }
            return motion_.jumps.empty()
                       ? Tr::tr("No force acts, so its velocity is constant.")
                       : Tr::tr("Away from the bounce, limit or special case in %1, no force acts.")
                             .arg(linesText(motion_.jumps));
        }
        if (!result_.faults.empty() || !motion_.jumps.empty() || mending_.isApartFromDamping) {
            return {};
        }
        return std::ranges::none_of(force, &code::TermNode::varies)
                   ? Tr::tr("This step is exact for its force, which is constant.")
                   : Tr::tr("This step is exact for its force.");
    }

    [[nodiscard]] QString methodSentence() const {
        const QString name = translated(methodById(method_).name);
        if (!isAsWritten_ || result_.dependsOnFrameRate || mending_.hasIdleStages || !motion_.cuts.empty() ||
            (!std::ranges::all_of(motion_.faults, &code::Fault::isDoubt) && !motion_.isPartial)) {
            return Tr::tr("This is %1, but with faults.").arg(name);
        }
        if (hasOwnStart_) {
            return Tr::tr("This is %1, with a start of its own.").arg(name);
        }
        if (!motion_.jumps.empty()) {
            return Tr::tr("Away from the bounce, limit or special case in %1, it is %2.")
                .arg(linesText(motion_.jumps), name);
        }
        const code::MethodMatch& match = written_.match;
        if (mending_.isApartFromDamping) {
            return Tr::tr("Apart from its damping, this is %1.").arg(name);
        }
        if (match.hasOtherStages) {
            return Tr::tr("Under its own force this takes the steps of %1, but it is built differently.")
                .arg(name);
        }
        if (match.differsWhenDriven) {
            return Tr::tr("This is %1, except for the time at which it takes the force.").arg(name);
        }
        return match.differsWithDrag
                   ? Tr::tr("This is %1, except for the velocity that it gives the force.").arg(name)
                   : result_.report.likeness.identity();
    }

    void nameMethod() {
        QStringList& sentences = result_.sentences;
        if (const QString plain = plainMotion(); !plain.isEmpty()) {
            sentences << plain;
        } else if (!mending_.hasSlip && !method_.isEmpty()) {
            sentences << methodSentence();
            if (mending_.isApartFromDamping && !motion_.jumps.empty()) {
                sentences << Tr::tr("That leaves its damping aside.");
            }
            if (sound_.match.isExact && method_ == u"verlet") {
                sentences << Tr::tr("That holds only while the force is constant.");
            }
        } else if (sound_.motion.excess > 0) {
            sentences << Tr::tr("Its method could not be told.");
        } else {
            // How such a method starts, and which earlier times it is given, can hide a stock one.
            sentences << (motion_.hasHistory() && !motion_.keepsPosition && result_.faults.empty()
                              ? Tr::tr("This is a multistep method: it uses values from earlier steps.")
                              : Likeness().identity());
            if (motion_.isStaggered) {
                sentences << Tr::tr("Its variables start half a step apart, as in a leapfrog method, so its "
                                    "order was not measured.");
                result_.report.order.reset();
            } else if (!motion_.cuts.empty()) {
                result_.report.order.reset();
            } else if (written_.match.order && motion_.jumps.empty() && !mending_.isForceInDoubt) {
                // Values that it keeps start only roughly right here, which can hide a higher order.
                const bool mayBeHigher =
                    *written_.match.order > 2.5 && !motion_.memory.empty() && !motion_.hasHistory();
                sentences << (mayBeHigher ? Tr::tr("Its order is at least %1.")
                                          : Tr::tr("Its order is about %1."))
                                 .arg(std::lround(std::max(*written_.match.order, 0.0)));
            }
        }
        if (motion_.axes == 0 && motion_.hasOwnForce() && !motion_.forceReads(motion_.state) &&
            motion_.excess == 0) {
            sentences << Tr::tr("Its slope ignores the state, so the steps only add up an integral, and a "
                                "slip in a stage's state would not show.");
        }
        if (motion_.isPartial) {
            sentences[0] = Tr::tr("For %1 alone: %2").arg(quoted(motion_.state[0].name), sentences[0]);
        }
    }

    /// Whether the engine calls the step at a rate of its own.
    [[nodiscard]] bool hasFixedRate() const {
        return code::isOneOf(written_.caller, u"FixedUpdate _physics_process _PhysicsProcess");
    }

    /// Whether nothing was assumed, and no other lines move the body.
    [[nodiscard]] bool isAllChecked() const {
        return motion_.notes.empty() && motion_.turn.contacts.empty() && motion_.possibleLaunch == 0 &&
               written_.otherSteps.empty() && !written_.isUnused && !motion_.leavesOutOthers &&
               std::ranges::none_of(motion_.positions(),
                                    [&](const Motion::Variable& each) {
                                        return motion_.turn.lineElsewhere(each.name) > 0 &&
                                               motion_.rank != Motion::Rank::Body;
                                    }) &&
               std::ranges::none_of(motion_.velocities(), [&](const Motion::Variable& each) {
                   return motion_.turn.writeElsewhere(each.name).adds;
               });
    }

    /// Whether the force is the code's own throughout, with no part assumed or held.
    [[nodiscard]] bool isForceKnown() const {
        const Motion& sound = sound_.motion;
        const auto isAssumed = [&](Term part) {
            return part->is(Op::Whole) ||
                   std::ranges::count(sound.memory, part, &Motion::Variable::symbol) > 0 ||
                   (part == sound.t && sound.startsLate) ||
                   (part->is(Op::Constant) && !part->value &&
                    (part->detail != code::TermNode::Named ||
                     code::usualRoleOf(part->name).role.kind == code::NameRole::Kind::Position ||
                     part->name.contains(QRegularExpression(R"(\.[xyz]$)"))));
        };
        const auto isOnItsAxis = [&](const Motion::Variable& each) {
            const int axis = code::usualRoleOf(each.name).role.axis;
            return motion_.axes < 2 || axis < 0 || axis == &each - motion_.state.data();
        };
        const auto isHeldStill = [](const Motion::Variable& kept) {
            return kept.settled != nullptr && !kept.settled->varies && kept.settled->value != 0;
        };
        return sound.excess == 0 && sound.wrongRate == nullptr &&
               std::ranges::none_of(sound.memory, isHeldStill) && !written_.isInLoop &&
               !(motion_.leavesOutOthers && motion_.groups > 1) &&
               (!method_.isEmpty() || sound_.match.order.value_or(2) > 1.5) &&
               std::ranges::all_of(motion_.positions(), isOnItsAxis) && !mending_.isForceInDoubt &&
               !(motion_.isStaggered && method_.isEmpty()) && !result_.dependsOnFrameRate &&
               motion_.notes.empty() && motion_.jumps.empty() &&
               std::ranges::none_of(motion_.faults, &code::Fault::isDoubt) &&
               std::ranges::none_of(code::nodesOf(sound.force()), isAssumed);
    }

    /// Whether the step itself puts a picture on the screen.
    [[nodiscard]] bool showsFrames() const {
        return std::ranges::any_of(motion_.turn.statements, [](const Node* statement) {
            return statement->is(Node::Kind::Call) &&
                   code::pathOf(statement->parts[0]).contains(code::library().showsFrame);
        });
    }

    /// Whether a line works something out with the step that the motion never reads, such as a corrected
    /// position.
    [[nodiscard]] bool hasOtherUseOfStep() const {
        code::TermList nexts = motion_.smoothNexts();
        std::ranges::transform(motion_.memory, std::back_inserter(nexts), &Motion::Variable::smooth);
        const code::TermList live = code::nodesOf(nexts);
        const auto isOther = [&](Term part) {
            return (part->is(Op::Multiply) || part->is(Op::Divide)) &&
                   code::contains(part->operands, motion_.h) && !code::contains(live, part) &&
                   std::ranges::any_of(
                       motion_.state, [&](const Motion::Variable& each) { return reads(part, each.symbol); });
        };
        return std::ranges::any_of(motion_.smoothAssignments, [&](const code::Turn::Assignment& each) {
            return std::ranges::any_of(code::nodesOf(each.after), isOther);
        });
    }

    void judgeSoundMethod() {
        const Motion& sound = sound_.motion;
        const double areaFactor =
            (result_.report.areaFactor ? result_.report : reportOn(methodById(method_).rule))
                .areaFactor.value_or(1);
        // Under a drag the energy is not meant to stay, and an equation in space has none.
        const bool hasDrag = sound.forceReads(sound.velocities());
        const bool isInTime =
            code::usualRoleOf(motion_.velocities()[0].name).role.kind == code::NameRole::Kind::Velocity;
        if (std::abs(areaFactor - 1) >= 1e-10 && !hasDrag) {
            if (isInTime) {
                result_.sentences << energyVerdict(areaFactor);
            }
        } else if (isAllChecked() && motion_.jumps.empty() && !motion_.keepsPosition &&
                   !hasOtherUseOfStep() && !sound_.match.differsWhenDriven && !sound_.match.differsWithDrag &&
                   !(hasDrag && code::turnsVelocity(sound))) {
            result_.sentences << Tr::tr("Nothing in the method needs mending.");
        }
    }

    void conclude() {
        QStringList& sentences = result_.sentences;

        const bool isFixed = motion_.writtenStep != nullptr && motion_.writtenStep->value;
        if (result_.dependsOnFrameRate) {
            sentences << ((isFixed && !motion_.stepName.isEmpty()) || hasFixedRate()
                              ? Tr::tr("Its motion would change with the length of its step.")
                              : Tr::tr("It depends on the frame rate."));
        } else if (mending_.hasUnevenJump) {
            sentences << (hasFixedRate()
                              ? Tr::tr("The height of its jump would change with the length of its step.")
                              : Tr::tr("The height of its jump depends on the frame rate."));
        } else if (result_.faults.empty() && motion_.jumps.empty() && !motion_.takesInput && !isFixed &&
                   !written_.step->isCounted() && isAllChecked() && unmendedLines().empty()) {
            sentences << (motion_.keepsPosition
                              ? Tr::tr(
                                    "It does not depend on the frame rate while that is steady, but it needs "
                                    "every step to be as long as the last.")
                              : Tr::tr("This motion does not depend on the frame rate, beyond the method's "
                                       "own error."));
        }
        if (result_.advice.empty() && !method_.isEmpty() && !sound_.match.isExact &&
            !sound_.match.hasOtherStages && motion_.axes > 0) {
            judgeSoundMethod();
        }
        if (isFixed && !motion_.stepName.isEmpty() &&
            (written_.caller.contains(code::library().frameCallback) || showsFrames())) {
            result_.notes << Tr::tr("The step is always %1, so the motion keeps to the clock only if it is "
                                    "called that often.")
                                 .arg(readableText(*motion_.writtenStep->value));
        }
    }

    void addNotes(const Scene& given) {
        QStringList& notes = result_.notes;
        const Node& step = *written_.step;
        notes << Tr::tr("It was read as %1.").arg(result_.language->name);
        if (step.is(Node::Kind::Function) && !step.text.isEmpty()) {
            notes << (written_.isUnused
                          ? Tr::tr("The step is the function %1, which no line here calls by its name.")
                          : Tr::tr("The step is the function %1."))
                         .arg(quoted(step.text));
        } else if (!step.is(Node::Kind::Block)) {
            notes << Tr::tr("The step starts in line %1.").arg(step.place.line);
        }
        if (!written_.otherSteps.empty()) {
            notes << Tr::tr(
                         "The code may have another step in %1, which was not checked. Give it by itself to "
                         "check it.")
                         .arg(linesText(written_.otherSteps));
        }
        if (motion_.turn.hasFewerBodies || (motion_.leavesOutOthers && !motion_.othersDiffer)) {
            notes << (motion_.axes > 3 ? Tr::tr("Two bodies stand for all of them.")
                                       : Tr::tr("Of several bodies, only the one that %1 belongs to was "
                                                "checked. Make any change for all of them.")
                                             .arg(quoted(motion_.state[0].name)));
        }
        if (result_.dependsOnFrameRate && motion_.stepName.isEmpty() && !code::usesUnity(written_) &&
            sound_.text != written_.text &&
            !written_.text.contains(
                QRegularExpression("\\b" + QRegularExpression::escape(code::stepText(written_)) + "\\b"))) {
            notes << Tr::tr(
                         "%1 stands for the time in seconds since the last step, which you have to supply.")
                         .arg(quoted(code::stepText(written_)));
        }
        if ((result_.dependsOnFrameRate || mending_.hasUnevenJump) && hasFixedRate()) {
            notes << Tr::tr(
                "The engine calls it at a fixed rate, so the motion changes only when that rate is changed.");
        }
        if (motion_.possibleLaunch > 0 && written_.otherSteps.empty() && !written_.step->isCounted() &&
            method_.contains("euler") && !mending_.hasUnevenJump) {
            notes << Tr::tr("If line %1 starts a jump against gravity, its height depends a little on the "
                            "frame rate, as with either of Euler's methods.")
                         .arg(motion_.possibleLaunch);
        }
        if (motion_.skipsFirstStep && method_ == u"symplectic-euler") {
            notes << Tr::tr(
                "If the first step gives the velocity half of its change, the method is Leapfrog.");
        }
        addOwnRate();
        if (const std::vector<int> lines = unmendedLines(); !lines.empty()) {
            notes << Tr::tr("What is added or taken away in %1 was not checked. If that is meant to keep to "
                            "the clock, it needs the step.")
                         .arg(linesText(lines));
        }
        if (motion_.keepsPosition && sound_.motion.excess == 0 && motion_.hasOwnForce() &&
            motion_.forceReads(motion_.velocities())) {
            notes << Tr::tr("The force depends on a velocity, which this method has only as an estimate. "
                            "That estimate was not checked.");
        }
        if (motion_.isInMilliseconds) {
            notes << Tr::tr("Its step was taken to be in milliseconds.");
        }
        if (const std::set<int>& lines = motion_.turn.contacts; !lines.empty()) {
            notes << Tr::tr("The branch in %1 was not checked.").arg(linesText({lines.begin(), lines.end()}));
        }
        notes << motion_.notes << mending_.notes << result_.translation.notes;
        addSystemNotes(given);
    }

    /// The changes are made for the usual frame rate, which is not every program's.
    void addOwnRate() {
        const int rate = code::askedFrameRateOf(written_);
        if (!result_.dependsOnFrameRate || (motion_.writtenStep != nullptr && motion_.writtenStep->value)) {
            return;
        }
        if (written_.caller == u"FixedUpdate" || motion_.stepName.endsWith("fixedDeltaTime")) {
            result_.notes << Tr::tr("Unity's rate is 50 a second unless you have set another. To keep your "
                                    "motion, write that rate for the 60.");
        } else if (rate > 0 && rate != code::usualFrameRate && motion_.isInMilliseconds) {
            result_.notes
                << Tr::tr(
                       "Your code asks for %1 frames a second. To keep your motion, write %2 for the 0.06.")
                       .arg(rate)
                       .arg(rate / 1000.0);
        } else if (rate > 0 && rate != code::usualFrameRate) {
            result_.notes << Tr::tr("Your code asks for %1 frames a second. To keep your motion, write that "
                                    "rate for the 60.")
                                 .arg(rate);
        } else if (rate == 0 && sound_.text != written_.text && !motion_.isInMilliseconds) {
            result_.notes << Tr::tr(
                "If your code now takes another number of steps a second, write that for the 60.");
        }
    }

    /// Timers, other bodies and the pushes of keys count steps too, and would fall out of step with the
    /// mended motion.
    [[nodiscard]] std::vector<int> unmendedLines() const {
        const bool isMended = result_.dependsOnFrameRate && sound_.text != written_.text;
        const code::TermList checked = code::nodesOf(motion_.smoothNexts());
        std::set<int> lines;
        for (const code::Turn::Assignment& each : motion_.turn.assignments) {
            const bool applies = (each.isOnInput || !each.isMinor) &&
                                 (isMended || (!result_.dependsOnFrameRate && !written_.step->isCounted()));
            if (applies && addsWithoutStep(each) && !code::contains(checked, each.after.back()) &&
                std::ranges::count(result_.faults, each.place.line, &code::Fault::line) == 0) {
                lines.insert(each.place.line);
            }
        }
        const bool isFixed = motion_.writtenStep != nullptr && motion_.writtenStep->value;
        return isFixed ? std::vector<int>() : std::vector(lines.begin(), lines.end());
    }

    /// To something that the next step keeps. A sum of forces takes no step.
    [[nodiscard]] bool addsWithoutStep(const code::Turn::Assignment& each) const {
        const Term after = each.before.empty() ? nullptr : each.after.back();
        if (after == nullptr || !(after->is(Op::Add) || after->is(Op::Subtract)) ||
            after->operands[0] != each.before.back() || reads(after->operands[1], motion_.h) ||
            (each.isMinor && after->operands[1]->isNumber(1) &&
             code::usualRoleOf(each.name).role.kind > code::NameRole::Kind::Velocity) ||
            (!each.isOnInput && after->operands[1]->varies &&
             code::usualRoleOf(each.name).role.kind != code::NameRole::Kind::Position)) {
            return false;
        }
        const code::NameRole::Kind role = code::usualRoleOf(each.name).role.kind;
        return role != code::NameRole::Kind::Acceleration && role != code::NameRole::Kind::Force &&
               std::ranges::none_of(
                   motion_.memory, [&](const Motion::Variable& kept) { return reads(after, kept.symbol); }) &&
               std::ranges::any_of(code::variablesIn(each.before.back()),
                                   [&](Term kept) { return kept->name.contains(each.name); });
    }

    void addSystemNotes(const Scene& given) {
        QStringList& notes = result_.notes;
        const code::Translation& translation = result_.translation;

        if (!motion_.hasOwnForce()) {
            const bool isMixed =
                motion_.axes > 0 && std::ranges::any_of(sound_.motion.force(), [](code::Term rate) {
                    return rate->is(code::Op::Add) || rate->is(code::Op::Subtract);
                });
            notes
                << (isMixed
                        ? Tr::tr(
                              "The scene's force stands in for a part of the code's, which was not checked.")
                        : Tr::tr("The scene's force stands in for the code's, which was not checked."));
        } else if (isForceKnown() && !translation.shownForce.isEmpty() && !translation.force.isEmpty()) {
            notes << (isAsWritten_ ? Tr::tr("Its acceleration is %1.")
                                   : Tr::tr("Once mended, its acceleration is %1."))
                         .arg(u'`' + translation.shownForce + u'`');
        } else if (isForceKnown() && motion_.axes == 0 && !translation.shownForce.isEmpty()) {
            notes << (isAsWritten_ ? Tr::tr("Its equations are %1.")
                                   : Tr::tr("Once mended, its equations are %1."))
                         .arg(u'`' + QString(translation.shownForce).replace(u'\n', "`, `") + u'`');
        }
        if (!result_.scene) {
            notes << Tr::tr("No rule can hold this step, so it cannot be run in a pane.");
            return;
        }
        const SystemSetup& system = result_.scene->system;
        if (!motion_.jumps.empty()) {
            notes << Tr::tr("The bounce, limit or special case in %1 was not checked.")
                         .arg(linesText(motion_.jumps));
        }
        if (system.walls != given.system.walls && !system.walls.empty()) {
            notes << Tr::tr("The scene gets a wall where your code puts the body back, so that the other "
                            "panes meet it too.");
        }
        QStringList assumed;
        for (const auto& [name, own] : translation.ownNames) {
            if (!translation.constants.at(name) && system.parameters.contains(name)) {
                assumed << own + " = " + exactText(system.parameters.at(name));
            }
        }
        assumed.removeDuplicates();
        if (!assumed.isEmpty()) {
            notes << Tr::tr("For constants that it could not work out, the scene takes %1.")
                         .arg(assumed.join(", "));
        }
    }

    const code::Reading& written_;
    const Motion& motion_;
    code::Mending mending_;
    const code::Reading& sound_;
    CodeDiagnosis& result_;
    QString method_;
    bool isAsWritten_ = true;
    bool hasOwnStart_ = false;
    bool isPushedElsewhere_ = false;
};

CodeDiagnosis diagnosisOf(const code::Reader& reader, const code::Reading& written, const Scene& scene,
                          std::size_t pane) {
    CodeDiagnosis result{&reader.language(), written.motion.problems};
    try {
        if (result.hasVerdict()) {
            Verdict(reader, written, result).give(scene, pane);
            return result;
        }
    } catch (const code::Problem& problem) {
        result = {result.language, {problem}};
    } catch (const InputError& error) {
        result = {result.language, {{{}, error.message()}}};
    }
    result.translation.names = code::namesOf(written.motion);
    for (const code::Problem& problem : result.problems) {
        result.faults.push_back({problem.place.line, problem.message()});
    }
    return result;
}

const code::Language& languageOf(const UserCode& code) {
    if (code.text.size() > longestCode) {
        throw InputError(
            Tr::tr("the code is longer than the limit of %1 characters; give only the update function")
                .arg(countText(longestCode)));
    }
    return code.language != nullptr ? *code.language : code::languageOfText(code.text);
}

} // namespace

QString CodeDiagnosis::text() const {
    QStringList lines{sentences.join(u' ')};
    std::ranges::transform(advice, std::back_inserter(lines), &Advice::text);
    return (lines + notes).join(u'\n');
}

CodeDiagnosis diagnoseCode(const UserCode& code, const Scene& scene, std::size_t pane) {
    CodeDiagnosis result{&languageOf(code)};
    if (result.language->syntax == code::Language::Syntax::NotRead) {
        result.problems.emplace_back(
            code::Place(),
            Tr::tr("this is %1, which is not read. Have the program print a table instead, and check that. "
                   "The first line goes before the loop, and the last into it:")
                    .arg(result.language->name) +
                "\n    " + QString(result.language->printsTable).replace(u'\n', "\n    "));
        result.faults = {{0, result.problems[0].message()}};
        return result;
    }
    code::Reader reader(*result.language, code.chosen);
    const code::Reading written = reader.read(code.text);
    result = diagnosisOf(reader, written, scene, pane);
    if (result.hasVerdict() || written.isFirstChoice) {
        return result;
    }
    // There may still be a verdict on the other step.
    code::Reader second(*result.language, code.chosen);
    code::Reading first = second.read(code.text, false);
    const code::Problem& problem = result.problems[0];
    first.motion.faults.push_back({problem.place.line,
                                   Tr::tr("There is no verdict on another step, because of line %1: %2.")
                                       .arg(QString::number(problem.place.line), problem.message()),
                                   true});
    const CodeDiagnosis other = diagnosisOf(second, first, scene, pane);
    return other.hasVerdict() && problem.place.line > 0 ? other : result;
}

Motion::Rank stepIn(const QString& text) {
    const code::Language& language = languageOf({text});
    return language.syntax == code::Language::Syntax::NotRead
               ? Motion::Rank::Unknown
               : code::Reader(language, {}).read(text).motion.rank;
}

SourceSpan spanOf(const code::Problem& problem, const QString& text) {
    const code::Place& place = problem.place;
    const qsizetype start = place.offset == 0 ? 0 : text.lastIndexOf(u'\n', place.offset - 1) + 1;
    return {place.line, static_cast<int>(place.offset - start) + 1,
            static_cast<int>(text.mid(place.offset, place.length).section(u'\n', 0, 0).size())};
}

QString problemText(const code::Problem& problem, const QString& text) {
    return problem.place.line == 0
               ? problem.message()
               : Tr::tr("line %1, column %2: %3")
                     .arg(QString::number(problem.place.line), QString::number(spanOf(problem, text).column),
                          problem.message());
}

} // namespace driftlab
