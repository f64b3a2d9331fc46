#include "core/code/frame_moves.h"

#include "core/base/words.h"
#include "core/code/evaluator/library.h"
#include "core/code/motion.h"

#include <cmath>

namespace driftlab::code {
namespace {

bool hasRole(const QString& name, NameRole::Kind kind) {
    return usualRoleOf(name).role.kind == kind;
}

bool multipliesByStep(const Node& tree) {
    bool isFound = false;
    visit(tree, [&](const Node& node) {
        if (isOneOf(node.text, u"* @* .*") ||
            (node.is(Node::Kind::Call) && node.parts[0].text.contains(u"mul"))) {
            visit(node, [&](const Node& part) {
                // A field `h` is a height.
                isFound = isFound || (!part.is(Node::Kind::Text) &&
                                      !(part.is(Node::Kind::Member) && part.text.size() == 1) &&
                                      hasRole(part.text, NameRole::Kind::Step));
            });
        }
    });
    return isFound;
}

bool tellsTime(Term part) {
    return part->isLeaf() &&
           (hasRole(part->name, NameRole::Kind::Step) || hasRole(part->name, NameRole::Kind::Time) ||
            part->name.contains(library().clock));
}

/// Null unless the new value is the old one and something more or less.
Term amountAdded(Term before, Term after) {
    const Term sum = after->is(Op::Whole) ? after->operands[0] : after;
    if ((sum->is(Op::Add) || sum->is(Op::Subtract)) && sum->operands[0] == before) {
        return sum->operands[1];
    }
    return sum->is(Op::Add) && sum->operands[1] == before ? sum->operands[0] : nullptr;
}

/// Whether it has a factor that could be the frame's length under another name, or that is not known.
bool mayHideStep(Term amount, bool isFactor = false) {
    if (amount->isLeaf()) {
        return isFactor && amount->is(Op::Constant) && !amount->value &&
               !hasRole(amount->name, NameRole::Kind::Velocity);
    }
    if (amount->is(Op::Unknown) || amount->is(Op::Force)) {
        return amount->is(Op::Force) || amount->detail != 1 || mayHideStep(amount->operands[0], isFactor);
    }
    if (isOneOf(amount->name, u"sin cos sign")) {
        return false;
    }
    const auto hides = [&](Term part) {
        return amount->depth > 24 ||
               mayHideStep(part, isFactor || amount->is(Op::Multiply) || amount->is(Op::Divide));
    };
    return std::ranges::any_of(std::span(amount->operands).subspan(amount->is(Op::Choice) ? 1 : 0), hides);
}

bool isPlace(const QString& name) {
    static const QRegularExpression onAxis(R"((?:[._][xy]|[a-z][XY]|\.(?i:top|left|center[xy]))$)");
    return hasRole(name, NameRole::Kind::Position) ||
           (hasRole(name, NameRole::Kind::Variable) && name.contains(onAxis));
}

/// Whether it goes on for as long as it runs, unlike a correction after a collision or the answer to a key.
bool isSteadyMove(const Turn::Assignment& move, Term before, Term amount, bool isFrame) {
    const TermList parts = nodesOf({amount});
    const auto isSpeed = [](Term part) {
        return part->isLeaf() && hasRole(part->name, NameRole::Kind::Velocity);
    };
    const bool hasSpeed = std::ranges::any_of(parts, isSpeed);
    // A share of the way that is worked out from the speed is the time until a collision.
    if (std::ranges::any_of(parts, [&](Term part) {
            return part->is(Op::Divide) && reads(part->operands[0], before) &&
                   std::ranges::any_of(nodesOf({part->operands[1]}), isSpeed);
        })) {
        return false;
    }
    if (!move.isMinor) {
        return hasSpeed ? isFrame || amount->varies : isFrame && (amount->value || amount->varies);
    }
    return hasSpeed && isFrame && !move.isOnInput &&
           std::ranges::none_of(parts, [&](Term part) { return isSpeed(part) && reads(before, part); });
}

/// Whether it is a multiple of a step that the text gives no value.
bool isProportional(Term amount) {
    TermList steps = nodesOf({amount});
    std::erase_if(steps, [](Term part) { return !tellsTime(part); });
    if (steps.size() != 1 || amount->isUnknown || steps[0]->value ||
        hasRole(steps[0]->name, NameRole::Kind::Time)) {
        return false;
    }
    if (amount->is(Op::Multiply) && amount->operands[1] == steps[0]) {
        return !reads(amount->operands[0], steps[0]) || ownerOfValue(amount->operands[0]) != nullptr;
    }
    const auto at = [&](double step) { return Evaluation({{steps[0], step}})(amount); };
    return amount != steps[0] && std::abs(at(0.02) / at(0.01) - 2) < 1e-9;
}

/// The lines that always push or scale one of these by a plain amount.
std::set<int> pushesOf(const Turn& turn, const TermList& speeds, bool hasStep) {
    std::set<int> lines;
    for (const Turn::Assignment& each : turn.assignments) {
        for (std::size_t i = 0; i < each.before.size() && !each.isMinor; ++i) {
            const Term after = each.after[i];
            const Term amount = amountAdded(each.before[i], after);
            const bool scales = after->is(Op::Multiply) && after->operands[0] == each.before[i] &&
                                after->operands[1]->value > 0 && after->operands[1]->value < 1;
            const bool pushes = amount != nullptr && !(hasStep && mayHideStep(amount));
            if ((scales || pushes) && contains(speeds, ownerOfValue(each.before[i])) &&
                hasRole(ownerOfValue(each.before[i])->name, NameRole::Kind::Velocity) &&
                std::ranges::none_of(nodesOf({after->operands.back()}, true), tellsTime)) {
                lines.insert(each.place.line);
            }
        }
    }
    return lines;
}

} // namespace

Term ownerOfValue(Term term) {
    while (!term->isLeaf() && !term->operands.empty()) {
        term = term->is(Op::Choice) && term->operands[2]->varies
                   ? term->operands[2]
                   : term->operands[term->is(Op::Choice) ? 1 : 0];
    }
    return term->is(Op::Variable) ? term : nullptr;
}

bool runsUntilStopped(const Node& loop) {
    return loop.is(Node::Kind::Loop) && loop.parts[2].is(Node::Kind::Empty) &&
           !(loop.parts[1].is(Node::Kind::Binary) && isOneOf(loop.parts[1].text, u"< <= > >="));
}

FrameMoves frameMovesIn(const Turn& turn, const Node& step, const Node& tree) {
    const QString name = step.is(Node::Kind::Function) ? nameOf(step, tree).section(u'.', -1) : QString();
    if (step.isCounted() || name.contains(library().eventCallback) ||
        (step.isLoop() && !runsUntilStopped(step) && !turn.showsFrame())) {
        return {};
    }
    const bool hasStep = multipliesByStep(tree);
    const bool isFrame = name.contains(library().frameCallback) || turn.showsFrame();
    const auto isParameter = [&](Term amount) {
        return amount->is(Op::Constant) && step.is(Node::Kind::Function) &&
               std::ranges::count(step.parts[0].parts, amount->name, &Node::text) > 0;
    };
    std::set<int> stepless;
    std::set<int> stepped;
    std::set<int> unclear;
    TermList speeds;
    for (const Turn::Assignment& each : turn.assignments) {
        for (std::size_t i = 0; i < each.before.size(); ++i) {
            const Term place = ownerOfValue(each.before[i]);
            const Term amount = amountAdded(each.before[i], each.after[i]);
            if (place == nullptr || amount == nullptr || !isPlace(place->name) ||
                !place->name.contains(each.name.section(u'.', -1))) {
                continue;
            }
            if (isFrame && !each.before[i]->isUnknown && isProportional(amount)) {
                stepped.insert(each.place.line);
            } else if (!hasStep && !isParameter(amount) && !mayHideStep(amount) &&
                       std::ranges::none_of(nodesOf({amount}, true), tellsTime) &&
                       isSteadyMove(each, each.before[i], amount, isFrame)) {
                stepless.insert(each.place.line);
            } else {
                unclear.insert(amount->value == 0 ? 0 : each.place.line);
                continue;
            }
            std::ranges::copy(variablesIn(amount), std::back_inserter(speeds));
        }
    }
    std::erase_if(stepped, [&](int line) { return unclear.contains(line); });
    stepless.merge(pushesOf(turn, speeds, hasStep));
    return {{stepless.begin(), stepless.end()}, {stepped.begin(), stepped.end()}};
}

QString fixedRateAdvice(const std::vector<int>& lines, bool hasFixedRate) {
    Q_ASSERT(!lines.empty());
    return Tr::tr("In %1 the code makes its change once a step, however long the step is.")
               .arg(linesText(lines)) +
           u' ' +
           (hasFixedRate ? Tr::tr("Keep calling it at the rate that it has.")
                         : Tr::tr("Call the whole step at a fixed rate: add up the frames' times, and take "
                                  "one step each time that they reach what a frame is meant to last."));
}

} // namespace driftlab::code
