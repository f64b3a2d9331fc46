#include "core/diagnosis/code/other_sums.h"

#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/unchecked_lines.h"

namespace driftlab::code {
namespace {

bool isPlainly(const Motion::Variable& variable, NameRole::Kind kind) {
    const UsualRole usual = usualRoleOf(variable.name);
    return usual.isPlain && usual.role.kind == kind;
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

/// Whether the wrong side of a bounce was taken for the ordinary one.
bool turnsInEveryStep(const Motion& motion) {
    return !motion.jumps.empty() &&
           std::ranges::any_of(motion.velocities(), [&](const Motion::Variable& each) {
               const auto after = [&](double speed) {
                   return Evaluation({{motion.h, 0}, {each.symbol, speed}})(each.smooth);
               };
               return after(2) < after(1);
           });
}

/// Beside lines that move a body, a sum with no name of the motion is a counter or a gauge.
bool isGauge(const Reading& reading) {
    return !reading.uncheckedLines.empty() &&
           usualRoleOf(reading.motion.state[0].name).role.kind > NameRole::Kind::Velocity &&
           std::ranges::any_of(reading.motion.turn.variables, [](const Turn::Variable& each) {
               return usualRoleOf(each.name).isPlain &&
                      usualRoleOf(each.name).role.kind == NameRole::Kind::Position &&
                      reads(each.next, each.symbol);
           });
}

/// For first-order equations.
bool isQuadratureOrEasing(const Reading& reading) {
    const Motion& motion = reading.motion;
    const Node& step = *reading.step;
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

/// With no step's length, only a frame tells a move from a shift, such as that after a collision or on a key.
bool isShift(const Reading& reading) {
    const Motion& motion = reading.motion;
    const Node& step = *reading.step;
    if (motion.writtenStep != nullptr || !step.is(Node::Kind::Function)) {
        return false;
    }
    const QString name = nameOf(step, *reading.tree).section(u'.', -1);
    const bool isInFrame = motion.turn.showsFrame() || reading.hasFixedRate ||
                           name.contains(library().frameCallback) ||
                           reading.caller.contains(library().frameCallback);
    const std::vector<Node>& parameters = step.parts[0].parts;
    const bool isToldHowFar = (reading.isCalledOnEvents && !parameters.empty()) ||
                              (!motion.keepsPosition &&
                               std::ranges::count(parameters, motion.velocities()[0].name, &Node::text) > 0);
    const bool isNamed = motion.keepsPosition ||
                         usualRoleOf(motion.velocities()[0].name).role.kind == NameRole::Kind::Velocity;
    const bool coasts =
        !motion.keepsPosition && std::ranges::all_of(motion.velocities(), [](const Motion::Variable& each) {
            return each.next == each.symbol;
        });
    return name.contains(library().eventCallback) ||
           (coasts ? !isInFrame || isToldHowFar : !isInFrame && !isNamed);
}

/// Whether it is a loop without frames, whose sums lack a step.
bool isRecurrence(const Reading& reading) {
    const Motion& motion = reading.motion;
    const Node& step = *reading.step;
    const bool isPushed = std::ranges::any_of(
        motion.velocities(), [](const Motion::Variable& each) { return each.smooth != each.symbol; });
    const bool looksLikeGame =
        motion.turn.showsFrame() || motion.takesInput || motion.keepsPosition || motion.axes > 1 || isPushed;
    if (!step.isLoop() || motion.excess == 0 || (runsUntilStopped(step) && looksLikeGame)) {
        return false;
    }
    const bool isNamed = !motion.keepsPosition &&
                         isPlainly(motion.velocities()[0], NameRole::Kind::Velocity) &&
                         (motion.writtenStep != nullptr || motion.turn.showsFrame() ||
                          (isPushed && !step.isCounted()) || runsUntilStopped(step));
    // A sum of slopes that is never set back to 0 looks like a velocity that lacks its step.
    const bool mayBeSum =
        !motion.keepsPosition && motion.velocities()[0].name.contains("sum", Qt::CaseInsensitive);
    return !isNamed && (motion.writtenStep == nullptr || mayBeSum ||
                        (motion.keepsPosition && motion.stepName.size() < 2));
}

} // namespace

bool hasOnlyVelocities(const Motion& motion) {
    return motion.axes == 0 && !motion.state.empty() &&
           std::ranges::all_of(motion.state, [](const Motion::Variable& each) {
               return isPlainly(each, NameRole::Kind::Velocity);
           });
}

bool isOtherSum(const Reading& reading) {
    Q_ASSERT(reading.isUnderstood());
    const Motion& motion = reading.motion;
    // A constant with a step's name that no part of a game's motion reads may be anything.
    const bool hasIdleStep = motion.hasFixedStep() && motion.excess > 0 && isFrame(reading) &&
                             !contains(nodesOf(motion.smoothNexts()), motion.h);
    return hasIdleStep || isGauge(reading) ||
           (motion.axes == 0 ? isQuadratureOrEasing(reading)
                             : isShift(reading) || isRecurrence(reading) || hasVelocityForPosition(motion) ||
                                   turnsInEveryStep(motion));
}

} // namespace driftlab::code
