// Functions, classes and variables, as they come into being.

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"

namespace driftlab::code {
namespace {

Storage storageOf(const Node& declared) {
    if (declared.parts.size() > 1) {
        return Storage::Any;
    }
    if (declared.passing == Node::Passing::Pointer) {
        return Storage::Pointer;
    }
    return isWholeType(declared.type) ? Storage::Whole
                                      : (isRealType(declared.type) ? Storage::Real : Storage::Any);
}

} // namespace

void Evaluator::define(const Node& node) {
    // `Body::step` belongs to its class.
    const Value owner = node.text.contains(u'.') && lookUp(node.text.section(u'.', -2, -2))
                            ? heap_.at(*lookUp(node.text.section(u'.', -2, -2)))
                            : Value();
    const Location location{owner.is(Value::Kind::Function) ? owner.object : scope_,
                            node.text.section(u'.', -1)};
    Value function = heap_.at(location);
    if (!function.is(Value::Kind::Function) || !language_.has(Trait::TypesFirst) ||
        function.object != location.object) {
        function = {.kind = Value::Kind::Function, .object = location.object};
    }
    visit(node.parts[1], [&](const Node& inner) {
        if (inner.is(Kind::Declare) && inner.key == u"static") {
            const Scoped scope(scope_, location.object);
            declare(inner);
        }
    });
    if (!definitions_.contains(&node)) {
        visit_.functions.push_back(&node);
    }
    definitions_[&node] = {.kind = Value::Kind::Function, .object = location.object, .overloads = {&node}};
    function.overloads << &node;
    heap_.put(location, function);
}

void Evaluator::defineClass(const Node& node) {
    Value type = heap_.at({scope_, node.text});
    const bool isHoisted = type.overloads.contains(&node);
    if (!isHoisted) {
        const Value base = lookUp(node.type) ? heap_.at(*lookUp(node.type)) : Value();
        const bool hasBase = base.is(Value::Kind::Function);
        type = {.kind = Value::Kind::Function,
                .object = heap_.add({.kind = Object::Kind::Class, .parent = scope_}),
                .overloads = hasBase ? base.overloads : QList<const Node*>()};
        type.overloads << &node;
        heap_.edit(type.object).fields = hasBase ? heap_[base.object].fields : QMap<QString, Value>();
        heap_.edit(type.object).fields["class"] = type;
        heap_.edit(type.object).fields["super"] = base;
        heap_.put({scope_, node.text}, type);
    }
    const Scoped scope(scope_, type.object);
    for (const Node& each : node.parts) {
        if (each.is(Kind::Function) && !isHoisted) {
            define(each);
        } else if (each.is(Kind::Class) && !isHoisted) {
            defineClass(each);
        }
    }
    // Fields wait until every class of the text is known.
    if (isHoisted || !language_.has(Trait::ImplicitThis) || language_.has(Trait::CopiesObjects)) {
        for (const Node& each : node.parts) {
            execute(each);
        }
    }
}

/// What a declaration without a value gives.
Value Evaluator::blank(const QString& type, std::span<const Node> extents, const QString& name) {
    // A type may hold itself.
    const Scoped depth(calls_, calls_ + 8);
    const bool isShallow = calls_ < 40;
    if (!extents.empty()) {
        return blankArray(type, extents, name);
    }
    if (aliases_.contains(type) && isShallow) {
        const Node& alias = *aliases_.at(type);
        Value value = blank(alias.type, std::span(alias.parts).subspan(1), name);
        if (value.isObject() && alias.key == u"container") {
            heap_.edit(value.object).isValue = true;
        }
        return value;
    }
    if (const Value named = typeNamed(type);
        !named.overloads.empty() && named.overloads.back()->is(Kind::Class) && isShallow) {
        return instanceOf(named);
    }
    const int dimension = library_.dimensionOf(type);
    if (dimension == 0) {
        return freeValue(name);
    }
    TermList components;
    for (const QChar axis : QStringView(u"xyzw").first(
             type.contains(QString::number(dimension)) ? dimension : shapes_.dimension)) {
        components.push_back(terms_.constant(name + u'.' + axis, nullptr, TermNode::Part));
    }
    return vectorOf(components);
}

Value Evaluator::blankArray(const QString& type, std::span<const Node> extents, const QString& name) {
    const bool isRange = extents[0].is(Kind::Range);
    if ((isRange ? extents[0].parts[1] : extents[0]).is(Kind::Empty)) {
        const bool isKnown =
            language_.syntax == Language::Syntax::Braces &&
            (library_.dimensionOf(type) > 0 || (language_.has(Trait::CopiesArrays) && lookUp(type)));
        return isKnown ? filled(Object::Kind::List, numberValue(terms_.constant("?length")),
                                blank(type, {}, name + "[]"))
                       : asSequence(freeValue(name), 2);
    }
    const Value length = isRange ? lengthOf(rangeOf(extents[0])) : evaluate(extents[0]);
    Value fill = numberValue(terms_.number(0), isWholeType(type));
    fill.storage = isWholeType(type) ? Storage::Whole : Storage::Any;
    if (extents.size() > 1 || (!isWholeType(type) && !isRealType(type))) {
        fill = blank(type, extents.subspan(1), name + "[]");
    }
    Value array =
        filled(language_.syntax == Language::Syntax::Braces ? Object::Kind::List : Object::Kind::Array,
               length, fill);
    if (isRange) {
        heap_.edit(array.object).first =
            static_cast<int>(std::clamp(evaluate(extents[0].parts[0]).known().value_or(1), -1e9, 1e9));
    }
    return array;
}

/// A list in braces gives the first fields or elements of what it initialises, and the rest are 0.
Value Evaluator::shapedLike(Value blank, const Value& list) {
    if (!blank.isObject() || !list.isObject()) {
        return list.isObject() && heap_.keysOf(list.object).size() < 2 && blank.isNumber()
                   ? (heap_.keysOf(list.object).empty() ? whole(0) : itemsOf(list)[0])
                   : list;
    }
    if (heap_.keysOf(list.object).empty() && heap_[blank.object].kind == Object::Kind::Vector) {
        return eachOf({blank}, [&](const Values&) { return numberValue(terms_.number(0)); });
    }
    const Object& given = heap_[list.object];
    if (!heap_[blank.object].path.isEmpty() || given.kind == Object::Kind::Vector || given.parent >= 0) {
        return list;
    }
    const QStringList theirs = heap_.keysOf(list.object);
    const QStringList own = heap_.keysOf(blank.object);
    const bool isKeyed = !given.isSequence();
    for (qsizetype i = 0; i < own.size(); ++i) {
        const Location location{blank.object, own[i]};
        const Value before = heap_.at(location);
        if (isKeyed ? theirs.contains(own[i]) : i < theirs.size()) {
            const Value item = heap_.at({list.object, isKeyed ? own[i] : theirs[i]});
            heap_.put(location, kept(shapedLike(before, item), before.storage, own[i]));
        } else if (before.isObject() || (before.isNumber() && !before.known())) {
            heap_.put(location,
                      kept(shapedLike(before, sequence(Object::Kind::List, {})), before.storage, own[i]));
        }
    }
    return blank;
}

void Evaluator::declare(const Node& node, const std::optional<Argument>& given) {
    int scope = scope_;
    while (node.key == u"hoisted" && heap_[scope].kind == Object::Kind::Block) {
        scope = heap_[scope].parent;
    }
    const Location location{scope, node.text};
    const std::span<const Node> extents = std::span(node.parts).subspan(1);
    if (!given && node.parts[0].is(Kind::Empty) && heap_.has(location) &&
        (language_.syntax == Language::Syntax::Fortran || node.key == u"hoisted")) {
        // Fortran gives its arguments their types in lines of their own.
        if (const Value present = heap_.at(location);
            present.isNumber() && !extents.empty() && present.term->operands.empty()) {
            heap_.put(heap_.resolved(location), blank(node.type, extents, node.text));
        }
        return;
    }
    // `double f(Body);` announces a function, though it reads like a variable with its constructor.
    if (!given && node.parts[0].is(Kind::Call) && isPlainFunction(valueNamed(node.text)) &&
        node.parts[0].parts[0].text == node.type) {
        return;
    }
    const bool isReference = node.passing == Node::Passing::Reference;
    if (isReference) {
        if (const std::optional<Location> referred = given ? given->location : locate(node.parts[0], false)) {
            heap_.put(location, aliasOf(*referred));
            return;
        }
    }
    Value value = given ? fittedTo(node, given->value) : firstValueOf(node, scope);
    if (value.isObject() && node.key == u"container" && language_.has(Trait::CopiesObjects)) {
        heap_.edit(value.object).isValue = true;
    }
    value = kept(value, isReference && value.isObject() ? Storage::Pointer : storageOf(node), node.text);
    record(node.text, given ? heap_.numbersIn(value) : TermList(), value, given.has_value());
    writes_.push_back(location);
    heap_.put(location, value);
}

Value Evaluator::firstValueOf(const Node& declared, int scope) {
    const Value value = opened(evaluate(declared.parts[0]), declared.text);
    if (!declared.parts[0].is(Kind::Empty) &&
        !(value.is(Value::Kind::None) && declared.parts[0].is(Kind::Name))) {
        return fittedTo(declared, value);
    }
    const bool isLocal = scope != 0 && heap_[scope].isScope() && statement_ == &declared;
    if (isLocal && declared.key == u"container" && declared.parts[1].is(Kind::Empty)) {
        return sequence(Object::Kind::List, {});
    }
    const bool isNumber = storageOf(declared) == Storage::Whole || storageOf(declared) == Storage::Real;
    if (isLocal && isNumber && turn_ != nullptr && language_.has(Trait::TypesFirst)) {
        return unknown(
            Tr::tr("nothing was found that gives %1 a value before it is used").arg(quoted(declared.text)));
    }
    const Value empty = blank(declared.type, std::span(declared.parts).subspan(1), declared.text);
    const bool holdsAnything =
        language_.syntax == Language::Syntax::Fortran || isOneOf(language_.id, u"c c++");
    if (isLocal && turn_ != nullptr && holdsAnything && isRealType(declared.type) && declared.key.isEmpty() &&
        empty.isObject() && heap_[empty.object].path.isEmpty()) {
        storeInto(empty.object, unknown(Tr::tr("nothing was found that gives %1 a value before it is used")
                                            .arg(quoted(declared.text))));
    }
    return empty;
}

/// A value as the declared type takes it.
Value Evaluator::fittedTo(const Node& declared, const Value& value) {
    const std::span<const Node> extents = std::span(declared.parts).subspan(1);
    if (isBraced(value) && !declared.type.isEmpty()) {
        if (extents.empty() || !extents[0].is(Kind::Empty)) {
            return shapedLike(blank(declared.type, extents, declared.text), value);
        }
        Values items = itemsOf(value);
        for (Value& item : items) {
            item = shapedLike(blank(declared.type, extents.subspan(1), declared.text + "[]"), item);
        }
        return sequence(Object::Kind::List, items);
    }
    if (value.isNumber() && !extents.empty() && language_.syntax == Language::Syntax::Fortran) {
        Value array = blank(declared.type, extents, declared.text);
        storeInto(array.object, value);
        return array;
    }
    if (isAllocation(value)) {
        return allocated(value, blank(declared.type, {}, declared.text + "[]"));
    }
    return value.isNumber() && extents.empty() && library_.dimensionOf(declared.type) > 0 ? asVector(value)
                                                                                          : value;
}

/// What `malloc` gave, as so many of that element.
Value Evaluator::allocated(const Value& allocation, const Value& element) {
    if (element.isObject() && allocation.term->value == 1) {
        return element;
    }
    return filled(Object::Kind::List, numberValue(allocation.term),
                  element.isObject() ? element : numberValue(terms_.number(0)));
}

bool Evaluator::isBraced(const Value& value) const {
    return value.isObject() && heap_[value.object].path == u'{';
}

} // namespace driftlab::code
