#include "core/diagnosis/code/late_problems.h"

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/other_sums.h"
#include "core/diagnosis/code/patches.h"
#include "core/diagnosis/code/timing.h"
#include "core/diagnosis/code/turn_variables.h"
#include "core/diagnosis/code/unchecked_lines.h"

#include <cmath>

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

QString frozenText(const QString& name) {
    return Tr::tr("%1 is worked out once, from where the body starts, and does not follow the motion.")
        .arg(quoted(name));
}

/// A distance that the force divides by, and that is worked out only from the start.
std::optional<Fault> frozenDistanceIn(const Motion& motion) {
    // Beside a distance that does follow the motion, it is a length at rest.
    if (std::ranges::any_of(nodesOf(motion.smoothNexts()), [](Term part) {
            return part->varies &&
                   (part->name == u"sqrt" || (part->is(Op::Power) && part->operands[1]->value == 0.5));
        })) {
        return std::nullopt;
    }
    const Term start = motion.state[0].start;
    for (const Term part :
         start != nullptr && start->is(Op::Constant) ? nodesOf(motion.force()) : TermList()) {
        const Term formula = part->is(Op::Constant) && !part->operands.empty() ? part->operands[0] : nullptr;
        const bool isRoot =
            formula != nullptr &&
            (formula->name == u"sqrt" || (formula->is(Op::Power) && formula->operands[1]->value == 0.5)) &&
            reads(formula, start);
        if (isRoot && motion.axes > 1) {
            return Fault{motion.lineOf(motion.velocities()[0].smooth), frozenText(part->name), true};
        }
    }
    return std::nullopt;
}

/// A vector to another body that is worked out only before the loop, and from which the loop takes its force.
std::optional<Fault> frozenOffsetIn(const Reading& reading) {
    const QString position = ownerOf(reading.motion.state[0].name);
    const QString step = textAt(reading, reading.step->place);
    std::optional<Fault> fault;
    visit(*reading.tree, [&](const Node& node) {
        if (!node.is(Node::Kind::Assign) || !node.parts[0].is(Node::Kind::Name) ||
            node.place.offset > reading.step->place.offset || node.parts[1].text != u'-' ||
            std::ranges::none_of(node.parts[1].parts,
                                 [&](const Node& side) { return pathOf(side) == position; })) {
            return;
        }
        const QString name = QRegularExpression::escape(node.parts[0].text);
        if (step.contains(QRegularExpression("(?<![\\w.])" + name + "\\b")) &&
            !step.contains(QRegularExpression("\\b" + name + " *[-+]?="))) {
            fault = Fault{node.place.line, frozenText(node.parts[0].text), true};
        }
    });
    return fault;
}

/// A force that is worked out from the start, and then used in every step.
std::optional<Fault> frozenForceIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    if (!reading.step->isLoop() || motion.axes == 0 || motion.excess > 0) {
        return std::nullopt;
    }
    if (std::ranges::any_of(motion.force(), &TermNode::varies)) {
        return frozenDistanceIn(motion);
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
    return frozenOffsetIn(reading);
}

/// A kick of half the length only looks like a weaker gravity.
std::optional<Fault> halfOfGravityIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    for (std::size_t axis = 0; axis < motion.axes && motion.excess == 0 && motion.scales[axis]->isNumber(1);
         ++axis) {
        const Term rate = motion.velocities()[axis].rate;
        TermList names = nodesOf({rate});
        std::erase_if(names, [](Term part) { return !part->isLeaf() || part->is(Op::Number); });
        if (names.size() == 1 && stockConstantFor(names[0]->name) == u'g' &&
            std::abs(Evaluation({{names[0], 1}})(rate)) == 0.5) {
            const int line =
                motion.lineOf(motion.state[motion.keepsPosition ? axis : motion.axes + axis].smooth);
            return Fault{line,
                         Tr::tr("By line %1 the body has felt only half of %2. Is that meant?")
                             .arg(QString::number(line), quoted(names[0]->name)),
                         true};
        }
    }
    return std::nullopt;
}

