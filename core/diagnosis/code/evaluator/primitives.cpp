// The library functions that cannot be written in terms of others.

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"

namespace driftlab::code {
namespace {

/// The type may have its namespace before it, which is then taken for an object.
bool makesVector(const QString& name, bool isMethod) {
    return library().dimensionOf(name) > 0 && (!isMethod || name[0].isUpper());
}

} // namespace

std::optional<Value> Evaluator::primitive(const QString& path, const Arguments& arguments, bool isMethod) {
    const QString last = path.section(u'.', -1);
    Values given;
    std::ranges::transform(arguments, std::back_inserter(given), &Argument::value);
    if (std::optional<Value> result = isInLibrary_ ? buildingBlock(last, given) : std::nullopt) {
        return result;
    }
    if (aliases_.contains(last) && given.empty()) {
        return blank(last, {}, last);
    }
    if (makesVector(last, isMethod)) {
        return newVector(last, {given.begin() + int{isMethod}, given.end()});
    }
    QString word = last == u"Array" ? "container" : Library::wordOf(path);
    // Fortran's old names for double precision.
    if (language_.syntax == Language::Syntax::Fortran && word.startsWith(u'd') &&
        isScalarFunction(word.mid(1).remove(u'1'), given.size())) {
        word = word.mid(1).remove(u'1');
    }
    // C's names for single precision.
    if (word.endsWith(u'f') && isScalarFunction(word.chopped(1), given.size())) {
        word.chop(word == u"absf" ? 0 : 1);
    }
    // Which bodies a list holds, and in what order, is nothing to the motion of each.
    if (isMethod && holdsBodies(given[0]) &&
        (isOneOf(word, u"remove removeat removeall removeif erase splice sort filter begin end") ||
         (!heap_[given[0].object].path.isEmpty() && shapes_.isOpen && isOneOf(word, u"append push add")))) {
        return given[0];
    }
    if (changesArguments(word, arguments, isMethod)) {
        return Value();
    }
    if (std::ranges::all_of(
            arguments, [](const Argument& each) { return each.key.isEmpty() || each.key == u"dtype"; })) {
        for (const auto source : {&Evaluator::numeric, &Evaluator::creation}) {
            if (std::optional<Value> result = (this->*source)(word, given)) {
                return result;
            }
        }
    }
    return given.empty() ? std::nullopt : inspection(word, given, arguments);
}

/// Those that only the library's own formulas call.
std::optional<Value> Evaluator::buildingBlock(const QString& name, const Values& given) {
    if (name == u"frame_time") {
        return frameTime_.value_or(freeValue("delta"));
    }
    if (name == u"vector") {
        return asVector(given.at(0));
    }
    // A time is rounded only to keep its sum tidy.
    if (name == u"ticks") {
        const Term time = scalar(given.at(0));
        return whole(time->is(Op::Add) && time->operands[0]->is(Op::Variable) && !time->operands[1]->varies &&
                             time->operands[1]->isLeaf()
                         ? 1
                         : 0);
    }
    if (name == u"rank") {
        return whole(rankOf(given.at(0)));
    }
    if (name == u"item") {
        return itemAt(asSequence(given.at(0), 2), given.at(1));
    }
    if (name == u"steps") {
        return range(given.at(0), given.at(1), given.at(2));
    }
    if (name == u"like") {
        std::size_t next = 0;
        return eachOf({given.at(0)},
                      [&](const Values&) { return ++next < given.size() ? given[next] : whole(0); });
    }
    return name == u"join" ? std::optional(joined(given, Object::Kind::Array)) : std::nullopt;
}

Value Evaluator::newVector(const QString& type, const Values& given) {
    const int dimension = library_.dimensionOf(type);
    const bool isSized = type.contains(QString::number(dimension));
    // With too few arguments, as in `vec4(v, 0)`, the first has several components.
    if (isSized && given.size() > 1 && std::ssize(given) < dimension && !given[0].known()) {
        asVector(given[0]);
    }
    TermList components;
    for (const Value& part : given) {
        std::ranges::copy(heap_.numbersIn(part), std::back_inserter(components));
    }
    const Term rest =
        components.size() == 1 && language_.has(Trait::CopiesObjects) ? components[0] : terms_.number(0);
    const std::size_t least = given.empty() ? shapes_.dimension : 2;
    components.resize(isSized ? dimension : std::max(components.size(), least), rest);
    Value vector = vectorOf(components);
    heap_.edit(vector.object).isValue = isOneOf(type, u"vector vec") && !isInLibrary_;
    return vector;
}

/// Whether it is one that appends, resizes or swaps, which is then done.
bool Evaluator::changesArguments(const QString& word, const Arguments& arguments, bool isMethod) {
    // A record that is built in place is only kept for later.
    if (word == u"emplaceback" && isMethod && arguments.size() > 2) {
        return true;
    }
    if (arguments.size() != 2) {
        return false;
    }
    const Argument& first = arguments[0];
    const Argument& second = arguments[1];
    if (isMethod && (isOneOf(word, u"append push pushback emplaceback") ||
                     (word == u"add" && kindOf(first.value) == Object::Kind::List))) {
        if (kindOf(asSequence(first.value, 1)) >= Object::Kind::Array) {
            append(first.value.object, second.value);
        }
        return true;
    }
    if (word == u"resize" && isMethod && kindOf(first.value) == Object::Kind::List &&
        heap_.closedLength(first.value.object) == 0) {
        const Value zeros = filled(Object::Kind::List, second.value, numberValue(terms_.number(0)));
        heap_.edit(first.value.object).fields = QMap(heap_[zeros.object].fields);
        return true;
    }
    if (word != u"swap" || !first.location || !second.location) {
        return false;
    }
    const Value saved = heap_.copyOf(first.value);
    store(*first.location, second.value, first.location->key);
    store(*second.location, saved, second.location->key);
    return true;
}

std::optional<Value> Evaluator::numeric(const QString& word, const Values& given) {
    if (isScalarFunction(word, given.size()) && word[0].isLetter()) {
        const QString name = word == u"mod" && language_.syntax == Language::Syntax::Fortran ? "fmod" : word;
        return eachOf(given, [&](const Values& each) { return scalarCall(name, each); });
    }
    if (isOneOf(word, u"min max") && !given.empty()) {
        return extremeOf(word, given);
    }
    if (word == u"where" && given.size() == 3) {
        return eachOf(given, [&](const Values& each) {
            return numberValue(terms_.choice(scalar(each[0]), scalar(each[1]), scalar(each[2])));
        });
    }
    if (isOneOf(word, u"int float") && given.size() == 1) {
        return convert(given[0], word);
    }
    if (word == u"dot" && given.size() == 2) {
        return operate("@", asVector(given[0]), asVector(given[1]));
    }
    return std::nullopt;
}

Value Evaluator::scalarCall(const QString& name, const Values& given) {
    TermList operands;
    std::ranges::transform(given, std::back_inserter(operands),
                           [&](const Value& part) { return scalar(part); });
    const bool cuts = name == u"abs" && language_.has(Trait::WholeAbs) && !isInLibrary_;
    if (cuts && !given[0].isWhole) {
        operands[0] = terms_.make({Op::Whole, {}, operands, TermNode::ByAbs, place_});
    }
    const bool staysWhole =
        isOneOf(name, u"abs min max mod fmod") && std::ranges::all_of(given, &Value::isWhole);
    return numberValue(terms_.call(name, operands), cuts || staysWhole);
}

/// Of several arguments, or of the elements of one.
Value Evaluator::extremeOf(const QString& word, const Values& given) {
    const Values items = given.size() == 1 ? itemsOf(given[0]) : given;
    if (items.empty() || (given.size() == 1 && kindOf(given[0]) >= Object::Kind::Array &&
                          !heap_.closedLength(given[0].object))) {
        return unknown(Tr::tr("a part of a long array is not followed"));
    }
    Value best = items[0];
    for (const Value& item : std::span(items).subspan(1)) {
        best = eachOf({best, item}, [&](const Values& each) { return scalarCall(word, each); });
    }
    return best;
}

std::optional<Value> Evaluator::creation(const QString& word, const Values& given) {
    if (isOneOf(word, u"malloc calloc")) {
        // The declaration that gets it knows the type.
        const std::optional<double> count =
            given.empty()
                ? std::nullopt
                : Substitution(terms_, {{terms_.constant("sizeof"), terms_.number(1)}})(scalar(given[0]))
                      ->value;
        return Value{.kind = Value::Kind::Text,
                     .term = count ? terms_.number(*count) : terms_.constant("?length"),
                     .text = "malloc"};
    }
    if (word == u"container") {
        return newContainer(given);
    }
    if (given.empty()) {
        return std::nullopt;
    }
    if (word == u"array") {
        return newArray(given[0], given.size() > 1 ? given[1] : Value());
    }
    if (word == u"full" && given.size() >= 2) {
        // NumPy takes the array's type from the value.
        Value fill = given[1];
        fill.storage = fill.isWhole && given.size() == 2 && language_.has(Trait::AssignsLocally)
                           ? Value::Storage::Whole
                           : fill.storage;
        return newFilled(itemsOf(given[0]), fill);
    }
    if (word == u"zip") {
        Object zip{.kind = Object::Kind::Zip, .fields = {{lengthKey, lengthOf(given[0])}}};
        for (const Value& each : given) {
            zip.keys << QStringLiteral("of%1").arg(zip.keys.size());
            zip.fields[zip.keys.back()] = asSequence(each, 2);
        }
        return objectValue(heap_.add(zip));
    }
    return word == u"copy" && given.size() == 1 ? std::optional(heap_.copyOf(given[0])) : std::nullopt;
}

/// From a size and what to fill it with, or from another. In a typed language the parser puts a blank element
/// first.
Value Evaluator::newContainer(Values given) {
    Value fill = numberValue(terms_.number(0));
    if (language_.has(Trait::TypesFirst) && !given.empty()) {
        fill = given[0].isObject() ? given[0] : fill;
        given.erase(given.begin());
    }
    if (!given.empty() && given[0].isObject()) {
        return heap_.copyOf(given[0]);
    }
    // In Java and C# the size is only room to grow into.
    if (given.empty() || language_.has(Trait::TypesFirst) != language_.has(Trait::CopiesObjects)) {
        const bool isFilledLater = shapes_.filledLater.contains(place_.offset);
        Value list = isFilledLater ? filled(Object::Kind::List, numberValue(terms_.constant("?length")), fill)
                                   : sequence(Object::Kind::List, {});
        heap_.edit(list.object).origin = fill.isObject() ? place_.offset : -1;
        return list;
    }
    return filled(Object::Kind::List, given[0], given.size() > 1 ? given[1] : fill);
}

/// A NumPy array of whole numbers stays one, whatever is stored in it.
Value Evaluator::newArray(const Value& items, const Value& type) {
    if (items.isNumber()) {
        return language_.syntax == Language::Syntax::Braces
                   ? filled(Object::Kind::List, items, numberValue(terms_.number(0)))
                   : items;
    }
    if (!items.isObject() || heap_.closedLength(items.object) == 0) {
        return sequence(Object::Kind::Array, {});
    }
    bool isWhole = language_.has(Trait::AssignsLocally) && type.is(Value::Kind::None);
    if (kindOf(items) == Object::Kind::Range) {
        const Value stride = heap_.at({items.object, "stride"});
        Value start = heap_.at({items.object, "start"});
        isWhole = isWhole && start.isWhole && stride.isWhole;
        // As `zeros_like` of a grid of times is.
        if (stride.known() == 0 && start.known()) {
            start = numberValue(terms_.number(*start.known()), isWhole);
            start.storage = isWhole ? Value::Storage::Whole : Value::Storage::Any;
            return filled(Object::Kind::Array, lengthOf(items), start);
        }
        if (!isWhole && !heap_.closedLength(items.object)) {
            return items;
        }
    }
    heap_.visitNumbers(items.object, [&](const Location& location, const QStringList&) {
        isWhole = isWhole && heap_.at(location).isWhole;
    });
    isWhole = isWhole || type.text == u"int";
    Value array = eachOf({items}, [&](const Values& each) { return numberValue(scalar(each[0]), isWhole); });
    heap_.visitNumbers(array.object, [&](const Location& location, const QStringList&) {
        heap_.edit(location.object).fields[location.key].storage =
            isWhole ? Value::Storage::Whole : Value::Storage::Any;
    });
    if (Value fill = heap_.at({array.object, fillKey}); isWhole && fill.isNumber()) {
        fill.storage = Value::Storage::Whole;
        heap_.put({array.object, fillKey}, fill);
    }
    return array;
}

/// The extents come as numbers or as one tuple, and a type may follow them.
Value Evaluator::newFilled(Values extents, Value fill) {
    const bool isMatlab = language_.syntax == Language::Syntax::Matlab;
    if (!extents.empty() && extents[0].isObject()) {
        extents = itemsOf(extents[0]);
    } else if (isMatlab && extents.size() == 1) {
        extents.push_back(extents[0]);
    }
    for (; !extents.empty(); extents.pop_back()) {
        if (extents.back().isNumber() && !(isMatlab && extents.back().term->isNumber(1))) {
            fill = filled(Object::Kind::Array, extents.back(), fill);
        }
    }
    return fill;
}

Value Evaluator::pairsIn(const Value& items) {
    const Values all = itemsOf(asSequence(items, 2));
    const std::size_t count = std::min<std::size_t>(all.size(), isCrowd(items) ? 2 : all.size());
    Values pairs;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = i + 1; j < count; ++j) {
            pairs.push_back(sequence(Object::Kind::List, {all[i], all[j]}));
        }
    }
    return sequence(Object::Kind::List, pairs);
}

