#include "core/base/words.h"
#include "core/diagnosis/code/motion_parts.h"

namespace driftlab::code {
namespace {

class LaunchFinder {
public:
    LaunchFinder(Motion& motion, TurnVariables& variables, const Turn& original, Terms& terms)
        : motion_(motion), all_(variables), original_(original), terms_(terms) {}

    void find() {
        for (std::size_t axis = 0; axis < all_.pairs.size(); ++axis) {
            const auto own =
                std::ranges::find(original_.variables, all_.pairs[axis].velocity, &Turn::Variable::symbol);
            if (own == original_.variables.end()) {
                continue;
            }
            noteUnknownLaunch(axis);
            if (!isSetLater(axis)) {
                addLaunch(axis, own->start, {});
            }
            for (const Term node : nodesOf({own->next})) {
                if (node->is(Op::Choice) && !reads(node->operands[0], own->symbol)) {
                    const bool kicks = std::ranges::any_of(nodesOf({own->next}), [&](Term part) {
                        return (part->is(Op::Add) || part->is(Op::Subtract)) &&
                               reads(part->operands[0], node) && motion_.writtenStep != nullptr &&
                               reads(part->operands[1], motion_.writtenStep);
                    });
                    // A jump starts on the ground, where the code may leave gravity out.
                    const bool kicksOnlyInAir = std::ranges::any_of(nodesOf({own->next}), [&](Term part) {
                        return part->is(Op::Choice) && std::ranges::count(part->operands, node) == 1 &&
                               part->operands[0] != node &&
                               std::ranges::count(nodesOf({part->operands[0]}), Op::Input, &TermNode::op) > 0;
                    });
                    addLaunch(axis, node->operands[1],
                              {.moves = movesWith(axis, node), .kicks = kicks && !kicksOnlyInAir});
                    addLaunch(axis, node->operands[2], {});
                }
            }
        }
    }

private:
    /// Whether a key or another function changes the velocity, so that its first value is hardly the jump's.
    [[nodiscard]] bool isSetLater(std::size_t axis) const {
        const Term velocity = all_.pairs[axis].velocity;
        return original_.lineElsewhere(velocity->name) > 0 ||
               std::ranges::any_of(original_.assignments, [&](const Turn::Assignment& each) {
                   return each.isOnInput && std::ranges::any_of(each.before, [&](Term before) {
                              return reads(before, velocity);
                          });
               });
    }

    /// Without the values of gravity and of the speed, nothing shows that the two are opposed.
    void noteUnknownLaunch(std::size_t axis) {
        const Term velocity = all_.pairs[axis].velocity;
        const Term gravity = all_.order(all_.indexOf(velocity), 1).term(terms_);
        if (gravity->varies || gravity->value == 0 || !motion_.hasFreeStep()) {
            return;
        }
        // A function that the step does not call may start a jump too, but not a sideways one.
        const bool mayBeUpward = usualRoleOf(all_.name(all_.pairs[axis].position)).role.axis != 0;
        if (mayBeUpward && original_.writeElsewhere(all_.name(all_.indexOf(velocity))).launch > 0) {
            motion_.mayBeLaunched = true;
        }
        for (const Turn::Assignment& each : original_.assignments) {
            for (std::size_t i = 0; each.isOnInput && i < each.before.size(); ++i) {
                if (reads(each.before[i], velocity) && !each.after[i]->varies && each.after[i]->value != 0 &&
                    !(gravity->value && each.after[i]->value) && !reads(each.after[i], motion_.writtenStep)) {
                    motion_.mayBeLaunched = true;
                }
            }
        }
    }

    [[nodiscard]] bool movesWith(std::size_t axis, Term speed) const {
        return std::ranges::any_of(original_.variables, [&](const Turn::Variable& each) {
            return each.symbol == all_.symbol(all_.pairs[axis].position) && reads(each.next, speed);
        });
    }

    void addLaunch(std::size_t axis, Term speed, Motion::LaunchStep step) {
        const double gravity =
            all_.order(all_.indexOf(all_.pairs[axis].velocity), 1).term(terms_)->value.value_or(0);
        if (speed->value.value_or(0) * gravity < 0) {
            motion_.launches.push_back(*speed->value * Evaluation()(all_.pairs[axis].scale.term(terms_)));
            motion_.launchAxis = axis;
            motion_.launchStep = step;
        }
        const auto stored = std::ranges::find_if(original_.assignments, [&](const Turn::Assignment& each) {
            return each.isMinor && contains(each.after, speed) &&
                   std::ranges::any_of(each.before,
                                       [&](Term before) { return reads(before, all_.pairs[axis].velocity); });
        });
        // On the ground, a fall may start anew with one step's gravity.
        const bool isKick = std::ranges::any_of(nodesOf(original_.nexts()), [&](Term part) {
            return (part->is(Op::Add) || part->is(Op::Subtract)) &&
                   part->operands[0] == all_.pairs[axis].velocity &&
                   std::abs(Evaluation()(part->operands[1])) == std::abs(Evaluation()(speed));
        });
        if (stored != original_.assignments.end() && !isKick && motion_.hasFreeStep() && !speed->isUnknown &&
            !speed->varies && speed->is(Op::Multiply) && reads(speed, motion_.writtenStep)) {
            motion_.setsSpeedByStep = true;
            motion_.faults.push_back(faultOfSpeedWithStep(stored->place.line));
        }
    }

    Motion& motion_;
    TurnVariables& all_;
    const Turn& original_;
    Terms& terms_;
};

} // namespace

void findLaunches(Motion& motion, TurnVariables& variables, const Turn& original, Terms& terms) {
    LaunchFinder(motion, variables, original, terms).find();
}

} // namespace driftlab::code