/// A drag of `v*v`, on a body that is thrown against gravity and so turns round.
std::optional<Fault> oneWayDragIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    if (motion.axes == 0 || motion.keepsPosition || motion.excess > 0 || !motion.jumps.empty() ||
        !motion.hasOwnForce()) {
        return std::nullopt;
    }
    const Motion::Variable& velocity = motion.velocities().back();
    const auto forceAt = [&](double speed) {
        QHash<Term, double> values;
        std::ranges::for_each(motion.velocities(), [&](const Motion::Variable& each) {
            values[each.symbol] = &each == &velocity ? speed : 0;
        });
        return Evaluation(values)(velocity.rate);
    };
    const double drag = forceAt(1.3) - forceAt(0);
    const bool stopsAtTop = motion.turn.condition != nullptr && reads(motion.turn.condition, velocity.symbol);
    if (motion.forceReads(motion.positions()) || stopsAtTop ||
        !(velocity.start->value.value_or(0) * forceAt(0) < 0) || !(drag * forceAt(0) > 0) ||
        forceAt(-1.3) != forceAt(1.3)) {
        return std::nullopt;
    }
    const int line = motion.lineOf(velocity.smooth);
    return Fault{line,
                 Tr::tr("The drag that reaches line %1 points the same way whichever way the body moves, so "
                        "it speeds up a fall. Write `v*abs(v)` for the square.")
                     .arg(line),
                 true};
}

/// `v/v` is meant to give a direction.
std::optional<Fault> quotientOfEqualsIn(const Reading& reading) {
    std::optional<Fault> fault;
    for (const Node* statement : statementsOf(reading)) {
        visit(*statement, [&](const Node& node) {
            if (!node.is(Node::Kind::Binary) || node.text != u'/') {
                return;
            }
            const QString name =
                pathOf(node.parts[0].is(Node::Kind::Unary) ? node.parts[0].parts[0] : node.parts[0]);
            if (!name.isEmpty() && name == pathOf(node.parts[1])) {
                fault = Fault{node.place.line,
                              Tr::tr("Line %1 divides %2 by itself, which gives 1 whatever its sign. For a "
                                     "direction, divide by its size.")
                                  .arg(QString::number(node.place.line), quoted(name)),
                              true};
            }
        });
    }
    return fault;
}

bool hasFactor(const Node& product, const QString& name) {
    if (product.is(Node::Kind::Unary) || (product.is(Node::Kind::Binary) && product.text == u'*')) {
        return std::ranges::any_of(product.parts, [&](const Node& part) { return hasFactor(part, name); });
    }
    return product.text == name;
}

/// A line that a key runs, or that reads one, and that gives the velocity a multiple of the step. The move
/// takes the step again.
std::optional<Fault> speedWithStepIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    if (!motion.hasFreeStep() || motion.excess > 0 || motion.axes == 0 || motion.keepsPosition ||
        motion.setsSpeedByStep || motion.scales[0]->value != 1) {
        return std::nullopt;
    }
    const QString velocity = motion.velocities()[0].name;
    // A fall may start anew with one step's gravity.
    static const QRegularExpression push("(?i)grav|acc|force|\\bg\\b");
    std::optional<Fault> fault;
    visit(*reading.step, [&](const Node& node) {
        if (fault || !node.is(Node::Kind::Assign) || !node.text.isEmpty()) {
            return;
        }
        const QString target = pathOf(node.parts[0]).remove(QRegularExpression(R"(^(?:self|this)\.)"));
        const QString value = textAt(reading, node.parts[1].place);
        const bool isOfInput =
            node.parts[1].place.length > 0 &&
            std::ranges::none_of(motion.smoothAssignments, [&](const Turn::Assignment& each) {
                return each.place == node.place && !each.after.empty() && reads(each.after.back(), motion.h);
            });
        if (ownerOf(target) == ownerOf(velocity) && isOfInput &&
            hasFactor(node.parts[1], motion.stepName.section(u'.', -1)) && !value.contains(push) &&
            !value.contains(target)) {
            fault = faultOfSpeedWithStep(node.place.line);
        }
    });
    return fault;
}