std::optional<Value> Evaluator::inspection(const QString& word, const Values& given,
                                           const Arguments& arguments) {
    const bool isMatlab = language_.syntax == Language::Syntax::Matlab && !isInLibrary_;
    if (word == u"combinations" && given.size() == 2 && given[1].known() == 2 && given[0].isObject()) {
        return pairsIn(given[0]);
    }
    if (word == u"sum") {
        return sumOf(arguments);
    }
    if (word == u"shape" || (word == u"size" && (isMatlab || given.size() == 2))) {
        const Values extents = extentsOf(given[0]);
        const Value all = sequence(Object::Kind::List, extents);
        if (given.size() == 1) {
            return all;
        }
        return extents.size() == 1 ? extents[0] : itemAt(all, arithmetic("-", given[1], whole(1)));
    }
    if (given.size() > 1) {
        return std::nullopt;
    }
    if (isOneOf(word, u"t transpose")) {
        return transposed(given[0]);
    }
    // In a shader, an array's `length` is how many it holds.
    if (word == u"length" && kindOf(given[0]) == Object::Kind::List && language_.has(Trait::CopiesArrays)) {
        return lengthOf(given[0]);
    }
    // libGDX's `len` measures a vector.
    if (word == u"len" && !isInLibrary_ && language_.syntax == Language::Syntax::Braces) {
        return callLibrary("length", arguments, false);
    }
    return isOneOf(word, isMatlab ? u"len length" : u"len size") ? std::optional(lengthOf(given[0]))
                                                                 : std::nullopt;
}

