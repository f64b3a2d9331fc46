// A short loop is run trip by trip. A long one makes two trips, and what it leaves behind is then unknown,
// unless it goes over bodies, for which those two stand.

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/syntax/usual_names.h"

#include <cmath>

namespace driftlab::code {
namespace {

constexpr int solvingTrips = 12;

bool mentions(const Node& node, const QString& name) {
    return (node.is(Node::Kind::Name) && node.text == name) ||
           std::ranges::any_of(node.parts, [&](const Node& part) { return mentions(part, name); });
}

/// No event is taken to be waiting.
bool pollsEvents(Term condition) {
    return condition->is(Op::Input) || (condition->name == u"!=" && condition->operands[0]->is(Op::Input));
}

/// Whether the counter picks elements, and none of their neighbours.
bool picksElements(const Node& body, const QString& counter, bool indexesWithBrackets) {
    bool picks = false;
    bool shifts = false;
    visit(body, [&](const Node& node) {
        const bool isIndex =
            node.is(Node::Kind::Index) ||
            (node.is(Node::Kind::Call) && (indexesWithBrackets || node.parts[0].is(Node::Kind::Member)));
        for (const Node& index : std::span(node.parts).subspan(isIndex ? 1 : node.parts.size())) {
            picks = picks || (index.is(Node::Kind::Name) && index.text == counter);
            shifts = shifts || (index.is(Node::Kind::Binary) && mentions(index, counter) &&
                                !node.parts[0].text.contains("range"));
        }
    });
    return picks && !shifts;
}

/// A loop that works with the step, or asks for the size of an error, may be what solves an implicit method.
bool maySolve(const Node& loop) {
    bool isFound = false;
    visit(loop, [&](const Node& node) {
        isFound = isFound ||
                  (node.is(Node::Kind::Name) && (usualRoleOf(node.text).role.kind == NameRole::Kind::Step ||
                                                 node.text.contains("err", Qt::CaseInsensitive) ||
                                                 node.text.contains("tol", Qt::CaseInsensitive)));
    });
    return isFound;
}

/// The power of the counter in a formula for an element of the array; 2 or more if it is no plain sum or
/// product.
int degreeOf(const Node& node, const QString& counter, const QString& array) {
    const bool isCast =
        node.is(Node::Kind::Cast) ||
        (node.is(Node::Kind::Call) && isOneOf(node.parts[0].text, u"real dble float double dfloat"));
    if (node.is(Node::Kind::Binary) && isOneOf(node.text, u"+ - * @* /")) {
        const int right = degreeOf(node.parts[1], counter, array) * (node.text == u'/' ? 2 : 1);
        return isOneOf(node.text, u"+ -") ? std::max(degreeOf(node.parts[0], counter, array), right)
                                          : degreeOf(node.parts[0], counter, array) + right;
    }
    if (node.parts.empty()) {
        return int{node.text == counter};
    }
    if (node.parts.size() == 2 && node.parts[0].text == array && node.parts[1].is(Node::Kind::Number)) {
        return 0;
    }
    return isCast ? degreeOf(node.parts[node.is(Node::Kind::Call) ? 1 : 0], counter, array) : 2;
}

} // namespace

Evaluator::Flow Evaluator::tripOf(const Node& body) {
    const std::size_t firstExit = exits_.size();
    const Flow flow = execute(body);
    // A step is a trip that is followed by another, so the way out is not taken.
    if (flow > Flow::Continue && turn_ != nullptr && innerLoops_ == 0 && exits_.size() > firstExit &&
        exits_.back().flow == Flow::Continue) {
        heap_.goBackTo(exits_.back().heap);
        exits_.pop_back();
    }
    mergeExits(firstExit, Flow::Continue);
    return flow == Flow::Continue ? Flow::Next : flow;
}

/// `trip` gives nothing once the loop is over, and may find that it has another length.
Evaluator::Flow Evaluator::repeat(const Node& node, const Length& length,
                                  const std::function<std::optional<Flow>(int)>& trip) {
    const std::size_t firstExit = exits_.size();
    const Scoped open(innerLoops_, innerLoops_ + int{turn_ != nullptr});
    const int objects = heap_.size();
    std::map<Location, int> trips; // How many wrote each location.
    std::optional<Flow> flow = Flow::Next;
    for (int i = 0; flow == Flow::Next && i <= (length == Length::Short ? 4 * longestClosed : 1); ++i) {
        const std::size_t firstWrite = writes_.size();
        flow = trip(i);
        for (const Location& location :
             std::set(writes_.begin() + static_cast<std::ptrdiff_t>(firstWrite), writes_.end())) {
            trips[location] += int{location.object < objects};
        }
    }
    mergeExits(firstExit, Flow::Break);
    if (flow == Flow::Return) {
        return Flow::Return;
    }
    if (turn_ == nullptr && flow != Flow::Break) {
        findGrids(node, trips);
    }
    if (flow == Flow::Break || (!flow && length == Length::Short)) {
        return Flow::Next;
    }
    if (length == Length::OverBodies && turn_ != nullptr) {
        pass_.hasFewerBodies = true;
        return Flow::Next;
    }
    pass_.hasLongLoop = true;
    const Scoped place(place_, isInLibrary_ ? place_ : Place{node.place.offset, 3, node.place.line});
    const Term cause = unknown(Tr::tr("no step was found in this loop, and as a part of one it is too long "
                                      "to be followed, or its length is not fixed"))
                           .term;
    for (const auto& [location, count] : trips) {
        if (count > 0 && location.key == fillKey && turn_ != nullptr) {
            havoc(temporary(objectValue(location.object)), cause);
        } else if (count > (turn_ != nullptr || location.key == fillKey ? 0 : 1)) {
            heap_.put(location, heap_.copyOf(heap_.at(location)));
            havoc(location, cause);
        }
    }
    return Flow::Next;
}

/// Makes a range of each array that two trips of a loop have begun to fill with evenly spaced numbers, as of
/// times.
void Evaluator::findGrids(const Node& loop, std::map<Location, int>& trips) {
    for (const Node& statement : loop.parts.back().is(Kind::Block) ? std::span(loop.parts.back().parts)
                                                                   : std::span(&loop.parts.back(), 1)) {
        const Value array = fillsEvenly(statement) ? valueNamed(statement.parts[0].parts[0].text) : Value();
        std::vector<int> written;
        for (const auto& [location, count] : trips) {
            if (array.isObject() && location.object == array.object && location.key[0].isDigit() &&
                heap_.at(location).isNumber()) {
                written.push_back(location.key.toInt());
            }
        }
        std::ranges::sort(written);
        if (written.size() < 2 || written.size() == 3 || written[1] != written[0] + 1) {
            continue;
        }
        const auto valueAt = [&](int index) {
            const Term term = heap_.at({array.object, QString::number(index)}).term;
            return Substitution(terms_, [&](Term part) {
                return part->is(Op::Constant) && !part->operands.empty() &&
                               part->name == statement.parts[0].parts[0].text
                           ? part->operands[0]
                           : nullptr;
            })(term);
        };
        const Term stride = terms_.subtract(valueAt(written[1]), valueAt(written[0]));
        if (stride->value == 0 || stride->isUnknown) {
            continue;
        }
        Object grid =
            heap_[range(numberValue(terms_.subtract(valueAt(written[0]),
                                                    terms_.multiply(terms_.number(written[0]), stride))),
                        numberValue(stride), lengthOf(array))
                      .object];
        grid.first = heap_[array.object].first;
        heap_.edit(array.object) = grid;
        std::erase_if(trips, [&](const auto& entry) { return entry.first.object == array.object; });
    }
}

/// Whether it is `t[i] = a + i*h` or `t[i+1] = t[i] + h`, and no other statement but one for the start sets
/// an element.
bool Evaluator::fillsEvenly(const Node& statement) const {
    if (!statement.is(Kind::Assign) || !statement.text.isEmpty() || statement.parts[0].parts.size() != 2 ||
        !statement.parts[0].parts[0].is(Kind::Name)) {
        return false;
    }
    const QString& array = statement.parts[0].parts[0].text;
    const Node& index = statement.parts[0].parts[1];
    const QString counter = index.is(Kind::Binary) ? index.parts[0].text : index.text;
    const Node& value = statement.parts[1];
    const bool continues = value.is(Kind::Binary) && value.text == u'+' && value.parts[0].parts.size() == 2 &&
                           value.parts[0].parts[0].text == array &&
                           degreeOf(value.parts[1], counter, array) == 0;
    return timesFilled_.value(array) == 1 && (continues || degreeOf(value, counter, array) == 1);
}

/// Whether it is taken for the loop that solves an implicit step, which is then run past all of its tests.
bool Evaluator::iterate(const Node& loop, const std::function<void(int)>& trip) {
    if (!shapes_.iterates || turn_ == nullptr || !maySolve(loop)) {
        return false;
    }
    const std::size_t firstExit = exits_.size();
    const Scoped open(innerLoops_, innerLoops_ + 1);
    for (int i = 0; i < solvingTrips; ++i) {
        trip(i);
    }
    exits_.resize(firstExit, {});
    pass_.isIterated = true;
    return true;
}

/// Whether it is a list of more bodies than are followed. The work grows with the square of their number, and
/// shows nothing more.
bool Evaluator::isCrowd(const Value& list) const {
    return turn_ != nullptr && kindOf(list) == Object::Kind::List && heap_.closedLength(list.object) > 3 &&
           kindOf(heap_.at({list.object, "0"})) == Object::Kind::Record;
}

bool Evaluator::holdsBodies(const Value& list) const {
    if (kindOf(list) < Object::Kind::Array) {
        return false;
    }
    const Value first = heap_.at({list.object, "0"});
    return kindOf(first) == Object::Kind::Record ||
           (shapes_.isOpen && !heap_[list.object].path.isEmpty() && first.isObject());
}

bool Evaluator::picksFromCrowd(const Node& body, const QString& counter) {
    bool picks = false;
    if (turn_ != nullptr && picksElements(body, counter, false)) {
        visit(body, [&](const Node& node) {
            const bool isKnown = node.is(Kind::Index) && node.parts.back().text == counter &&
                                 lookUp(pathOf(node.parts[0]).section(u'.', 0, 0));
            picks = picks || (isKnown && isCrowd(evaluate(node.parts[0])));
        });
    }
    return picks;
}

/// From a condition such as `i < n`.
Evaluator::Length Evaluator::lengthOfLoop(const Node& loop) {
    const Node& condition = loop.parts[1];
    if (!condition.is(Kind::Binary) || !isOneOf(condition.text, u"< <= > >= !=")) {
        return Length::Long;
    }
    const Value from = evaluate(condition.parts[0]);
    const std::optional<double> gap =
        terms_.subtract(scalar(evaluate(condition.parts[1])), scalar(from))->value;
    const bool counts = from.known() && from.known() == std::round(*from.known()) &&
                        (from.isWhole || !loop.parts[2].is(Kind::Empty));
    if (counts && gap && std::abs(*gap) <= longestClosed &&
        !picksFromCrowd(loop.parts[3], condition.parts[0].text)) {
        return Length::Short;
    }
    const bool picks =
        condition.parts[0].is(Kind::Name) && picksElements(loop.parts[3], condition.parts[0].text, false);
    return picks ? Length::OverBodies : Length::Long;
}

/// Whether a loop's counter picks one of the two bodies that stand for all. One that counts down is set to
/// the second.
bool Evaluator::picksBody(const Node& condition, int trip) {
    const std::optional<Location> counter = lookUp(condition.parts[0].text);
    const std::optional<double> index = counter ? heap_.at(*counter).known() : std::nullopt;
    if (!index) {
        return trip == 0 || !counter;
    }
    if (*index >= 2 && condition.text[0] != u'<') {
        heap_.put(*counter, whole(1));
        return true;
    }
    return *index < 2;
}

int Evaluator::scopeOfLoop() {
    return language_.syntax == Language::Syntax::Braces
               ? heap_.add({.kind = Object::Kind::Block, .parent = scope_})
               : scope_;
}

Evaluator::Flow Evaluator::loop(const Node& node) {
    const Node& condition = node.parts[1];
    const Scoped scope(scope_, scopeOfLoop());
    execute(node.parts[0]);
    const auto trip = [&] {
        const Flow flow = tripOf(node.parts[3]);
        execute(node.parts[2]);
        return flow;
    };
    meet(node, [&] {
        const Term holds = truthOf(evaluate(condition));
        trip();
        pass_.condition = holds;
    });
    Length length = lengthOfLoop(node);
    if (length == Length::Long && iterate(node, [&](int) { trip(); })) {
        return Flow::Next;
    }
    const auto next = [&](int count) -> std::optional<Flow> {
        // A clock that starts at 0 looks like a counter until it has moved by a fraction.
        if (count == 1 && length == Length::Short && turn_ == nullptr) {
            length = lengthOfLoop(node);
        }
        const bool isUnchecked = condition.is(Kind::Empty) || (count == 0 && node.text == u"do");
        const Term holds = isUnchecked ? terms_.number(1) : truthOf(evaluate(condition));
        if (pollsEvents(holds) || (holds->value == 0 && count == 0)) {
            return Flow::Break;
        }
        if (holds->value == 0 || (length == Length::OverBodies && !picksBody(condition, count))) {
            return std::nullopt;
        }
        if (!holds->value && length == Length::Short) {
            throw problem(Tr::tr("no step was found in this loop, and as a part of one it is too long to be "
                                 "followed, or its length is not fixed"));
        }
        return trip();
    };
    // A `while` that the motion may never enter, as one that wraps an angle, is a branch first.
    const bool mayPass = turn_ != nullptr && length == Length::Long && node.parts[2].is(Kind::Empty) &&
                         node.text != u"do" && !condition.is(Kind::Empty) && !maySolve(node);
    const Term enters = mayPass ? conditionOf(condition) : terms_.number(1);
    return branch(
        enters->varies ? enters : terms_.number(1),
        [&](bool holds) { return holds ? repeat(node, length, next) : Flow::Next; }, node.place);
}

void Evaluator::bindItem(const Node& target, const Value& items, const Value& index) {
    if (target.is(Kind::Declare) && items.isObject()) {
        const Location location = element(items.object, index, false);
        declare(target, Argument{heap_.at(location), {}, location});
        return;
    }
    if (target.is(Kind::Name) && !heap_.has({scope_, target.text}) && !assignsLocally_) {
        heap_.put({scope_, target.text}, {});
    }
    bind(target, itemAt(items, index));
}

Evaluator::Flow Evaluator::eachLoop(const Node& node) {
    const Scoped scope(scope_, scopeOfLoop());
    Value items = evaluate(node.parts[1]);
    if (items.isNumber() && items.term->is(Op::Input)) {
        return Flow::Next;
    }
    // GDScript counts up to a number.
    if (items.isNumber() && items.isWhole) {
        items = range(whole(0), whole(1), items);
    }
    asSequence(items, 2);
    const auto trip = [&](const Value& index) {
        bindItem(node.parts[0], items, index);
        return tripOf(node.parts[2]);
    };
    meet(node, [&] { trip(turnNumber()); });
    const bool isRange = kindOf(items) == Object::Kind::Range;
    Length length = Length::Long;

    if (items.isObject() && !(isRange ? picksFromCrowd(node.parts[2], node.parts[0].text) : isCrowd(items)) &&
        (!heap_[items.object].isSequence() || heap_.closedLength(items.object))) {
        length = Length::Short;
    } else if (items.isObject() &&
               (!isRange || picksElements(node.parts[2], node.parts[0].text, language_.firstIndex() == 1))) {
        length = Length::OverBodies;
    }
    if (length == Length::Long && iterate(node, [&](int index) { trip(whole(index)); })) {
        return Flow::Next;
    }
    const qsizetype count = length == Length::Short ? heap_.keysOf(items.object).size() : 2;
    return repeat(node, length, [&](int index) -> std::optional<Flow> {
        const bool isPastBodies = isRange && length == Length::OverBodies &&
                                  itemAt(items, whole(index)).known() >= 2 + language_.firstIndex();
        return index >= count || isPastBodies ? std::nullopt : std::optional(trip(whole(index)));
    });
}

Value Evaluator::comprehension(const Node& node) {
    const Value source = asSequence(evaluate(node.parts[1]), 2);
    if (!source.isObject()) {
        return itemAt(source, whole(0));
    }
    if (holdsBodies(source) && node.parts[3].is(Kind::Name) && node.parts[3].text == node.parts[0].text) {
        return source;
    }
    const Scoped scope(scope_, heap_.add({.kind = Object::Kind::Block, .parent = scope_}));
    const Scoped locally(assignsLocally_, true);
    Values items;
    for (const Value& item : itemsOf(source)) {
        bind(node.parts[0], item);
        const Term holds =
            node.parts[2].is(Kind::Empty) ? terms_.number(1) : truthOf(evaluate(node.parts[2]));
        if (!holds->value) {
            return unknown(Tr::tr("which element this is could not be worked out"));
        }
        if (holds->value != 0) {
            items.push_back(evaluate(node.parts[3]));
        }
    }
    // Times that are listed by their numbers are a grid.
    if (items.size() == 2 && kindOf(source) == Object::Kind::Range && !heap_.closedLength(source.object) &&
        items[0].isNumber()) {
        bind(node.parts[0], itemAt(source, whole(1009)));
        const Term stride = terms_.subtract(items[1].term, items[0].term);
        Evaluation value;
        const double span = value(scalar(evaluate(node.parts[3]))) - value(items[0].term);
        if (!stride->isUnknown && span != 0 &&
            std::abs(span - 1009 * value(stride)) < 1e-9 * std::abs(span)) {
            return range(items[0], numberValue(stride), lengthOf(source));
        }
    }
    const Value list = sequence(Object::Kind::List, items);
    if (items.size() == 2 && heap_[source.object].isSequence() && !heap_.closedLength(source.object)) {
        heap_.put({list.object, lengthKey}, lengthOf(source));
        heap_.put({list.object, fillKey},
                  heap_.numbersIn(items[0]) == heap_.numbersIn(items[1]) ? heap_.copyOf(items[0]) : Value());
    }
    return list;
}

/// Notes a loop, and takes a turn of it if it is the target.
void Evaluator::meet(const Node& loop, const std::function<void()>& trip) {
    if (isInLibrary_) {
        return;
    }
    if (turn_ != nullptr) {
        pass_.parts.insert(&loop);
    } else if (&loop == target_.step) {
        takeTurn(
            [&] {
                trip();
                return Value();
            },
            nullptr);
    } else if (std::ranges::count(visit_.loops, &loop) == 0) {
        visit_.loops.push_back(&loop);
    }
}

} // namespace driftlab::code
