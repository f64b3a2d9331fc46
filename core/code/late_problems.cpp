#include "core/code/late_problems.h"

#include "core/base/words.h"
#include "core/code/evaluator/library.h"
#include "core/code/unchecked_lines.h"

namespace driftlab::code {
namespace {

/// A call that is given a velocity times the step; null if there is none.
const Node* unfollowedMoveIn(const Motion& motion) {
    const auto isTravel = [&](const Node& product) {
        std::set<NameRole::Kind> roles;
        visit(product, [&](const Node& part) { roles.insert(usualRoleOf(part.text).role.kind); });
        return roles.contains(NameRole::Kind::Velocity) && roles.contains(NameRole::Kind::Step);
    };
    const auto found = std::ranges::find_if(motion.turn.statements, [&](const Node* statement) {
        return statement->is(Node::Kind::Call) &&
               std::ranges::any_of(statement->parts,
                                   [&](const Node& argument) {
                                       return argument.is(Node::Kind::Binary) && argument.text == u'*' &&
                                              isTravel(argument);
                                   }) &&
               std::ranges::none_of(motion.turn.assignments, [&](const Turn::Assignment& each) {
                   return statement->place.holds(each.place);
               });
    });
    return found == motion.turn.statements.end() ? nullptr : *found;
}

/// A force that is worked out from the start, and then used in every step.
std::optional<Fault> frozenForceIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    if (!reading.step->isLoop() || motion.axes == 0 || motion.excess > 0 ||
        std::ranges::any_of(motion.force(), &TermNode::varies)) {
        return std::nullopt;
    }
    const TermList parts = nodesOf(motion.force(), true);
    for (const Motion::Variable& each : motion.state) {
        if (each.start != nullptr && each.start->is(Op::Constant) && each.smooth != each.symbol &&
            contains(parts, each.start)) {
            const int line = motion.lineOf(motion.state.back().smooth);
            return Fault{line,
                         Tr::tr("The force that reaches line %1 is worked out from the first value of %2, "
                                "and does not follow the motion.")
                             .arg(QString::number(line), quoted(each.name)),
                         true};
        }
    }
    return std::nullopt;
}

bool isPlainly(const Motion::Variable& variable, NameRole::Kind kind) {
    const UsualRole usual = usualRoleOf(variable.name);
    return usual.isPlain && usual.role.kind == kind;
}

/// A factor of a move without a step that has no value, and so may be the frame's length; null if there is
/// none.
Term unknownFactorIn(const Motion& motion) {
    static const QRegularExpression heading(R"((?i)dir|heading|forward|mass|\.[xyz]$)");
    const auto mayBeStep = [&](Term factor) {
        const NameRole::Kind role = usualRoleOf(factor->name).role.kind;
        const bool isShared = std::ranges::any_of(
            motion.velocities(), [&](const Motion::Variable& each) { return reads(each.smooth, factor); });
        return factor->is(Op::Constant) && (!factor->value || isShared) && role > NameRole::Kind::State &&
               factor != motion.writtenStep && !factor->name.contains(heading) &&
               !factor->name.startsWith("random") && (role == NameRole::Kind::Time || !motion.keepsPosition);
    };
    for (const Motion::Variable& position :
         motion.excess > 0 ? motion.positions() : std::span<const Motion::Variable>()) {
        for (const Term part : nodesOf({position.smooth})) {
            // A damping of the velocity reaches the position too.
            if (std::ranges::any_of(motion.velocities(),
                                    [&](const Motion::Variable& each) { return reads(each.smooth, part); })) {
                continue;
            }
            const auto factor = std::ranges::find_if(part->operands, mayBeStep);
            if ((part->is(Op::Multiply) || part->is(Op::Divide)) && part->varies &&
                !reads(position.smooth, motion.h) && factor != part->operands.end()) {
                return *factor;
            }
        }
    }
    return nullptr;
}

/// Something that a line without the step adds, and that may have the step in it already: the result of a
/// function that is given the step, or an argument that the text elsewhere works out from one. Null if there
/// is none.
Term hiddenStepIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    bool usesStep = false;
    visit(*reading.tree, [&](const Node& node) {
        usesStep = usesStep || (node.is(Node::Kind::Name) && node.text.size() > 1 &&
                                !reading.step->place.holds(node.place) &&
                                usualRoleOf(node.text).role.kind == NameRole::Kind::Step);
    });
    const auto hides = [&](Term part) {
        if (part->is(Op::Force)) {
            return contains(part->operands, motion.h);
        }
        return usesStep && motion.writtenStep == nullptr && reading.step->is(Node::Kind::Function) &&
               part->is(Op::Constant) && usualRoleOf(part->name).role.kind != NameRole::Kind::Step &&
               std::ranges::count(reading.step->parts[0].parts, part->name, &Node::text) > 0;
    };
    for (const Motion::Variable& each :
         motion.excess > 0 ? std::span(motion.state) : std::span<const Motion::Variable>()) {
        const auto own = motion.nextByName.find(each.name);
        const TermList parts = own == motion.nextByName.end() ? TermList() : nodesOf({own->second});
        if (const auto found = std::ranges::find_if(parts, hides); found != parts.end()) {
            return *found;
        }
    }
    return nullptr;
}