Value Evaluator::sumOf(const Arguments& arguments) {
    std::optional<int> axis;
    if (language_.syntax == Language::Syntax::Matlab && !isInLibrary_) {
        axis = 0;
    }
    bool keepsRank = false;
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::optional<double> number = arguments[i].value.known();
        if (arguments[i].key == u"keepdims" || (i == 2 && arguments[i].key.isEmpty())) {
            keepsRank = number == 1;
        } else if (number) {
            axis = static_cast<int>(*number) - (isInLibrary_ ? 0 : language_.firstIndex());
        }
    }
    return sum(arguments[0].value, axis, keepsRank);
}

Evaluator::Values Evaluator::extentsOf(const Value& array) {
    Values extents{lengthOf(array)};
    for (Value row = array; rankOf(row) > 1 && extents.size() < 8;) {
        row = itemsOf(row)[0];
        extents.push_back(lengthOf(row));
    }
    return extents;
}

Value Evaluator::transposed(const Value& matrix) {
    if (rankOf(matrix) < 2) {
        return matrix;
    }
    const Value row = itemsOf(matrix)[0];
    Values columns;
    for (int i = 0; i < heap_.keysOf(row.object).size(); ++i) {
        const std::array indices{Node{.kind = Kind::Range, .parts = std::vector<Node>(3)},
                                 Node{.kind = Kind::Number, .number = 1.0 * i + language_.firstIndex()}};
        columns.push_back(heap_.at(indexed(matrix, indices, false)));
    }
    Value turned = sequence(Object::Kind::Array, columns);
    heap_.put({turned.object, lengthKey}, lengthOf(row));
    return turned;
}

} // namespace driftlab::code
