#include "core/diagnosis/code/unchecked_lines.h"

#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/patches.h"

namespace driftlab::code {
namespace {

bool isNegative(const Node& factor) {
    return (factor.is(Kind::Unary) && factor.text == u'-') ||
           (factor.is(Kind::Binary) && isProduct(factor) && isNegative(factor.parts[0]));
}

/// What a statement adds to or scales; null if it sets something anew, or only turns it round.
const Node* builtOn(const Node& node) {
    if (node.is(Kind::Call)) {
        return node.parts[0].is(Kind::Member) &&
                       isOneOf(methodOf(node), u"add sub addscaledvector muladd mult multiplyscalar scl")
                   ? node.parts[0].parts.data()
                   : nullptr;
    }
    if (!node.is(Kind::Assign)) {
        return nullptr;
    }
    const QString own = pathOf(node.parts[0]);
    const Node& value = node.parts[1];
    if (!node.text.isEmpty()) {
        return isOneOf(node.text, u"* /") && isNegative(value) ? nullptr : node.parts.data();
    }
    bool readsOwn = false;
    visit(value, [&](const Node& part) { readsOwn = readsOwn || (!own.isEmpty() && pathOf(part) == own); });
    const bool turns =
        isNegative(value) || (value.is(Kind::Binary) && isProduct(value) && isNegative(value.parts[1]));
    const bool eases =
        value.is(Kind::Call) && (methodOf(value).contains("lerp") || methodOf(value).contains("toward"));
    return readsOwn && !turns && (value.is(Kind::Binary) || eases) ? node.parts.data() : nullptr;
}

/// Whether it lasts only for one call of its function.
bool isLocal(const Node& target, const Reading& reading) {
    const Node* function = functionOf(*reading.tree, target.place);
    const QString name = pathOf(target).section(u'.', 0, 0);
    bool isDeclared = false;
    bool isGlobal = false;
    if (function != nullptr && !function->place.holds(reading.step->place)) {
        visit(function->parts[1], [&](const Node& node) {
            isDeclared = isDeclared || (node.is(Kind::Declare) && node.text == name && target.is(Kind::Name));
            isGlobal =
                isGlobal || (node.is(Kind::Global) && std::ranges::count(node.parts, name, &Node::text) > 0);
        });
        return isDeclared || (target.is(Kind::Name) && !isGlobal && reading.tree->type.startsWith("python"));
    }
    return false;
}

bool isOfMotion(const Node& target, const Motion& motion) {
    const QString name = pathOf(target.is(Kind::Index) ? target.parts[0] : target);
    const UsualRole usual = usualRoleOf(name);
    static const QRegularExpression others(R"((?i:rot|spin)\w*$|(?:_[xy]|[a-z][XY])$)");
    return !name.isEmpty() && ((name.contains(others) && usual.role.kind == NameRole::Kind::Variable) ||
                               (usual.role.kind <= NameRole::Kind::Velocity &&
                                (usual.isPlain || name.section(u'.', -1).size() > 6)) ||
                               std::ranges::any_of(motion.state, [&](const Motion::Variable& each) {
                                   return each.name.section(u'.', -1) == name.section(u'.', -1) ||
                                          each.name.section(u'.', 0, -2) == name;
                               }));
}

/// As a timer, or a sum of the way that was covered, does in a step that has no length.
bool countsFrames(const Node& statement, const Motion& motion) {
    return motion.writtenStep == nullptr &&
           std::ranges::any_of(motion.turn.assignments, [&](const Turn::Assignment& each) {
               const Term after =
                   each.before.size() == 1 && each.before[0]->is(Op::Variable) ? each.after[0] : nullptr;
               return each.place == statement.place && !each.isMinor && after != nullptr &&
                      (after->is(Op::Add) || after->is(Op::Subtract));
           });
}

bool onlySetsUp(const Node& function, const Reading& reading) {
    return (isOneOf(function.text, library().startCallbacks) ||
            isOneOf(function.text, u"constructor __init__")) &&
           !function.place.holds(reading.step->place) && !reading.motion.turn.parts.contains(&function);
}

TermList liveTermsOf(const Motion& motion) {
    TermList nexts = motion.smoothNexts();
    std::ranges::transform(motion.memory, std::back_inserter(nexts), &Motion::Variable::smooth);
    return nodesOf(nexts);
}

/// The lines that use the step on a variable which could not be followed through it, or which never gets
/// their result.
std::vector<int> linesOfLostSums(const Motion& motion) {
    std::set<int> lines;
    const TermList live = liveTermsOf(motion);
    for (const Turn::Assignment& each : motion.smoothAssignments) {
        const Term sum = each.after.size() == 1 && !each.isMinor ? each.after[0] : nullptr;
        if (sum != nullptr && (sum->is(Op::Add) || sum->is(Op::Subtract)) && !contains(live, sum) &&
            reads(sum->operands[1], motion.h) &&
            std::ranges::any_of(motion.state, [&](const Motion::Variable& own) {
                return own.symbol == sum->operands[0] && own.smooth == own.symbol;
            })) {
            lines.insert(each.place.line);
        }
    }
    for (const Node* statement : motion.turn.statements) {
        bool hasStep = false;
        QString target;
        visit(*statement, [&](const Node& node) {
            hasStep = hasStep || (!node.text.isEmpty() && node.text == motion.stepName);
            target = target.isEmpty() && node.is(Kind::Name) ? node.text : target;
        });
        if (hasStep && std::ranges::any_of(motion.turn.variables, [&](const Turn::Variable& each) {
                return each.name == target && each.next->is(Op::Unknown) && each.next->operands.empty();
            })) {
            lines.insert(statement->place.line);
        }
    }
    return {lines.begin(), lines.end()};
}

} // namespace

bool isFrame(const Reading& reading) {
    Q_ASSERT(reading.step != nullptr);
    const Motion& motion = reading.motion;
    return !reading.step->isCounted() &&
           (motion.writtenStep == nullptr || motion.takesInput || motion.turn.showsFrame() ||
            reading.caller.contains(library().frameCallback) ||
            (motion.hasFreeStep() && motion.axes > 0 && motion.stepName.size() > 1));
}

std::vector<int> uncheckedLinesOf(const Reading& reading) {
    const Motion& motion = reading.motion;
    if (!isFrame(reading)) {
        return linesOfLostSums(motion);
    }
    const TermList live = liveTermsOf(motion);
    std::set<int> checked;
    for (const Turn::Assignment& each : motion.smoothAssignments) {
        for (std::size_t i = 0; i < each.before.size(); ++i) {
            const bool isLive = contains(live, each.after[i]) || (!each.isMinor && each.after[i]->value);
            if (isLive && (each.before[i] != each.after[i] || !each.isMinor)) {
                checked.insert(each.place.line);
            }
        }
    }
    std::set<int> lines;
    if (motion.hasFreeStep()) {
        lines.insert(reading.frameMoves.steered.begin(), reading.frameMoves.steered.end());
    }
    visit(*reading.tree, [&](const Node& node) {
        if (node.is(Kind::Loop) && !node.parts[2].is(Kind::Empty)) {
            checked.insert(node.parts[2].place.line);
        }
        // What a vector's own method does is put down to the lines that call it.
        if (node.is(Kind::Function) &&
            (library().isOfVector(nameOf(node, *reading.tree)) || onlySetsUp(node, reading))) {
            visit(node, [&](const Node& part) { checked.insert(part.place.line); });
        }
        const Node* target = builtOn(node);
        if (target != nullptr && !checked.contains(node.place.line) &&
            (isOfMotion(*target, motion) || (!reading.hasFixedRate && countsFrames(node, motion))) &&
            !isLocal(*target, reading)) {
            lines.insert(node.place.line);
        }
    });
    return {lines.begin(), lines.end()};
}

} // namespace driftlab::code
