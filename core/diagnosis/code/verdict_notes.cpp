// What a verdict assumed, and what it leaves out.

#include "core/diagnosis/code/timing.h"
#include "core/diagnosis/code/verdict.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/diagnosis/code/force_faults.h"
#include "core/diagnosis/code/patches.h"

namespace driftlab::code {

/// Whether the force is the code's own throughout, with no part assumed or held.
bool Verdict::isForceKnown() const {
    const Motion& sound = sound_.motion;
    const auto isAssumed = [&](Term part) {
        return part->is(Op::Whole) || std::ranges::count(sound.memory, part, &Motion::Variable::symbol) > 0 ||
               (part == sound.t && sound.startsLate) ||
               (part->is(Op::Constant) && !part->value &&
                (part->detail != TermNode::Named ||
                 usualRoleOf(part->name).role.kind == NameRole::Kind::Position ||
                 part->name.contains(QRegularExpression(R"(\.[xyz]$)"))));
    };
    const auto isOnItsAxis = [&](const Motion::Variable& each) {
        const int axis = usualRoleOf(each.name).role.axis;
        return motion_.axes < 2 || axis < 0 || axis == &each - motion_.state.data();
    };
    const auto isHeldStill = [](const Motion::Variable& kept) {
        return kept.settled != nullptr && !kept.settled->varies && kept.settled->value != 0;
    };
    return sound.excess == 0 && sound.wrongRate == nullptr && !motion_.losesValue &&
           std::ranges::none_of(sound.memory, isHeldStill) && !written_.isInLoop &&
           !(motion_.leavesOutOthers && motion_.groups > 1) &&
           (!method_.isEmpty() || (sound_.match.order > 1.5 && !sound.hasHistory())) &&
           std::ranges::all_of(motion_.positions(), isOnItsAxis) && !mending_.isForceInDoubt &&
           !(motion_.isStaggered && method_.isEmpty()) && !result_.dependsOnFrameRate &&
           motion_.notes.empty() && motion_.jumps.empty() && written_.uncheckedLines.empty() &&
           !motion_.takesInput && std::ranges::none_of(motion_.faults, &Fault::isDoubt) &&
           std::ranges::none_of(nodesOf(sound.force()), isAssumed);
}

void Verdict::addMethodNotes() {
    QStringList& notes = result_.notes;
    if ((result_.dependsOnFrameRate || mending_.hasUnevenJump) && written_.hasFixedRate) {
        notes << Tr::tr("It is called at a fixed rate, so the motion changes only if that rate does.");
    }
    if (motion_.mayBeLaunched && motion_.hasFreeStep() && method_.contains("euler") &&
        !mending_.hasUnevenJump && !written_.hasFixedRate) {
        notes << Tr::tr("With either of Euler's methods, the height of a jump depends a little on the length "
                        "of the step.");
    }
    if (motion_.kicksFirstStep && method_ == u"symplectic-euler") {
        notes << Tr::tr("If the first step gives the velocity half of its change, the method is Leapfrog.");
    }
    if (method_.contains("euler") && sound_.motion.excess == 0 && motion_.hasOwnForce() &&
        onlyTurnsVelocity(sound_.motion)) {
        notes << Tr::tr("A part of the force turns the velocity, as a magnetic one does. With either of "
                        "Euler's methods, that adds speed in every step.");
    }
}

void Verdict::addNotes(const Scene& given) {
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
        notes << Tr::tr("The code may have another step in %1, which was not checked. Give it by itself to "
                        "check it.")
                     .arg(linesText(written_.otherSteps));
    }
    if (motion_.turn.hasFewerBodies || (motion_.leavesOutOthers && !motion_.othersDiffer)) {
        const QString name = motion_.axes > 0 ? movedName() : motion_.state[0].name;
        if (motion_.axes > 3) {
            notes << Tr::tr("Two bodies stand for all of them.");
        } else if (motion_.turn.hasFewerBodies && name.contains("[0]")) {
            notes
                << Tr::tr("One element of %1 stands for all of them.").arg(quoted(name.section(u'[', 0, 0)));
        } else {
            notes << Tr::tr("Only %1 and what acts on it were checked.").arg(quoted(name));
        }
    }
    if (mending_.offersRateChanges && motion_.stepName.isEmpty() && stepText(written_) == u"dt" &&
        !written_.text.contains(
            QRegularExpression("\\b" + QRegularExpression::escape(stepText(written_)) + "\\b"))) {
        notes << Tr::tr("%1 stands for the time in seconds since the last step, which you have to supply.")
                     .arg(quoted(stepText(written_)));
    }
    addMethodNotes();
    addOwnRate();

