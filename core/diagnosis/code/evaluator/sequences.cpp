#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"

#include <cmath>

namespace driftlab::code {
namespace {

/// MATLAB's rows and columns are both taken as plain arrays, so an index that picks the only one is dropped.
std::span<const Node> withoutOnlyIndex(std::span<const Node> indices) {
    const auto isOnly = [](const Node& index) {
        return index.number == 1 || (index.is(Node::Kind::Range) && index.parts[0].is(Node::Kind::Empty));
    };
    if (isOnly(indices[0]) && isOnly(indices[1])) {
        return indices.subspan(indices[1].is(Node::Kind::Range) ? 1 : 0, 1);
    }
    return isOnly(indices[0]) == isOnly(indices[1]) ? indices
                                                    : indices.subspan(isOnly(indices[0]) ? 1 : 0, 1);
}

} // namespace

Value Evaluator::sequence(Object::Kind kind, const Values& items) {
    Object object{.kind = kind, .first = language_.firstIndex()};
    object.fields[lengthKey] = whole(static_cast<double>(items.size()));
    for (std::size_t i = 0; i < items.size(); ++i) {
        object.fields[QString::number(i)] = items[i];
    }
    return objectValue(heap_.add(std::move(object)));
}

Value Evaluator::filled(Object::Kind kind, const Value& length, const Value& fill) {
    const Value array = sequence(kind, {});
    heap_.put({array.object, lengthKey}, numberValue(scalar(length), true));
    heap_.put({array.object, fillKey}, fill);
    for (const QString& key : heap_.keysOf(array.object)) {
        Value item = heap_.copyOf(fill);
        // Elements that are not known are not known to be equal.
        if (item.isNumber() && !item.known() && turn_ == nullptr) {
            item.term = terms_.constant(QStringLiteral("?%1[%2]").arg(array.object).arg(key), nullptr,
                                        TermNode::Unnamed);
        } else if (item.isObject()) {
            heap_.visitNumbers(item.object, [&](const Location& location, const QStringList&) {
                if (const Term term = heap_.at(location).term; !term->value && turn_ == nullptr) {
                    heap_.edit(location.object).fields[location.key].term = terms_.constant(
                        term->name + u' ' + key, nullptr, static_cast<TermNode::Origin>(term->detail));
                }
            });
        }
        heap_.put({array.object, key}, item);
    }
    return array;
}

Value Evaluator::vectorOf(const TermList& components) {
    const int vector = heap_.add({.kind = Object::Kind::Vector});
    for (std::size_t i = 0; i < std::min<std::size_t>(components.size(), 4); ++i) {
        heap_.put({vector, QStringView(u"xyzw")[static_cast<qsizetype>(i)]}, numberValue(components[i]));
    }
    return objectValue(vector);
}

Value Evaluator::range(const Value& start, const Value& stride, const Value& length) {
    return objectValue(heap_.add(
        {.kind = Object::Kind::Range,
         .fields = {{"start", start}, {"stride", stride}, {lengthKey, numberValue(scalar(length), true)}},
         .first = language_.firstIndex()}));
}

/// As MATLAB and Fortran have it, with its end included.
Value Evaluator::rangeOf(const Node& node) {
    const Value start = evaluate(node.parts[0]);
    const Value stride = node.parts[2].is(Kind::Empty) ? whole(1) : evaluate(node.parts[2]);
    const Term strides =
        terms_.divide(terms_.subtract(scalar(evaluate(node.parts[1])), scalar(start)), scalar(stride));
    return range(start, stride,
                 numberValue(terms_.call("floor", {terms_.add(strides, terms_.number(1 + 1e-9))})));
}

Value Evaluator::lengthOf(const Value& value) {
    if (!value.isObject()) {
        return value.isNumber() && !value.term->isUnknown && asSequence(value, 2).isNumber() && !hasLearnt_
                   ? whole(1)
                   : unknown(Tr::tr("this could not be followed as a number"), heap_.numbersIn(value));
    }
    asSequence(value, 2);
    return heap_[value.object].isSequence() ? heap_.at({value.object, lengthKey})
                                            : whole(static_cast<double>(heap_[value.object].keys.size()));
}

std::vector<Value> Evaluator::itemsOf(const Value& value) {
    if (!value.isObject()) {
        return {value};
    }
    Values items;
    const bool isComputed = heap_[value.object].kind >= Object::Kind::Range;
    for (const QString& key : heap_.keysOf(value.object)) {
        items.push_back(isComputed || !heap_.has({value.object, key}) ? itemAt(value, whole(key.toInt()))
                                                                      : heap_.at({value.object, key}));
    }
    return items;
}

/// The index counts from 0.
Value Evaluator::itemAt(const Value& sequence, const Value& index) {
    if (sequence.isNumber() && sequence.term->is(Op::Force) && index.known()) {
        TermNode component = *sequence.term;
        component.detail = static_cast<int>(*index.known());
        return numberValue(terms_.make(component));
    }
    if (!sequence.isObject()) {
        return sequence.isNumber() && sequence.term->is(Op::Input)
                   ? sequence
                   : unknown(Tr::tr("this could not be followed as an array"), heap_.numbersIn(sequence));
    }
    return heap_.at(element(sequence.object, index, false));
}

Location Evaluator::temporary(const Value& value) {
    return {heap_.add({.kind = Object::Kind::Block, .fields = {{QString(), value}}}), QString()};
}

/// The index counts from 0.
Location Evaluator::element(int object, const Value& index, bool isWritten) {
    const Object::Kind kind = heap_[object].kind;
    const Term at = scalar(index);
    if (kind == Object::Kind::Zip) {
        Values items;
        for (const QString& key : QStringList(heap_[object].keys)) {
            items.push_back(itemAt(heap_.at({object, key}), index));
        }
        return temporary(sequence(Object::Kind::List, items));
    }
    if (kind == Object::Kind::Range && isWritten && turn_ != nullptr && !at->varies &&
        language_.has(Trait::TypesFirst)) {
        throw problem(Tr::tr("what this is stored in could not be followed"));
    }
    // A grid whose element is set was only made to have room for the results.
    if (kind == Object::Kind::Range && isWritten && turn_ == nullptr && at->value) {
        const Value room = filled(Object::Kind::Array, heap_.at({object, lengthKey}),
                                  unknown(Tr::tr("this element has no value that is known")));
        heap_.edit(object) = Object(heap_[room.object]);
        return element(object, index, true);
    }
    if (at->varies) {
        return moment(object, index, isWritten);
    }
    if (kind == Object::Kind::Range) {
        return temporary(arithmetic("+", heap_.at({object, "start"}),
                                    arithmetic("*", index, heap_.at({object, "stride"}))));
    }
    if (at->isUnknown) {
        const Value element = unknown(Tr::tr("which element this is could not be worked out"), {at});
        if (isWritten) {
            havoc(temporary(objectValue(object)), element.term);
        }
        return temporary(element);
    }
    if (!at->value && turn_ != nullptr) {
        return elementAtFreeIndex(object, at, isWritten);
    }
    const int number = static_cast<int>(std::clamp(std::round(at->value.value_or(0)), -1e9, 1e9));
    asSequence(objectValue(object), number + 1);
    if (heap_[object].isSequence()) {
        return numberedElement(object, number, isWritten);
    }
    // In C, a pointer to one structure stands for an array of them.
    if (kind == Object::Kind::Record && language_.has(Trait::Macros)) {
        return temporary(objectValue(object));
    }
    const QString key = heap_[object].keys.value(number);
    return key.isEmpty() ? temporary(unknown(Tr::tr("this could not be followed as an array")))
                         : Location{object, key};
}

Location Evaluator::numberedElement(int object, int number, bool isWritten) {
    Location location{object, QString::number(number)};
    if (isWritten) {
        writes_.push_back({object, fillKey});
        if (heap_.at({object, lengthKey}).known().value_or(1e300) <= number) {
            writes_.push_back({object, lengthKey});
            heap_.put({object, lengthKey}, whole(number + 1));
        }
    }
    if (heap_.has(location)) {
        return location;
    }
    const Value unset = unknown(Tr::tr("this element has no value that is known"));
    if (heap_.has({object, fillKey}) && (turn_ == nullptr || isWritten)) {
        heap_.put(location, heap_.copyOf(heap_.at({object, fillKey})));
    } else if (isWritten) {
        heap_.put(location,
                  heap_.at({object, "0"}).isObject() ? heap_.copyOf(heap_.at({object, "0"})) : unset);
    } else {
        return temporary(unset);
    }
    return location;
}

Location Evaluator::indexed(const Value& owner, std::span<const Node> indices, bool isWritten) {
    if (indices.empty()) {
        return temporary(owner);
    }
    if (owner.is(Value::Kind::Pointer)) {
        const Value index = arithmetic("+", whole(owner.text.toInt()), evaluate(indices[0]));
        return heap_[owner.object].isSequence() ? element(owner.object, index, isWritten)
                                                : Location{owner.object, owner.text};
    }
    const bool isMatlab = language_.syntax == Language::Syntax::Matlab;
    if (isMatlab && indices.size() == 2 && rankOf(owner) == 1 && heap_.closedLength(owner.object) != 0) {
        indices = withoutOnlyIndex(indices);
    }
    if (owner.isObject() && (indices[0].is(Kind::Range) || isOneOf(indices[0].text, u"None newaxis"))) {
        return sliced(owner.object, indices, isWritten);
    }
    Location location = firstIndexed(owner, indices[0], isWritten);
    if (indices.size() == 1) {
        return location;
    }
    // MATLAB's matrices grow by rows.
    if (isMatlab && isWritten && !heap_.at(location).isObject()) {
        heap_.put(location, sequence(Object::Kind::Array, {}));
        if (indices[1].is(Kind::Range)) {
            return {heap_.add({.kind = Object::Kind::Block, .fields = {{"row", aliasOf(location)}}}), "row"};
        }
    }
    return indexed(heap_.at(location), indices.subspan(1), isWritten);
}

Location Evaluator::firstIndexed(const Value& owner, const Node& node, bool isWritten) {
    const bool isSequence = kindOf(owner) >= Object::Kind::Array;
    const Scoped end(indexed_,
                     isSequence ? std::optional(heap_.at({owner.object, lengthKey})) : std::nullopt);
    Value index = node.is(Kind::Range) ? whole(1) : evaluate(node);
    if (index.is(Value::Kind::Text)) {
        if (!owner.isObject()) {
            return temporary(member({.kind = Kind::Name, .text = index.text}, owner));
        }
        return isWritten && heap_[owner.object].path.isEmpty() ? Location{owner.object, index.text}
                                                               : field(owner.object, index.text);
    }
    if (index.isObject() && !mask_.empty() && heap_.numbersIn(index) == mask_) {
        return temporary(owner);
    }
    if (index.is(Value::Kind::None)) {
        return temporary(sequence(Object::Kind::Array, {owner}));
    }
    const int first = isSequence ? heap_[owner.object].first : language_.firstIndex();
    index = numberValue(terms_.subtract(scalar(index), terms_.number(first)), true);
    if (language_.syntax == Language::Syntax::Matlab && isDefinedNumber(owner) && index.known() == 0) {
        return temporary(owner);
    }
    if (!owner.isObject()) {
        return temporary(
            itemAt(asSequence(owner, static_cast<int>(std::clamp(index.known().value_or(1), 0.0, 99.0)) + 1),
                   index));
    }
    if (index.known().value_or(0) < 0 && language_.syntax == Language::Syntax::Indents) {
        index = arithmetic("+", lengthOf(owner), index);
    }
    Location location = element(owner.object, index, isWritten);
    // A list of C# hands out copies of its structures.
    const Value item = heap_.at(location);
    const bool isCopy = !isWritten && heap_[owner.object].origin >= 0 &&
                        !language_.has(Trait::CopiesObjects) && item.isObject() && isCopied(item);
    return isCopy ? temporary(heap_.copyOf(item)) : location;
}

/// One end of a slice, counted from 0; the end is not included.
Value Evaluator::boundOfSlice(int object, const Node& node, bool isEnd) {
    if (node.is(Kind::Empty)) {
        return isEnd ? lengthOf(objectValue(object)) : whole(0);
    }
    const Scoped end(indexed_, std::optional(lengthOf(objectValue(object))));
    const Value given = evaluate(node);
    if (language_.firstIndex() == 1) {
        return arithmetic("-", given, whole(heap_[object].first - int{isEnd}));
    }
    return given.known().value_or(0) < 0 ? arithmetic("+", *indexed_, given) : given;
}

Value Evaluator::lengthOfSlice(int object, const Value& from, const Node& end) {
    const Value length = lengthOf(objectValue(object));
    const Value to = boundOfSlice(object, end, true);
    // Python's slices stop at the end.
    const bool overshoots = language_.syntax == Language::Syntax::Indents && heap_[object].path.isEmpty() &&
                            length.known() && to.known() > length.known();
    Value count = arithmetic("-", overshoots ? length : to, from);
    // The length of an array that is not given is only the least that its uses need, which leaves it no
    // middle.
    if (count.known().value_or(1) <= 0 && from.known() > 0 && turn_ != nullptr &&
        (end.is(Kind::Unary) || end.is(Kind::Binary))) {
        throw problem(Tr::tr("a part of a long array is not followed"));
    }
    return count;
}

/// A view of some elements, each with the further indices applied.
Location Evaluator::sliced(int object, std::span<const Node> indices, bool isWritten) {
    const Value owner = objectValue(object);
    if (!indices[0].is(Kind::Range)) {
        return temporary(
            sequence(Object::Kind::Array, {heap_.at(indexed(owner, indices.subspan(1), isWritten))}));
    }
    const Value length = lengthOf(owner);
    const std::vector<Node>& bounds = indices[0].parts;
    const Value from = boundOfSlice(object, bounds[0], false);
    const Value count = lengthOfSlice(object, from, bounds[1]);
    const double stride = bounds[2].is(Kind::Empty) ? 1 : evaluate(bounds[2]).known().value_or(0);
    if (heap_[object].kind == Object::Kind::Range && stride == 1) {
        return temporary(range(itemAt(owner, from), heap_.at({object, "stride"}), count));
    }
    // Two bodies stand for all, in the loop over those after one as well.
    if (holdsBodies(owner) && !heap_.closedLength(object) && from.known() > 0 && bounds[1].is(Kind::Empty) &&
        !isWritten) {
        return temporary(
            sequence(Object::Kind::List, from.known() == 1 ? Values{itemAt(owner, from)} : Values()));
    }
    // Of an open sequence only the whole can be taken, since two elements stand for all of it.
    const bool isClosed = count.known() && *count.known() <= longestClosed && stride >= 1;
    if (!isClosed && (from.known() != 0 || count.term != length.term || stride != 1)) {
        const Value part = unknown(Tr::tr("a part of a long array is not followed"));
        if (isWritten) {
            havoc(temporary(owner), part.term);
        }
        return temporary(part);
    }
    Values items;
    for (int i = 0; i < (isClosed ? *count.known() : 2); i += static_cast<int>(std::min(stride, 99.0))) {
        Location location = element(object, arithmetic("+", from, whole(i)), isWritten);
        location = indices.size() > 1 ? indexed(heap_.at(location), indices.subspan(1), isWritten) : location;
        items.push_back(aliasOf(location));
    }
    const bool isList =
        heap_[object].kind == Object::Kind::List && language_.syntax == Language::Syntax::Indents;
    const Value view = sequence(isList ? Object::Kind::List : Object::Kind::Array, items);
    if (!isClosed) {
        heap_.put({view.object, lengthKey}, length);
    }
    return temporary(isList && !isWritten ? sequence(Object::Kind::List, itemsOf(view)) : view);
}

void Evaluator::append(int object, const Value& value) {
    const Value length = heap_.at({object, lengthKey});
    const Location location = element(object, length, true);
    heap_.put(location, {});
    store(location, value, {});
    writes_.push_back({object, lengthKey});
    heap_.put({object, lengthKey}, arithmetic("+", length, whole(1)));
}

Value Evaluator::joined(const Values& parts, Object::Kind kind) {
    if (parts.size() == 1 && kindOf(parts[0]) == Object::Kind::Range) {
        return parts[0];
    }
    // A first value before room for the later ones.
    if (parts.size() == 2 && turn_ == nullptr && parts[0].isNumber() && rankOf(parts[1]) == 1 &&
        !heap_.closedLength(parts[1].object) && heap_.at({parts[1].object, fillKey}).known()) {
        const Value array =
            filled(kind, arithmetic("+", lengthOf(parts[1]), whole(1)), heap_.at({parts[1].object, fillKey}));
        heap_.put({array.object, "0"}, parts[0]);
        return array;
    }
    Values items;
    for (const Value& part : parts) {
        if (part.isObject() && heap_[part.object].isSequence() && !heap_.closedLength(part.object)) {
            // A record that grows, as in `xs = [xs, x]`, keeps nothing that is followed.
            return parts.size() == 1 ? part : unknown(Tr::tr("a part of a long array is not followed"));
        }
        std::ranges::copy(itemsOf(kind == Object::Kind::Array ? heap_.copyOf(part) : part),
                          std::back_inserter(items));
    }
    return items.size() == 1 && language_.syntax == Language::Syntax::Matlab ? items[0]
                                                                             : sequence(kind, items);
}

int Evaluator::rankOf(const Value& value) const {
    int rank = 0;
    for (Value part = value; part.isObject() && rank < 8; ++rank) {
        const QStringList keys = heap_.keysOf(part.object);
        part = keys.empty() ? Value() : heap_.at({part.object, keys[0]});
    }
    return rank;
}

/// Applies a function of numbers to each element, and repeats the smaller operands as NumPy does.
Value Evaluator::eachOf(const Values& operands, const std::function<Value(const Values&)>& apply) {
    const Value model = std::ranges::max(operands, {}, [&](const Value& operand) {
        const qsizetype size = operand.isObject() ? heap_.keysOf(operand.object).size() : 0;
        return std::tuple(rankOf(operand), size, kindOf(operand) != Object::Kind::List);
    });
    const int rank = rankOf(model);
    if (rank == 0 || rank >= 8) {
        return apply(operands);
    }
    // An object may hold itself.
    const Scoped depth(calls_, calls_ + 8);
    if (calls_ > 120) {
        throw problem(Tr::tr("this could not be followed as a number"));
    }
    std::vector<Values> items;
    Values fills;
    for (const Value& operand : operands) {
        const bool isFull = rankOf(operand) == rank;
        items.push_back(isFull ? itemsOf(operand) : Values{operand});
        fills.push_back(isFull ? heap_.at({operand.object, fillKey}) : operand);
    }
    Object result{heap_[model.object].kind,   {}, heap_[model.object].keys,
                  heap_[model.object].parent, {}, language_.firstIndex(),
                  heap_[model.object].isValue};
    const QStringList keys = heap_.keysOf(model.object);
    if (result.isSequence()) {
        result.kind = Object::Kind::Array;
        result.fields[lengthKey] = heap_.at({model.object, lengthKey});
        if (std::ranges::any_of(items, [&](const Values& all) {
                return all.size() != 1 && std::ssize(all) != keys.size();
            })) {
            throw problem(Tr::tr("the sizes on the two sides could not be matched"));
        }
    }
    for (Values& all : items) {
        // A library's vector of two goes with one of three, whose third component it has as 0.
        all.resize(keys.size(), all.size() == 1 ? Value(all[0]) : whole(0));
    }
    for (qsizetype i = 0; i < keys.size(); ++i) {
        Values each;
        std::ranges::transform(items, std::back_inserter(each), [i](const Values& all) { return all[i]; });
        result.fields[keys[i]] = eachOf(each, apply);
        result.fields[keys[i]].storage = Value::Storage::Any;
    }
    if (turn_ == nullptr && std::ranges::count(fills, Value::Kind::None, &Value::kind) == 0) {
        result.fields[fillKey] = eachOf(fills, apply);
    }
    return objectValue(heap_.add(std::move(result)));
}

Value Evaluator::sum(const Value& value, std::optional<int> axis, bool keepsRank) {
    if (!value.isObject()) {
        return value;
    }
    Values items = itemsOf(value);
    const int level = axis.value_or(0) < 0 ? *axis + rankOf(value) : axis.value_or(0);
    if (!axis || level > 0) {
        for (Value& item : items) {
            item = sum(item, axis ? std::optional(level - 1) : std::nullopt, keepsRank);
        }
    }
    if (level > 0) {
        const Value sums = sequence(Object::Kind::Array, items);
        heap_.put({sums.object, lengthKey}, lengthOf(value));
        return sums;
    }
    if (heap_[value.object].isSequence() && !heap_.closedLength(value.object)) {
        pass_.hasFewerBodies = true;
        if (turn_ == nullptr) {
            return unknown(Tr::tr("a part of a long array is not followed"));
        }
    }
    Value total = items.empty() ? whole(0) : items[0];
    for (std::size_t i = 1; i < items.size(); ++i) {
        total = operate("+", total, items[i]);
    }
    return keepsRank ? sequence(Object::Kind::Array, {total}) : total;
}

Value Evaluator::matrixProduct(const Value& left, const Value& right) {
    if (rankOf(left) > 1 && heap_[right.object].isSequence() && !heap_.closedLength(right.object) &&
        std::ranges::any_of(heap_.numbersIn(right), &TermNode::varies)) {
        return unknown(Tr::tr("a part of a long array is not followed"));
    }
    Values rows = itemsOf(left);
    if (rankOf(left) > 1) {
        for (Value& row : rows) {
            row = matrixProduct(row, right);
        }
        return sequence(Object::Kind::Array, rows);
    }
    const std::vector<Value> others = itemsOf(right);
    if (rows.size() != others.size()) {
        throw problem(Tr::tr("the sizes on the two sides could not be matched"));
    }
    const Scoped asArrays(isInLibrary_, true);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i] = operate("*", rows[i], others[i]);
    }
    return sum(sequence(Object::Kind::Array, rows), 0, false);
}

} // namespace driftlab::code