/// Whether what was taken for a position has the name of a velocity, and moves something else in turn.
bool hasVelocityForPosition(const Motion& motion) {
    return std::ranges::any_of(motion.positions(), [&](const Motion::Variable& position) {
        return isPlainly(position, NameRole::Kind::Velocity) &&
               std::ranges::any_of(motion.turn.variables, [&](const Turn::Variable& other) {
                   return usualRoleOf(other.name).role.kind == NameRole::Kind::Position &&
                          reads(other.next, position.symbol) &&
                          std::ranges::count(motion.state, other.name, &Motion::Variable::name) == 0;
               });
    });
}

/// The first statement that could not be read; null if there is none.
const Node* unreadableIn(const Node& tree) {
    const Node* first = nullptr;
    visit(tree, [&](const Node& node) {
        first = first == nullptr && node.is(Node::Kind::Unreadable) ? &node : first;
    });
    return first;
}

/// Whether it is a function that is told how far to move.
bool takesAmount(const Reading& reading) {
    return reading.step->is(Node::Kind::Function) && !reading.step->parts[0].parts.empty();
}

/// Whether it only has the form of a step, as a quadrature, a search for a root or a recurrence does.
bool isOtherSum(const Reading& reading) {
    const Motion& motion = reading.motion;
    const Node& step = *reading.step;
    if (motion.axes == 0) {
        const bool isSteady = std::ranges::none_of(motion.force(), &TermNode::varies);
        static const QRegularExpression sum("(?i)sum|som|int|area|tot|res|simp|trap|^[si]\\d?$");
        const bool isOdd =
            !reading.match.isExact &&
            (reading.match.method.isEmpty() ? reading.match.order < 1.5 : reading.match.differsWhenDriven);
        const bool isQuadrature = !motion.forceReads(motion.state) && motion.excess == 0 &&
                                  !hasOnlyVelocities(motion) &&
                                  (isOdd || !motion.hasOwnForce() || motion.state[0].name.contains(sum));
        // A decay that is worked out exactly, as that of a camera's shake, takes no method.
        if (!step.isLoop() && motion.excess == 0 && (!reading.match.order || !motion.jumps.empty()) &&
            reading.match.method.isEmpty() && !motion.losesValue && !hasOnlyVelocities(motion)) {
            return true;
        }
        // In a frame, a fixed fraction of the way to a target is an easing, and no step.
        if (!step.isLoop() && motion.state.size() < 3 && motion.hasFixedStep() &&
            (step.text.isEmpty() || step.text.contains(library().frameCallback)) &&
            step.is(Node::Kind::Function) && usualRoleOf(motion.stepName).role.kind != NameRole::Kind::Step) {
            return true;
        }
        return isQuadrature || (isSteady && motion.excess == 0 &&
                                !(step.isLoop() && hasOnlyVelocities(motion) && motion.faults.empty()));
    }
    // With no step and no force, only a frame tells a move from a shift, such as that after a collision.
    const bool isPushed = std::ranges::any_of(
        motion.velocities(), [](const Motion::Variable& each) { return each.next != each.symbol; });
    const bool isInFrame =
        step.is(Node::Kind::Block) || runsUntilStopped(step) || motion.turn.showsFrame() ||
        (step.is(Node::Kind::Function) &&
         nameOf(step, *reading.tree).section(u'.', -1).contains(library().frameCallback)) ||
        reading.hasFixedRate || reading.caller.contains(library().frameCallback);
    if (motion.writtenStep == nullptr && !isPushed && !motion.keepsPosition &&
        (!isInFrame || (reading.isCalledOnEvents && takesAmount(reading)))) {
        return true;
    }
    if (motion.writtenStep == nullptr && step.is(Node::Kind::Function) &&
        step.text.section(u'.', -1).contains(library().eventCallback)) {
        return true;
    }
    const bool hasFrames =
        !step.isLoop() ||
        (runsUntilStopped(step) &&
         (motion.turn.showsFrame() || motion.takesInput || motion.keepsPosition || motion.axes > 1 ||
          std::ranges::any_of(motion.velocities(),
                              [](const Motion::Variable& each) { return each.smooth != each.symbol; })));
    const bool isNamed = !motion.keepsPosition &&
                         isPlainly(motion.velocities()[0], NameRole::Kind::Velocity) &&
                         (motion.writtenStep != nullptr || motion.turn.showsFrame() || !step.isCounted());
    // A sum of slopes that is never set back to 0 looks like a velocity that lacks its step.
    const bool mayBeSum =
        !motion.keepsPosition && motion.velocities()[0].name.contains("sum", Qt::CaseInsensitive);
    const bool lacksStep = motion.excess > 0 && (motion.writtenStep == nullptr || mayBeSum ||
                                                 (motion.keepsPosition && motion.stepName.size() < 2));
    return lacksStep && !hasFrames && !isNamed;
}

} // namespace

