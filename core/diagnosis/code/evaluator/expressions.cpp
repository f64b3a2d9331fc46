#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/syntax/usual_names.h"

namespace driftlab::code {
namespace {

constexpr int mostEvaluated = 400'000; ///< Nodes in one run.

bool isSwizzle(const QString& key) {
    return key.size() > 1 && key.size() <= 4 &&
           std::ranges::all_of(key, [](QChar letter) { return QStringView(u"xyzw").contains(letter); });
}

} // namespace

Value Evaluator::evaluate(const Node& node) {
    if (++evaluated_ > mostEvaluated) {
        throw InputError(Tr::tr("the step is too long to be followed"));
    }
    const Scoped place(place_,
                       isInLibrary_ || isInVectorMethod_ || node.place.line == 0 ? place_ : node.place);
    switch (node.kind) {
    case Kind::Empty: return {};
    case Kind::Number:
        return numberValue(terms_.number(node.number),
                           node.isWhole && (isInLibrary_ || language_.syntax != Language::Syntax::Matlab));
    case Kind::Text: return {.kind = Value::Kind::Text, .text = node.text};
    case Kind::Name: return name(node);
    case Kind::Member:
        return libraryPath(node).isEmpty() ? member(node, evaluate(node.parts[0])) : name(node);
    case Kind::Index:
        if (const QString table = pathOf(node.parts[0]); table.contains(library_.input)) {
            return numberValue(terms_.make({.op = Op::Input, .name = table}));
        }
        return heap_.at(indexed(evaluate(node.parts[0]), std::span(node.parts).subspan(1), false));
    case Kind::Call: return call(node);
    case Kind::List: return list(node);
    case Kind::Range: return rangeOf(node);
    case Kind::Unary: return unary(node);
    case Kind::Binary: return binary(node);
    case Kind::Assign: return assign(node);
    case Kind::Comprehension: return comprehension(node);
    case Kind::NewArray:
        return node.parts.empty() ? heap_.copyOf(blank(node.type, {}, node.type))
                                  : blank(node.type, node.parts, node.type);
    case Kind::Cast: {
        const Value value = evaluate(node.parts[0]);
        return isAllocation(value) && !node.key.isEmpty()
                   ? allocated(value, blank(node.key, {}, node.key + "[]"))
                   : convert(value, node.type);
    }
    case Kind::Choice:
        branch(
            truthOf(evaluate(node.parts[0])),
            [&](bool holds) {
                returned_ = evaluate(node.parts[holds ? 1 : 2]);
                return Flow::Return;
            },
            place_);
        return returned_;
    case Kind::Function: {
        // MATLAB's anonymous functions keep the values that they were made with.
        const int scope = node.key == u"captures" ? heap_.add(heap_[scope_]) : scope_;
        const Value function{.kind = Value::Kind::Function, .object = scope, .overloads = {&node}};
        if (!isInLibrary_ && definitions_.insert_or_assign(&node, function).second) {
            visit_.functions.push_back(&node);
        }
        return function;
    }
    case Kind::Class: execute(node); return valueNamed(node.text);
    default: execute(node); return {};
    }
}

std::optional<Location> Evaluator::lookUp(const QString& name) const {
    for (int scope = scope_; scope >= 0; scope = heap_[scope].parent) {
        if (heap_.has({scope, name})) {
            return Location{scope, name};
        }
    }
    return std::nullopt;
}

/// The path of something in a library, such as `np.linalg.norm`; empty for anything else.
QString Evaluator::libraryPath(const Node& node) const {
    if (node.is(Kind::Member)) {
        const Node& holder = node.parts[0];
        const bool isVectorType = holder.is(Kind::Name) && holder.text[0].isUpper() &&
                                  library_.dimensionOf(holder.text) > 0 && !lookUp(holder.text);
        const QString owner = isVectorType ? holder.text : libraryPath(holder);
        return owner.isEmpty() || library_.constants.contains(owner) ? QString() : owner + u'.' + node.text;
    }
    if (!node.is(Kind::Name)) {
        return {};
    }
    if (const std::optional<Location> location = lookUp(node.text)) {
        const Value value = heap_.at(*location);
        return value.is(Value::Kind::Library) ? value.text : QString();
    }
    return isOneOf(node.text, library_.modules) ? node.text : QString();
}

/// Whether it is of the class of the object that the engine calls, but another one, with a `transform` of its
/// own.
bool Evaluator::isOtherBody(int object) const {
    return calledObject_ >= 0 && object >= 0 && object != calledObject_ &&
           heap_[object].parent == heap_[calledObject_].parent;
}

Value Evaluator::name(const Node& node) {
    if (node.text == u"transform" && isOtherBody(valueNamed("this").object)) {
        return heap_.at(field(valueNamed("this").object, node.text));
    }
    const QString path = libraryPath(node);
    if (const std::optional<Location> location = path.isEmpty() ? lookUp(node.text) : std::nullopt) {
        Value value = heap_.at(*location);
        if (value.is(Value::Kind::Function) && heap_[location->object].kind == Object::Kind::Class &&
            lookUp("this")) {
            value.self = heap_.at(*lookUp("this")).object;
        }
        return value.overloads.size() == 1 && value.overloads[0]->key == u"get" ? callValue(value, {})
                                                                                : value;
    }
    const QString last = path.isEmpty() ? node.text : path.section(u'.', -1);
    for (const QString& key : {QString(path).replace("numpy", "np"), last}) {
        if (library_.constants.contains(key)) {
            const Scoped inLibrary(isInLibrary_, true);
            const Scoped scope(scope_, heap_.add({.kind = Object::Kind::Frame}));
            return evaluate(*library_.constants[key][0]);
        }
    }
    if (last == u'I' && isOneOf(u"complex", program_.type)) {
        return unknown(Tr::tr("complex numbers are not followed"));
    }
    if (last == u"end" && indexed_) {
        return *indexed_;
    }
    if (isOneOf(last, u"None null NULL nullptr undefined newaxis")) {
        return {};
    }
    if (isOneOf(last, u"float float64 float32 double int malloc")) {
        return {.kind = Value::Kind::Text, .text = last};
    }

    return heap_.at(freeRoot(path.isEmpty() ? last : path));
}

/// The object or the class that has it; -1 if neither does.
int Evaluator::ownerOfMember(const Value& owner, const QString& key) const {
    if (!owner.isObject() && !owner.is(Value::Kind::Function)) {
        return -1;
    }
    const int type = owner.isObject() ? heap_[owner.object].parent : -1;
    if (heap_.has({owner.object, key})) {
        return owner.object;
    }
    return type >= 0 && heap_.has({type, key}) ? type : -1;
}

Value Evaluator::member(const Node& node, const Value& given) {
    const QString& key = node.text;
    Value owner = dereferenced(given);
    if (absorbs(owner)) {
        return owner;
    }
    if (key == u"prototype" && isPlainFunction(owner)) {
        return objectValue(prototypeOf(owner));
    }
    if (const int holder = ownerOfMember(owner, key); holder >= 0) {
        Value value = heap_.at({holder, key});
        if (value.is(Value::Kind::Function) && owner.isObject()) {
            value.self = owner.object;
        }
        return value.overloads.size() == 1 && value.overloads[0]->key == u"get" ? callValue(value, {})
                                                                                : value;
    }
    if (const std::optional<Value> computed = computedMember(owner, key)) {
        return *computed;
    }
    if (owner.isObject() || owner.is(Value::Kind::Function)) {
        return heap_.at(field(owner.object, key));
    }
    if (owner.isNumber() && !isDefinedNumber(owner) && likenessToVector(owner.term->name) == 0) {
        learn(owner.term->name).fields << key;
    } else if (owner.isNumber()) {
        promote(owner.term, [&](Shapes::Shape& shape) {
            shape.isVector = shape.isVector || !owner.term->isLeaf();
            shape.fields << key;
        });
    }
    return unknown(Tr::tr("%1 is not known").arg(quoted(key)), heap_.numbersIn(owner));
}

/// One that a library's vector or array works out, such as its length or a shader's `xy`.
std::optional<Value> Evaluator::computedMember(const Value& owner, const QString& key) {
    if (isOneOf(key, library_.properties)) {
        return callLibrary(key, {{owner}}, true);
    }
    if (kindOf(owner) >= Object::Kind::Array && isOneOf(key, u"length Length Count size")) {
        return lengthOf(owner);
    }
    if (owner.isNumber() && owner.term->is(Op::Force) && isOneOf(key, u"x y z")) {
        return itemAt(owner, whole(key[0].unicode() - u'x'));
    }
    const bool isShader = language_.has(Trait::CopiesArrays) && language_.syntax == Language::Syntax::Braces;
    if (!isSwizzle(key) || !(isShader || isOneOf(u"pygame", program_.type))) {
        return std::nullopt;
    }
    const Value vector = asVector(owner);
    Object view{.kind = Object::Kind::Vector, .keys = QStringList{"x", "y", "z", "w"}.first(key.size())};
    for (qsizetype i = 0; i < key.size() && vector.isObject(); ++i) {
        view.fields[view.keys[i]] = aliasOf(field(vector.object, key[i]));
    }
    return objectValue(heap_.add(view));
}

/// It is made if it is not there, as something that the text does not define.
Location Evaluator::field(int object, const QString& key) {
    const Object& owner = heap_[object];
    const bool isAxis = isOneOf(key.toLower(), u"x y z w");
    if (heap_.has({object, key})) {
        return {object, key};
    }
    // In the old VPython, a body's `x` is that of its `pos`.
    if (const Value place = heap_.at({object, "pos"});
        isAxis && place.isObject() && isOneOf(u"vpython", program_.type)) {
        return field(place.object, key);
    }
    if (isAxis && (owner.kind == Object::Kind::Vector || owner.isSequence())) {
        const int axis = static_cast<int>(QStringView(u"xyzw").indexOf(key.toLower()));
        const QStringList keys = heap_.keysOf(object);
        if (axis >= keys.size() && axis > shapes_.dimension - 1) {
            shapes_.dimension = 3;
            hasLearnt_ = hasLearnt_ || axis == 2;
        }
        if (axis < keys.size()) {
            return {object, keys[axis]};
        }
        // A shader often keeps a mass or an age in the fourth.
        if (axis == 3 && !owner.path.isEmpty() && language_.has(Trait::CopiesArrays)) {
            learn(owner.path).hasFourth = true;
        }
        return temporary(whole(0));
    }
    // A base class that is not given has it, as Unity's has `transform`. Another body has a transform of its
    // own.
    if (owner.parent >= 0 && language_.has(Trait::ImplicitThis) && !owner.isScope() &&
        (key != u"transform" || !isOtherBody(object))) {
        return freeRoot(key);
    }
    if (owner.path.isEmpty() || owner.path == u'{') {
        heap_.put({object, key}, freeValue(key));
        lateFields_.push_back({object, key});
        return {object, key};
    }
    const QString path = owner.path;
    learn(path).fields << key;
    heap_.put({object, key}, freeValue(path + u'.' + key));
    return {object, key};
}

/// Nothing for a node that is no variable, field or element.
std::optional<Location> Evaluator::locate(const Node& node, bool isWritten) {
    if (node.is(Kind::Name)) {
        const std::optional<Location> found = lookUp(node.text);
        const bool isLocal = assignsLocally_ || (!found && turn_ == nullptr && language_.firstIndex() == 1);
        if (isWritten && isLocal && (scope_ != 0 || turn_ == nullptr || found)) {
            return Location{scope_, node.text};
        }
        return found || !isWritten ? found : freeRoot(node.text);
    }
    if (node.is(Kind::Unary) && node.text == u'*' && language_.syntax == Language::Syntax::Braces) {
        const Value pointer = evaluate(node.parts[0]);
        const Node zero{.kind = Kind::Number, .isWhole = true};
        return pointer.isObject() && !heap_[pointer.object].isSequence()
                   ? temporary(objectValue(pointer.object))
                   : indexed(pointer, {&zero, 1}, isWritten);
    }
    switch (node.kind) {
    case Kind::Member: return locateMember(node, isWritten);
    case Kind::Call: return locateCall(node, isWritten);
    case Kind::Index: return indexed(holderOf(node, isWritten), std::span(node.parts).subspan(1), isWritten);
    default: return std::nullopt;
    }
}

/// What a member or an element is taken from.
Value Evaluator::holderOf(const Node& node, bool isWritten) {
    const Node& holder = node.parts[0];
    // MATLAB makes an array or a structure when a part of it is first set.
    if (isWritten && holder.is(Kind::Name) && language_.syntax == Language::Syntax::Matlab &&
        (turn_ == nullptr || calls_ > turnCalls_) && !lookUp(holder.text)) {
        heap_.put({scope_, holder.text},
                  node.is(Kind::Member) ? objectValue(heap_.add({})) : sequence(Object::Kind::Array, {}));
    }
    const std::optional<Location> location =
        isWritten && !holder.is(Kind::Name) ? locate(holder, true) : std::nullopt;
    // A field that is not there yet is one of a base class.
    return location && (heap_.has(*location) || !holder.is(Kind::Member)) ? heap_.at(*location)
                                                                          : evaluate(holder);
}

std::optional<Location> Evaluator::locateMember(const Node& node, bool isWritten) {
    if (const QString path = libraryPath(node); !path.isEmpty()) {
        return isWritten ? std::optional(freeRoot(path)) : std::nullopt;
    }
    const Value owner = dereferenced(holderOf(node, isWritten));
    if ((!owner.isObject() && !owner.is(Value::Kind::Function)) || node.text == u"prototype") {
        return temporary(member(node, owner));
    }
    const Object& object = heap_[owner.object];
    const bool isComponent = object.kind != Object::Kind::Record &&
                             (isOneOf(node.text.toLower(), u"x y z w") || isSwizzle(node.text));
    const bool isNew =
        isWritten && object.path.isEmpty() && !isComponent && !language_.has(Trait::ImplicitThis);
    // An object that first reads a field of its class, and then sets one of its own, hands that on.
    if (isNew && turn_ != nullptr && ownerOfMember(owner, node.text) == object.parent && object.parent >= 0) {
        lateFields_.push_back({owner.object, node.text});
    }
    if (isNew || heap_.has({owner.object, node.text})) {
        return Location{owner.object, node.text};
    }
    const bool isComputed = ownerOfMember(owner, node.text) >= 0 || isSwizzle(node.text) ||
                            (!isWritten && (object.isSequence() || isOneOf(node.text, library_.properties)));
    return isComputed ? temporary(member(node, owner)) : field(owner.object, node.text);
}

/// MATLAB and Fortran index with round brackets, and C++ may assign to what a method returns.
std::optional<Location> Evaluator::locateCall(const Node& node, bool isWritten) {
    const Node& callee = node.parts[0];
    if (!isWritten && (language_.firstIndex() == 0 || !lookUp(pathOf(callee).section(u'.', 0, 0)) ||
                       evaluate(callee).is(Value::Kind::Function))) {
        return std::nullopt;
    }
    if (language_.firstIndex() == 0 && callee.is(Kind::Member)) {
        if (isAxisCall(node)) {
            return locateMember(callee, true);
        }
        const Value result = evaluate(node);
        if (result.isNumber() && !absorbs(result) && statement_ != nullptr && statement_->is(Kind::Assign) &&
            statement_->parts.data() == &node) {
            throw problem(Tr::tr("what this is stored in could not be followed"));
        }
        return temporary(result);
    }
    std::optional<Location> own =
        isWritten && language_.syntax == Language::Syntax::Matlab ? locate(callee, false) : std::nullopt;
    if (own && isDefinedNumber(heap_.at(*own))) {
        // A number is an array of one, which grows when a later element is set.
        if (evaluate(node.parts.back()).known() == 1) {
            return own;
        }
        heap_.put(*own, sequence(Object::Kind::Array, {heap_.at(*own)}));
    }
    return indexed(holderOf(node, isWritten), std::span(node.parts).subspan(1), isWritten);
}

Value Evaluator::valueNamed(const QString& name) const {
    const std::optional<Location> location = lookUp(name);
    return location ? heap_.at(*location) : Value();
}

/// Within a class, its name would find its constructor.
Value Evaluator::typeNamed(const QString& name) const {
    const Value found = valueNamed(name);
    const Value owner = isPlainFunction(found) ? heap_.at({found.object, "class"}) : Value();
    return !owner.overloads.empty() && owner.overloads.back()->text == name ? owner : found;
}

Value Evaluator::dereferenced(const Value& value) const {
    return value.is(Value::Kind::Pointer) ? heap_.at({value.object, value.text}) : value;
}

Object::Kind Evaluator::kindOf(const Value& value) const {
    return value.isObject() ? heap_[value.object].kind : Object::Kind::Block;
}

Value Evaluator::list(const Node& node) {
    Arguments items = argumentsOf(node);
    Values values;
    std::ranges::transform(items, std::back_inserter(values), &Argument::value);
    if (node.text == u';') {
        // Rows stand one above another, but columns one after another.
        const bool areRows = node.key == u"rows" && std::ranges::all_of(node.parts, [](const Node& row) {
                                 return row.is(Kind::List);
                             });
        return areRows ? sequence(Object::Kind::Array, values) : joined(values, Object::Kind::Array);
    }
    const bool isKeyed =
        std::ranges::any_of(items, [](const Argument& item) { return !item.key.isEmpty(); }) ||
        (node.text == u'{' && !language_.has(Trait::TypesFirst));
    Value result = isKeyed ? objectValue(heap_.add({})) : sequence(Object::Kind::List, values);
    for (std::size_t i = 0; isKeyed && i < items.size(); ++i) {
        const QString key =
            items[i].key.isEmpty() && i < node.parts.size() ? node.parts[i].text : items[i].key;
        heap_.put({result.object, key}, kept(opened(items[i].value, key), Value::Storage::Any, key));
    }
    if (node.text == u'{' && language_.has(Trait::TypesFirst)) {
        const Value type = lookUp(node.type) ? heap_.at(*lookUp(node.type)) : Value();
        if (type.is(Value::Kind::Function) && !isKeyed) {
            return construct(type, items);
        }
        heap_.edit(result.object).path = "{";
        return node.type.isEmpty() ? result : shapedLike(blank(node.type, {}, node.type), result);
    }
    return result;
}

Term Evaluator::scalar(const Value& value) {
    return value.isNumber() ? value.term : unknown(Tr::tr("this could not be followed as a number")).term;
}

Value Evaluator::unknown(const QString& reason, TermList operands) {
    // What follows from one unknown is blamed on the first.
    const auto earlier = std::ranges::find_if(operands, &TermNode::isUnknown);
    return numberValue(earlier != operands.end() && (*earlier)->is(Op::Unknown) && (*earlier)->detail == 0
                           ? *earlier
                           : terms_.make({Op::Unknown, reason, std::move(operands), 0, place_}));
}

} // namespace driftlab::code