/// The rectangles of pygame and SDL hold whole numbers.
std::optional<Fault> moveOfRectangleIn(const Reading& reading) {
    const Motion& motion = reading.motion;
    const auto hasFraction = [](const Motion::Variable& velocity) {
        const auto isFraction = [](Term part) {
            return part != nullptr && part->value && part->value != std::round(*part->value);
        };
        return isFraction(velocity.start) || std::ranges::any_of(nodesOf({velocity.smooth}), isFraction);
    };
    const bool movesByFractions =
        motion.writtenStep == nullptr
            ? std::ranges::any_of(motion.velocities(), hasFraction)
            : motion.hasFreeStep() && motion.unitsPerSecond == 1 && motion.excess == 0;
    if (motion.axes == 0 || !movesByFractions || !motion.cuts.empty()) {
        return std::nullopt;
    }
    const QString owner = motion.state[0].name.section(QRegularExpression("[.[]"), -2, -2);
    bool isRectangle = false;
    visit(*reading.tree, [&](const Node& node) {
        const bool isMade = node.is(Node::Kind::Assign) && node.parts[0].text == owner &&
                            node.parts[1].is(Node::Kind::Call) &&
                            isOneOf(node.parts[1].parts[0].text, u"Rect get_rect") &&
                            isOneOf(u"pygame", reading.tree->type);
        isRectangle = isRectangle || isMade ||
                      (node.is(Node::Kind::Declare) && node.text == owner && node.type == u"SDL_Rect");
    });
    const auto odd = std::ranges::find_if(motion.velocities(), hasFraction);
    const int line = motion.lineOf(
        motion.state[odd == motion.velocities().end() ? 0 : odd - motion.velocities().begin()].smooth);
    // A sprite may have it from its base class.
    if (owner == u"rect" && !isRectangle && reading.tree->type.startsWith("python") &&
        !reading.text.contains("frect", Qt::CaseInsensitive)) {
        return Fault{
            line,
            Tr::tr("If %1 is a rectangle of whole numbers, as pygame's is, line %2 drops the fraction.")
                .arg(quoted(owner), QString::number(line)),
            true};
    }
    if (owner.isEmpty() || !isRectangle) {
        return std::nullopt;
    }
    return Fault{line,
                 Tr::tr("Line %1 stores into a whole number, which drops the fraction.").arg(line) + u' ' +
                     Tr::tr("Keep the position in a variable of its own, and copy it into the rectangle.")};
}

/// A factor of a move without a step that has no value, and so may be the frame's length; null if there is
/// none.
Term unknownFactorIn(const Motion& motion) {
    const auto mayBeStep = [&](Term factor) {
        const NameRole::Kind role = usualRoleOf(factor->name).role.kind;
        const bool isShared = std::ranges::any_of(
            motion.velocities(), [&](const Motion::Variable& each) { return reads(each.smooth, factor); });
        return factor->is(Op::Constant) && (factor->value.value_or(0) == 0 || isShared) &&
               role > NameRole::Kind::State && factor != motion.writtenStep && !isSurelyNoStep(factor) &&
               (role == NameRole::Kind::Time || !motion.keepsPosition);
    };
    for (const Motion::Variable& position :
         motion.excess > 0 ? motion.positions() : std::span<const Motion::Variable>()) {
        for (const Term part : nodesOf({position.smooth})) {
            // A damping of the velocity reaches the position too.
            if (std::ranges::any_of(motion.velocities(),
                                    [&](const Motion::Variable& each) { return reads(each.smooth, part); })) {
                continue;
            }
            // A velocity over a large constant may be one over the frame rate.
            if (const Term divisor = part->is(Op::Divide) && part->varies && motion.writtenStep == nullptr
                                         ? part->operands[1]
                                         : nullptr;
                divisor != nullptr && divisor->is(Op::Constant) && divisor->value >= 10) {
                return divisor;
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

/// The first statement that could not be read; null if there is none.
const Node* unreadableIn(const Node& tree) {
    const Node* first = nullptr;
    visit(tree, [&](const Node& node) {
        first = first == nullptr && node.is(Node::Kind::Unreadable) ? &node : first;
    });
    return first;
}

} // namespace

Problem noStep() {
    return {{},
            Tr::tr("no step was found: nothing that could be followed hands a new position or velocity on to "
                   "the next step")};
}

void findLateProblems(Reading& reading, const NameRoles& chosen) {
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
    if (const std::optional<Fault> fault = reading.isUnderstood() ? speedWithStepIn(reading) : std::nullopt) {
        reading.motion.faults.push_back(*fault);
        reading.motion.setsSpeedByStep = true;
    }
    reading.uncheckedLines = reading.isUnderstood() ? uncheckedLinesOf(reading) : std::vector<int>();

    for (const auto find : {frozenForceIn, faultOfFrameTime, moveOfRectangleIn, halfOfGravityIn, oneWayDragIn,
                            quotientOfEqualsIn}) {
        if (const std::optional<Fault> fault = reading.isUnderstood() ? find(reading) : std::nullopt) {
            reading.motion.faults.push_back(*fault);
        }
    }
    if (const Term factor = reading.isUnderstood() ? unknownFactorIn(reading.motion) : nullptr;
        factor != nullptr && !chosenFor(factor->name, chosen)) {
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

    // The statement that was not read may be the one that hands the value back.
    if (const Node* unread = reading.motion.losesValue ? unreadableIn(*reading.tree) : nullptr) {
        reading.motion.problems = {{unread->place, unread->text}};
    }
    if (reading.isUnderstood() && isOtherSum(reading)) {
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