bool hasOnlyVelocities(const Motion& motion) {
    return motion.axes == 0 && !motion.state.empty() &&
           std::ranges::all_of(motion.state, [](const Motion::Variable& each) {
               return isPlainly(each, NameRole::Kind::Velocity);
           });
}

Problem noStep() {
    return {{},
            Tr::tr("no step was found: nothing that could be followed hands a new position or velocity on to "
                   "the next step")};
}

void findLateProblems(Reading& reading) {
    for (const auto& [name, write] : reading.motion.turn.setElsewhere) {
        if (const UsualRole usual = usualRoleOf(name); write.adds && usual.isPlain &&
                                                       usual.role.kind == NameRole::Kind::Position &&
                                                       hasOnlyVelocities(reading.motion)) {
            reading.motion.problems = {
                {reading.motion.lastPlace(),
                 Tr::tr("the velocity changes here and the position in line %1, and the method depends on "
                        "their order; add the lines that call both")
                     .arg(write.line)}};
        }
    }
    if (const Node* move = reading.isUnderstood() && hasOnlyVelocities(reading.motion)
                               ? unfollowedMoveIn(reading.motion)
                               : nullptr) {
        reading.motion.problems = {{move->place, Tr::tr("this may move the body, and was not followed")}};
    }
    reading.uncheckedLines = reading.isUnderstood() ? uncheckedLinesOf(reading) : std::vector<int>();
    // Beside lines that move a body, a sum with no name of the motion is a counter or a gauge.
    if (!reading.uncheckedLines.empty() &&
        usualRoleOf(reading.motion.state[0].name).role.kind > NameRole::Kind::Velocity &&
        std::ranges::any_of(reading.motion.turn.variables, [](const Turn::Variable& each) {
            return usualRoleOf(each.name).isPlain &&
                   usualRoleOf(each.name).role.kind == NameRole::Kind::Position &&
                   reads(each.next, each.symbol);
        })) {
        reading.motion.problems = {noStep()};
    }
    if (const std::optional<Fault> frozen = reading.isUnderstood() ? frozenForceIn(reading) : std::nullopt) {
        reading.motion.faults.push_back(*frozen);
    }
    if (const Term factor = reading.isUnderstood() ? unknownFactorIn(reading.motion) : nullptr) {
        reading.frameMoves = {};
        reading.motion.problems = {
            {{},
             Tr::tr("%1 may be the step or a rate, and nothing in the code tells which")
                 .arg(quoted(factor->name))}};
    }
    if (const Term part = reading.isUnderstood() ? hiddenStepIn(reading) : nullptr) {
        reading.frameMoves = {};
        reading.motion.problems = {
            {{}, Tr::tr("whether %1 has the step in it could not be worked out").arg(quoted(part->name))}};
    }
    // A constant with a step's name that no part of the motion reads may be anything.
    if (const Motion& motion = reading.motion;
        reading.isUnderstood() && motion.hasFixedStep() && motion.excess > 0 &&
        !contains(nodesOf(motion.smoothNexts()), motion.h) && isFrame(reading)) {
        reading.motion.problems = {noStep()};
    }
    // The statement that was not read may be the one that hands the value back.
    if (const Node* unread = reading.motion.losesValue ? unreadableIn(*reading.tree) : nullptr) {
        reading.motion.problems = {{unread->place, unread->text}};
    }
    if (reading.isUnderstood() && (isOtherSum(reading) || hasVelocityForPosition(reading.motion))) {
        reading.motion.problems = {noStep()};
    }
    const auto dividesByZero = [](Term term) {
        return term->is(Op::Divide) && term->operands[1]->isNumber(0);
    };
    for (const Turn::Assignment& each : reading.motion.turn.assignments) {
        if (reading.isUnderstood() && std::ranges::any_of(nodesOf(each.after), dividesByZero) &&
            std::ranges::any_of(nodesOf(reading.motion.force()), dividesByZero)) {
            reading.motion.problems = {
                {each.place, Tr::tr("this divides by something that was taken to be 0")}};
        }
    }
}

} // namespace driftlab::code
