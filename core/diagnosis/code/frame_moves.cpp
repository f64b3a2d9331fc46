#include "core/diagnosis/code/frame_moves.h"

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/library.h"
#include "core/diagnosis/code/motion.h"

#include <cmath>

namespace driftlab::code {
namespace {

constexpr std::size_t mostLinks = 200;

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
            part->name.contains(library().clock) || isFrameRate(part->name));
}

/// Whether it has a factor that could be the frame's length under another name, or that is not known.
bool mayHideStep(Term amount, bool isFactor = false) {
    if (amount->isLeaf()) {
        // One that starts as 0 is set by other code.
        return isFactor && amount->is(Op::Constant) && amount->value.value_or(0) == 0 &&
               !hasRole(amount->name, NameRole::Kind::Velocity) && !isSurelyNoStep(amount);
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

/// One sum or product on the way from a variable's old value to its new one.
struct Link {
    const Turn::Assignment* stored; ///< The first that holds it.
    Term before;
    Term amount;
    Op op;
};

/// The operands through which a term hands on a variable's value.
TermList carriersOf(Term term, Term symbol) {
    const auto carries = [&](Term part) { return ownerOfValue(part) == symbol; };
    if (term->is(Op::Choice)) {
        return {term->operands[1], term->operands[2]};
    }
    if (term->is(Op::Add) || term->is(Op::Multiply) || isOneOf(term->name, u"min max")) {
        const auto found = std::ranges::find_if(term->operands, carries);
        return found == term->operands.end() ? TermList() : TermList{*found};
    }
    const bool passes = term->is(Op::Subtract) || term->is(Op::Whole) || term->is(Op::Divide) ||
                        isOneOf(term->name, u"mod fmod") || (term->is(Op::Unknown) && term->detail == 1);
    return passes && carries(term->operands[0]) ? TermList{term->operands[0]} : TermList();
}

std::vector<Link> linksOf(const Turn& turn, const Turn::Variable& variable) {
    std::vector<Link> links;
    TermList way{variable.next};
    for (std::size_t i = 0; i < way.size() && i < mostLinks; ++i) {
        const Term term = way[i];
        const TermList carriers = term->isLeaf() ? TermList() : carriersOf(term, variable.symbol);
        std::ranges::copy_if(carriers, std::back_inserter(way),
                             [&](Term each) { return !contains(way, each); });
        if (carriers.empty() || !(term->is(Op::Add) || term->is(Op::Subtract) || term->is(Op::Multiply))) {
            continue;
        }
        // Several statements may work out the same sum, as a test for a collision does before the move.
        const auto holds = [&](const Turn::Assignment& each, bool isOwn) {
            return (!isOwn || contains(each.before, carriers[0])) &&
                   std::ranges::any_of(each.after, [&](Term stored) {
                       return contains(way, stored) && reads(stored, term) &&
                              !(isOwn && stored->is(Op::Choice));
                   });
        };
        for (const bool isOwn : {true, false}) {
            if (const auto stored = std::ranges::find_if(
                    turn.assignments, [&](const Turn::Assignment& each) { return holds(each, isOwn); });
                stored != turn.assignments.end()) {
                links.push_back({&*stored, carriers[0],
                                 term->operands[term->operands[0] == carriers[0] ? 1 : 0], term->op});
                break;
            }
        }
    }
    return links;
}

bool isSpeed(Term part) {
    return part->isLeaf() && hasRole(part->name, NameRole::Kind::Velocity);
}

/// Whether it is a multiple of a step that the text gives no value, at least while that step is short.
bool isProportional(Term amount) {
    TermList steps = nodesOf({amount});
    // A clock that the steps move on is none of them.
    std::erase_if(steps, [](Term part) {
        return !tellsTime(part) || (part->is(Op::Variable) && !usualRoleOf(part->name).isPlain);
    });
    if (steps.size() != 1 || amount->isUnknown || steps[0]->value ||
        hasRole(steps[0]->name, NameRole::Kind::Time) || amount == steps[0] || isFrameRate(steps[0]->name)) {
        return false;
    }
    if (amount->is(Op::Multiply) && amount->operands[1] == steps[0] &&
        !reads(amount->operands[0], steps[0])) {
        return true;
    }
    const auto at = [&](double step) { return Evaluation({{steps[0], step}})(amount); };
    return std::abs(at(2e-9) / at(1e-9) - 2) < 1e-4;
}

class MoveFinder {
public:
    MoveFinder(const Turn& turn, const Node& step, bool hasStep, bool isFrame)
        : turn_(turn), step_(step), hasStep_(hasStep), isFrame_(isFrame) {}

    FrameMoves find() {
        for (const Turn::Variable& variable : turn_.variables) {
            if (isPlace(variable)) {
                sortMoves(variable);
            }
        }
        for (const Turn::Variable& variable : turn_.variables) {
            if (isSpeed(variable.symbol)) {
                sortPushes(variable);
            }
        }
        std::erase_if(stepped_,
                      [&](int line) { return unclear_.contains(line) || stepless_.contains(line); });
        std::erase_if(unclear_, [&](int line) { return line == 0 || stepless_.contains(line); });
        return {{stepless_.begin(), stepless_.end()},
                {stepped_.begin(), stepped_.end()},
                {steered_.begin(), steered_.end()},
                {unclear_.begin(), unclear_.end()}};
    }

private:
    /// By its name, by a twin on another axis, or because something is drawn there.
    [[nodiscard]] bool isPlace(const Turn::Variable& variable) const {
        static const QRegularExpression onAxis(
            R"((?:[._][xy]|[a-z][XY]|\.(?i:top|left|center[xy])|\brotation(?:_degrees)?)$)");
        const QString& name = variable.name;
        if (!hasRole(name, NameRole::Kind::Variable)) {
            return hasRole(name, NameRole::Kind::Position);
        }
        const bool hasTwin = isOneOf(name.right(1), u"x y") &&
                             std::ranges::any_of(turn_.variables, [&](const Turn::Variable& other) {
                                 return other.name == name.chopped(1) + (name.endsWith(u'x') ? u'y' : u'x');
                             });
        return name.contains(onAxis) || hasTwin ||
               (name.endsWith(u']') &&
                (turn_.drawn.contains(variable.symbol) || turn_.drawn.contains(variable.next)));
    }

    [[nodiscard]] bool lacksStep(Term amount) const {
        const TermList parts = nodesOf({amount}, true);
        const bool isGiven = amount->is(Op::Constant) && step_.is(Node::Kind::Function) &&
                             std::ranges::count(step_.parts[0].parts, amount->name, &Node::text) > 0;
        return !isGiven && std::ranges::none_of(parts, tellsTime);
    }

    /// Where the text has a step, any name may have been multiplied by it elsewhere.
    [[nodiscard]] bool isPlainNumber(Term amount) const {
        return amount->value.value_or(0) != 0 && std::ranges::none_of(nodesOf({amount}), [&](Term part) {
                   return part->is(Op::Constant) && turn_.lineElsewhere(part->name) > 0;
               });
    }

    /// Whether it is made in every frame for as long as a key is held. A move may also wait for room.
    [[nodiscard]] bool isOnHeldKey(const Link& link, bool isMove) const {
        const TermList parts = nodesOf(link.stored->conditions);
        const auto lasts = [&](Term part) {
            if (part->is(Op::Input)) {
                return part->name.contains(library().heldInput);
            }
            if (part->is(Op::Variable)) {
                return isMove && hasRole(part->name, NameRole::Kind::Position);
            }
            return !part->is(Op::Unknown) && part->name != u"==" &&
                   (!part->is(Op::Constant) || (isMove && !tellsTime(part)));
        };
        // A game may clear a key in its own table, so that it acts once.
        const bool clearsKey = std::ranges::any_of(turn_.statements, [](const Node* statement) {
            const Node* target = statement->is(Node::Kind::Assign) ? statement->parts.data() : nullptr;
            return target != nullptr && !target->parts.empty() &&
                   pathOf(target->parts[0]).contains(library().input);
        });
        return isFrame_ && !clearsKey && std::ranges::count(parts, Op::Input, &TermNode::op) > 0 &&
               std::ranges::all_of(parts, lasts);
    }

    /// Whether it goes on for as long as it runs, unlike a correction after a collision or the answer to a
    /// key.
    [[nodiscard]] bool isSteadyMove(const Link& link) const {
        const TermList parts = nodesOf({link.amount});
        const bool hasSpeed = std::ranges::any_of(parts, isSpeed);
        // A share of the way that is worked out from the speed is the time until a collision.
        if (std::ranges::any_of(parts, [&](Term part) {
                return part->is(Op::Divide) && reads(part->operands[0], link.before) &&
                       std::ranges::any_of(nodesOf({part->operands[1]}), isSpeed);
            })) {
            return false;
        }
        if (!link.stored->isMinor) {
            return hasSpeed
                       ? isFrame_ || link.amount->varies
                       : isFrame_ && (link.amount->value || link.amount->varies || !link.amount->isLeaf());
        }
        if (link.stored->isOnInput) {
            return isOnHeldKey(link, true) && (hasSpeed || link.amount->value);
        }
        return hasSpeed && isFrame_ && std::ranges::none_of(parts, [&](Term part) {
                   return isSpeed(part) && reads(link.before, part);
               });
    }

    void sortMoves(const Turn::Variable& place) {
        const std::vector<Link> links = linksOf(turn_, place);
        for (const Link& link : links) {
            const int line = link.stored->place.line;
            // A probe for the ground moves the body there and back.
            const bool isUndone = std::ranges::any_of(links, [&](const Link& other) {
                return other.amount == link.amount && other.op != link.op &&
                       other.stored->conditions == link.stored->conditions && !link.stored->isOnInput;
            });
            const bool adds = link.op != Op::Multiply && !isUndone;
            // The way from the earlier position has the step in it already.
            const bool readsEarlier = std::ranges::any_of(turn_.variables, [&](const Turn::Variable& other) {
                return other.symbol != place.symbol && ownerOfValue(other.next) == place.symbol &&
                       contains(variablesIn(link.amount), other.symbol);
            });
            if (adds && isFrame_ && !link.before->isUnknown && !readsEarlier && isProportional(link.amount)) {
                stepped_.insert(line);
            } else if (adds && lacksStep(link.amount) && isSteadyMove(link) &&
                       (hasStep_ ? isPlainNumber(link.amount) && link.stored->conditions.empty()
                                 : !mayHideStep(link.amount))) {
                stepless_.insert(line);
            } else {
                unclear_.insert(link.amount->value == 0 ? 0 : line);
                if (adds && lacksStep(link.amount) &&
                    std::ranges::count(nodesOf({link.amount}), Op::Input, &TermNode::op) > 0) {
                    steered_.insert(line);
                }
                continue;
            }
            std::ranges::copy(variablesIn(link.amount), std::back_inserter(speeds_));
        }
    }

    void sortPushes(const Turn::Variable& speed) {
        for (const Link& link : linksOf(turn_, speed)) {
            const bool acts = link.op == Op::Multiply ? link.amount->value > 0 && link.amount->value < 1
                                                      : !(hasStep_ && mayHideStep(link.amount));
            if (acts && contains(speeds_, speed.symbol) &&
                (!link.stored->isMinor || isOnHeldKey(link, false)) && lacksStep(link.amount)) {
                stepless_.insert(link.stored->place.line);
            } else if (link.op == Op::Multiply ? link.amount->value.value_or(1) > 0
                                               : !isProportional(link.amount)) {
                unclear_.insert(link.stored->place.line);
            }
        }
    }

    const Turn& turn_;
    const Node& step_;
    bool hasStep_; ///< Some line of the text multiplies by one.
    bool isFrame_;
    std::set<int> stepless_;
    std::set<int> stepped_;
    std::set<int> steered_;
    std::set<int> unclear_;
    TermList speeds_; ///< The variables that the moves read.
};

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
    const bool isGivenFrameTime =
        step.is(Node::Kind::Function) && std::ranges::any_of(step.parts[0].parts, [](const Node& parameter) {
            return isOneOf(parameter.text.toLower(), u"deltatime delta_time delta") ||
                   parameter.type == u"GameTime";
        });
    const bool isFrame = name.contains(library().frameCallback) || turn.showsFrame() || isGivenFrameTime;
    return MoveFinder(turn, step, multipliesByStep(tree), isFrame).find();
}

bool isSurelyNoStep(Term constant) {
    static const QRegularExpression heading(R"((?i)dir|heading|forward|mass|^random|\.[xyz]$)");
    return constant->name.contains(heading) || !stockConstantFor(constant->name).isEmpty() ||
           std::ranges::any_of(nodesOf({constant}, true),
                               [](Term part) { return part->isLeaf() && part->name.startsWith("random"); });
}

QString fixedRateAdvice(const std::vector<int>& lines, bool hasFixedRate, int askedRate) {
    Q_ASSERT(!lines.empty());
    QStringList sentences{Tr::tr("In %1 the code makes its change once a step, however long the step is.")
                              .arg(linesText(lines))};
    if (hasFixedRate) {
        sentences << Tr::tr("Keep calling it at the rate that it has.");
        return sentences.join(u' ');
    }
    if (askedRate > 0) {
        sentences << Tr::tr("It limits its frame rate, which hides that while the machine keeps up.");
    }
    sentences << Tr::tr("Call the whole step at a fixed rate: add up the frames' times, and take "
                        "one step each time that they reach what a frame is meant to last.");
    return sentences.join(u' ');
}

} // namespace driftlab::code