    if (motion_.keepsPosition && sound_.motion.excess == 0 && motion_.hasOwnForce() &&
        motion_.forceReads(motion_.velocities())) {
        notes << Tr::tr("The force depends on a velocity, which this method has only as an estimate. That "
                        "estimate was not checked.");
    }
    if (const std::set<int>& lines = motion_.turn.contacts; !lines.empty()) {
        notes << Tr::tr("The branch in %1 was not checked.").arg(linesText({lines.begin(), lines.end()}));
    }
    notes << motion_.notes << mending_.notes << result_.translation.notes;
    addForceNote();
    addSystemNotes(given);
    notes.removeIf(
        [&](const QString& note) { return std::ranges::count(result_.advice, note, &Advice::sentence) > 0; });
}

/// The changes are made for the usual frame rate, which is not every program's.
void Verdict::addOwnRate() {
    const int rate = askedFrameRateOf(written_);
    if (!mending_.offersRateChanges || motion_.hasFixedStep() || motion_.unitsPerSecond == usualFrameRate) {
        return;
    }
    if (written_.caller == u"FixedUpdate" || motion_.stepName.endsWith("fixedDeltaTime")) {
        result_.notes << Tr::tr("Unity's rate is 50 a second unless you have set another. To keep your "
                                "motion, write that rate for the 60.");
    } else if (rate > 0 && rate != usualFrameRate && motion_.unitsPerSecond == 1000) {
        result_.notes
            << Tr::tr("Your code asks for %1 frames a second. To keep your motion, write %2 for the 0.06.")
                   .arg(rate)
                   .arg(rate / 1000.0);
    } else if (rate > 0 && rate != usualFrameRate) {
        result_.notes
            << Tr::tr(
                   "Your code asks for %1 frames a second. To keep your motion, write that rate for the 60.")
                   .arg(rate);
    } else if (rate == 0 && motion_.unitsPerSecond == 1) {
        result_.notes << Tr::tr(
            "If your code now takes another number of steps a second, write that for the 60.");
    }
}

void Verdict::addForceNote() {
    QStringList& notes = result_.notes;
    const Translation& translation = result_.translation;

    if (!motion_.hasOwnForce()) {
        const bool isMixed = motion_.axes > 0 && std::ranges::any_of(sound_.motion.force(), [](Term rate) {
                                 return rate->is(Op::Add) || rate->is(Op::Subtract);
                             });
        notes << (isMixed
                      ? Tr::tr("The scene's force stands in for a part of the code's, which was not checked.")
                      : Tr::tr("The scene's force stands in for the code's, which was not checked."));
    } else if (isForceKnown() && !translation.shownForce.isEmpty() && !translation.force.isEmpty()) {
        notes << (isAsWritten_ ? Tr::tr("Its acceleration is %1.")
                               : Tr::tr("Once mended, its acceleration is %1."))
                     .arg(u'`' + translation.shownForce + u'`');
        if (motion_.axes == 1 && motion_.forceReads(motion_.positions()) && shortName(movedName()) != u'x') {
            notes.back() += u' ' + Tr::tr("There `x` stands for %1.").arg(quoted(movedName()));
        }
    } else if (isForceKnown() && motion_.axes == 0 && !translation.shownForce.isEmpty()) {
        notes << (isAsWritten_ ? Tr::tr("Its equations are %1.")
                               : Tr::tr("Once mended, its equations are %1."))
                     .arg(u'`' + QString(translation.shownForce).replace(u'\n', "`, `") + u'`');
    }
}

void Verdict::addSystemNotes(const Scene& given) {
    QStringList& notes = result_.notes;
    const Translation& translation = result_.translation;
    if (!result_.scene) {
        notes << Tr::tr("No rule can hold this step, so it cannot be run in a pane.");
        return;
    }
    const SystemSetup& system = result_.scene->system;
    std::vector<int> jumps = motion_.jumps;
    std::erase_if(jumps, [&](int line) { return std::ranges::count(motion_.unknownBranches, line) > 0; });
    if (!jumps.empty() && !namesJumps_) {
        notes << Tr::tr("The bounce, limit or special case in %1 was not checked.").arg(linesText(jumps));
    }
    if (system.walls != given.system.walls && !system.walls.empty()) {
        notes << Tr::tr("The scene gets a wall in its place, so that the other panes meet one too.");
    }
    QStringList assumed;
    for (const auto& [name, own] : translation.ownNames) {
        if (!translation.constants.at(name) && system.parameters.contains(name) && !own.contains(u'.')) {
            assumed << own + " = " + exactText(system.parameters.at(name));
        }
    }
    assumed.removeDuplicates();
    if (!assumed.isEmpty()) {
        notes << Tr::tr("The scene assumes %1.").arg(assumed.join(", "));
    }
}

} // namespace driftlab::code
