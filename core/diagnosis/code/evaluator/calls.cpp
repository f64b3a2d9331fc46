#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/syntax/usual_names.h"

namespace driftlab::code {
namespace {

constexpr int deepestCall = 48;

/// Whether a field holds a function that other code gave it.
bool holdsSuppliedFunction(const Value& field, const Language& language) {
    return field.isNumber() && field.term->is(Op::Constant) && !field.term->value &&
           language.firstIndex() == 0;
}

} // namespace

Evaluator::Arguments Evaluator::argumentsOf(const Node& node) {
    const QChar spread = language_.syntax == Language::Syntax::Indents || isInLibrary_ ? u'*' : u'.';
    Arguments all;
    for (const Node& part : std::span(node.parts).subspan(node.is(Kind::Call) ? 1 : 0)) {
        if (!part.is(Kind::Unary) || part.text[0] != spread) {
            all.push_back(argumentOf(part, node.is(Kind::Call) && !isInLibrary_));
            continue;
        }
        const Value whole = asSequence(evaluate(part.parts[0]), 1);
        const QStringList keys =
            kindOf(whole) == Object::Kind::Record ? heap_[whole.object].keys : QStringList();
        qsizetype index = 0;
        for (const Value& item : itemsOf(whole)) {
            all.push_back({item, keys.value(index++)});
        }
    }
    return all;
}

/// With its location, if the language lets a parameter refer to it.
Evaluator::Argument Evaluator::argumentOf(const Node& node, bool isOfCall) {
    // C#'s `ref x` is read as `&x`, and finds a parameter that is a reference.
    const bool isReference =
        node.is(Kind::Unary) && node.text == u'&' && !language_.has(Trait::CopiesObjects);
    const bool mayRefer = isOfCall && (language_.has(Trait::CopiesObjects) || isReference);
    std::optional<Location> location =
        mayRefer ? locate(isReference ? node.parts[0] : node, false) : std::nullopt;
    const Value value =
        location && !isReference && !node.is(Kind::Name) ? heap_.at(*location) : evaluate(node);
    if (!location && mayRefer && node.is(Kind::Name)) {
        location = lookUp(node.text);
    }
    const bool isMark = isOneOf(node.key, u"captures rows") || node.is(Kind::Assign) || node.is(Kind::Cast);
    return {value, isMark ? QString() : node.key, location};
}

/// In Python it only names the base class. Elsewhere it calls the base's constructor, as `this` calls another
/// of the class's own.
Value Evaluator::callSuper(const Node& node) {
    const Value own = valueNamed("this");
    const bool isOwn = node.parts[0].text == u"this" && own.isObject() && heap_[own.object].parent >= 0;
    Value base = isOwn ? heap_.at({heap_[own.object].parent, "class"}) : valueNamed("super");
    if (base.is(Value::Kind::Function) && valueNamed("this").isObject() &&
        language_.syntax == Language::Syntax::Braces) {
        initialise(base, valueNamed("this"), argumentsOf(node));
    }
    return base;
}

Value Evaluator::calledValue(const Node& callee) {
    const Value type = callee.is(Kind::Name) ? typeNamed(callee.text) : Value();
    Value function = type.is(Value::Kind::Function) && !isPlainFunction(type) ? type : evaluate(callee);
    // In Java a field may have the name of a method.
    for (const auto& [node, method] : definitions_) {
        if (language_.id == u"java" && callee.is(Kind::Name) && !function.is(Value::Kind::Function) &&
            node->text == callee.text) {
            function = method;
            function.self = valueNamed("this").object;
        }
    }
    // Fortran declares a function's type as it does a number's.
    if (language_.syntax == Language::Syntax::Fortran && function.isNumber() &&
        heap_.at({0, callee.text}).is(Value::Kind::Function)) {
        function = heap_.at({0, callee.text});
    }
    return function;
}

Value Evaluator::callUndefined(const Node& node, const Node& callee) {
    const Arguments arguments = argumentsOf(node);
    // A base class that is not given has the fields that its accessors name.
    const bool isInherited = isOneOf(language_.id, u"java c++") && !isInLibrary_ &&
                             !library_.engine.contains(engineName(callee.text, false));
    const std::optional<Value> accessed = isInherited ? callAccessor(callee, arguments) : std::nullopt;
    return accessed ? *accessed : callLibrary(callee.text, arguments, false);
}

Value Evaluator::call(const Node& node) {
    const bool isDereferenced = node.parts[0].is(Kind::Unary) && node.parts[0].text == u'*';
    const Node& callee = isDereferenced ? node.parts[0].parts[0] : node.parts[0];
    if (const QString path = libraryPath(callee); !path.isEmpty()) {
        return callLibrary(path, argumentsOf(node), false);
    }
    if (isAxisCall(node)) {
        const Value axis = evaluate(callee);
        return axis.is(Value::Kind::Function) ? callValue(axis, {}) : axis;
    }
    if (callee.is(Kind::Member)) {
        return callMethod(node, callee);
    }
    if (callee.is(Kind::Name) && isOneOf(callee.text, u"super this")) {
        return callSuper(node);
    }

    // The user's names do not hide the functions that the library's own formulas call.
    const std::optional<Location> named = callee.is(Kind::Name) ? lookUp(callee.text) : std::nullopt;
    const bool isArray = language_.firstIndex() == 1 && shapes_.compound.contains(callee.text);
    if (callee.is(Kind::Name) && !isArray && (!named || (isInLibrary_ && named->object < libraryFrame_))) {
        return callUndefined(node, callee);
    }
    Value function = calledValue(callee);
    // JavaScript makes an object from any function, with the methods of its prototype.
    if (node.text == u"new" && isPlainFunction(function) && !language_.has(Trait::TypesFirst)) {
        function.self = heap_.add({.parent = prototypeOf(function)});
        const Value result = callValue(function, argumentsOf(node));
        return result.isObject() ? result : objectValue(function.self);
    }
    if (isPlainFunction(function) && language_.syntax == Language::Syntax::Fortran && turn_ != nullptr) {
        return callValue(function, withResults(node, *function.overloads.back()));
    }
    return function.is(Value::Kind::Function) ? callValue(function, argumentsOf(node))
                                              : callOther(node, function, named && named->object > 0);
}

/// A part of an array that a subroutine sets is written by the call, which shows the next moment in time.
Evaluator::Arguments Evaluator::withResults(const Node& call, const Node& subroutine) {
    const std::vector<Node>& parameters = subroutine.parts[0].parts;
    Arguments arguments = argumentsOf(call);
    for (std::size_t i = 0; i < parameters.size() && i + 1 < call.parts.size() && i < arguments.size(); ++i) {
        bool isSet = false;
        visit(subroutine.parts[1], [&](const Node& node) {
            const Node* target = node.is(Kind::Assign) ? node.parts.data() : nullptr;
            isSet =
                isSet || (target != nullptr &&
                          (target->is(Kind::Call) ? target->parts[0] : *target).text == parameters[i].text);
        });
        if (const Node& given = call.parts[i + 1];
            isSet && given.is(Kind::Call) && valueNamed(given.parts[0].text).isObject()) {
            arguments[i].location = locate(given, true);
            arguments[i].value = heap_.at(arguments[i].location.value());
        }
    }
    return arguments;
}

int Evaluator::prototypeOf(const Value& function) {
    Q_ASSERT(isPlainFunction(function));
    const Location own{0, QStringLiteral("prototype %1").arg(function.overloads.back()->place.offset)};
    if (!heap_.has(own)) {
        heap_.put(own, objectValue(heap_.add({})));
    }
    return heap_.at(own).object;
}

/// Of something that is no function of the text: an array in brackets, or a function that is not given.
Value Evaluator::callOther(const Node& node, const Value& callee, bool isLocal) {
    const std::span<const Node> given = std::span(node.parts).subspan(1);
    const bool isOpen = callee.isNumber() && callee.term->isLeaf() && !callee.term->value;
    // What a function that is not known returned, such as MATLAB's `inline`, may be a function too.
    const bool isFree = isOpen && (callee.term->operands.empty() || soundsLikeForce(callee.term->name));
    const QString name = isFree
                             ? callee.term->name
                             : pathOf(node.parts[0].is(Kind::Unary) ? node.parts[0].parts[0] : node.parts[0]);
    const bool mayIndex = language_.firstIndex() == 1;
    const bool looksIndexed = given.size() < 2 || std::ranges::any_of(
                                                      given,
                                                      [](const Node& each) {
                                                          return each.is(Kind::Range) ||
                                                                 each.is(Kind::Number) ||
                                                                 isOneOf(each.text, u"i j k n");
                                                      });
    // A function that the caller has to supply is the force, whatever it is called.
    const bool takesArray = mayIndex && isFree && given.size() == 1 && !given[0].is(Kind::Range) &&
                            kindOf(evaluate(given[0])) == Object::Kind::Array;
    // One that is given two arrays fills the second.
    const auto isArray = [&](const Node& each) {
        return each.is(Kind::Name) && kindOf(valueNamed(each.text)) >= Object::Kind::Array;
    };
    const bool isSupplied =
        mayIndex ? !looksIndexed || takesArray || staged_.contains(name) || node.text == u"feval"
                 : isLocal || node.parts[0].is(Kind::Index);
    if (isFree && isSupplied && !isInLibrary_ &&
        (statement_ != &node || soundsLikeForce(name) || std::ranges::count_if(given, isArray) > 1)) {
        return callForce(name, argumentsOf(node));
    }
    if (callee.isObject() ||
        (callee.isNumber() && mayIndex && !(isFree && soundsLikeForce(name) && name != u'a'))) {
        return heap_.at(indexed(callee, given, false));
    }
    return callLibrary(name, argumentsOf(node), false);
}

Value Evaluator::callOwnMethod(const Value& owner, Value method, const Node& node, const Node& callee) {
    if (const Node& holder = callee.parts[0];
        owner.is(Value::Kind::Function) && (holder.is(Kind::Call) || holder.text == u"super")) {
        method.self = valueNamed("this").object;
    }
    const Arguments arguments = argumentsOf(node);
    const bool isOfVector = owner.isObject() && heap_.has({owner.object, "x"}) &&
                            heap_.numbersIn(owner).size() <= 3 && library_.isOfVector(callee.text);
    const Scoped inMethod(isInVectorMethod_, isInVectorMethod_ || isOfVector);
    return callValue(method, arguments);
}

Value Evaluator::callMethod(const Node& node, const Node& callee) {
    Value owner = dereferenced(evaluate(callee.parts[0]));
    // A method of C++ whose class is not given stands among the functions.
    if (callee.parts[0].text == u"this" && ownerOfMember(owner, callee.text) < 0 &&
        isPlainFunction(valueNamed(callee.text)) && language_.id == u"c++") {
        return callValue(valueNamed(callee.text), argumentsOf(node));
    }
    if (ownerOfMember(owner, callee.text) >= 0) {
        const Value method = member(callee, owner);
        if (method.is(Value::Kind::Function)) {
            return callOwnMethod(owner, method, node, callee);
        }
        // A function that the object was given is no method, and does not see the object.
        if (holdsSuppliedFunction(method, language_)) {
            return callLibrary(callee.text, argumentsOf(node), false);
        }
        if ((method.isObject() && !library_.engine.contains(engineName(callee.text, true))) ||
            language_.firstIndex() == 1) {
            return heap_.at(indexed(method, std::span(node.parts).subspan(1), false));
        }
    }
    if (owner.isNumber() && owner.term->is(Op::Input)) {
        // Godot's way to ask whether there is none.
        return callee.text.endsWith("_approx") ? numberValue(terms_.call("!", {owner.term})) : owner;
    }
    Arguments arguments = argumentsOf(node);
    const bool isFree = owner.isObject()
                            ? !heap_[owner.object].path.isEmpty() && !isBraced(owner)
                            : owner.isNumber() && owner.term->is(Op::Constant) && !owner.term->value;
    const QString path = pathOf(callee.parts[0]) + u'.' + callee.text;
    // p5.js in its instance mode has its functions on an object.
    if (isFree && isOneOf(u"p5", program_.type) && isOneOf(callee.parts[0].text, u"p p5 s sketch") &&
        callee.parts[0].is(Kind::Name) &&
        (isScalarFunction(callee.text, arguments.size()) ||
         isOneOf(callee.text, u"createVector constrain map dist radians sq min max"))) {
        return callLibrary(callee.text, arguments, false);
    }
    if (isFree && path.contains(library_.rightHandSide) && !arguments.empty()) {
        return callForce(path, arguments);
    }
    if (const std::optional<Value> result =
            isFree || (kindOf(owner) == Object::Kind::Vector &&
                       isOneOf(Library::wordOf(callee.text).mid(1), u"etx ety etz"))
                ? callAccessor(callee, arguments)
                : std::nullopt) {
        return *result;
    }
    arguments.insert(arguments.begin(), {owner});
    const Scoped isDropped(isResultDropped_, statement_ == &node);
    return callLibrary(path, arguments, true);
}

/// Of an object whose class is not given, `getMass()` reads the field `mass` and `setMass(m)` sets it.
std::optional<Value> Evaluator::callAccessor(const Node& callee, const Arguments& arguments) {
    static const QRegularExpression accessor("^(?:([gG])|[sS])et(?:_([a-z])|([A-Z]))(.*)");
    const QRegularExpressionMatch match = accessor.match(callee.text);
    const bool isGetter = match.hasCaptured(1);
    const QString path = callee.parts.empty() ? callee.text : pathOf(callee.parts[0]) + u'.' + callee.text;
    if (!match.hasMatch() || library_.methods.contains(Library::wordOf(path)) ||
        isGetter != arguments.empty() || arguments.size() > 3 || path.contains(library_.input) ||
        path.contains(library_.clock) ||
        (!isGetter && (path.contains(library_.readsOnly) || !isStatement()))) {
        return std::nullopt;
    }
    Node field = callee;
    field.text = match.captured(2) + match.captured(3).toLower() + match.captured(4);
    if (isGetter) {
        return evaluate(field);
    }
    bind(field, arguments.size() == 1 ? heap_.copyOf(arguments[0].value) : vectorOf(numbersIn(arguments)));
    return Value();
}

Value Evaluator::callValue(const Value& function, const Arguments& arguments) {
    if (function.overloads.back()->is(Kind::Class)) {
        return construct(function, arguments);
    }
    const Node* chosen = overloadFor(function.overloads, arguments, true);
    chosen = chosen != nullptr ? chosen : overloadFor(function.overloads, arguments, false);
    if (chosen == nullptr) {
        chosen = std::ranges::max(function.overloads, {}, [](const Node* each) {
            return each->is(Kind::Function) ? each->parts[0].parts.size() + 1 : 0;
        });
    }
    const Scoped inLibrary(isInLibrary_, false);
    const Scoped assignsLocally(assignsLocally_, language_.has(Trait::AssignsLocally));
    return invoke(*chosen, function.object, function.self, arguments);
}

/// One that takes so many arguments. If `isStrict`, it also wants numbers where they are numbers.
const Node* Evaluator::overloadFor(const QList<const Node*>& overloads, const Arguments& arguments,
                                   bool isStrict) const {
    for (const Node* function : overloads) {
        if (!function->is(Kind::Function)) {
            continue;
        }
        const std::vector<Node>& parameters = function->parts[0].parts;
        const bool takesRest = std::ranges::count(parameters, "rest", &Node::key) > 0;
        const auto needed = std::ranges::count_if(parameters, [](const Node& each) {
            return each.parts[0].is(Kind::Empty) && each.key != u"rest";
        });
        bool fits = std::ssize(arguments) >= needed && (takesRest || arguments.size() <= parameters.size());
        for (std::size_t i = 0; fits && i < arguments.size(); ++i) {
            const Value& value = arguments[i].value;
            if (!arguments[i].key.isEmpty()) {
                fits = std::ranges::count(parameters, arguments[i].key, &Node::text) > 0;
            } else if (isStrict && i < parameters.size() && !parameters[i].type.isEmpty()) {
                const QString& type = parameters[i].type;
                const bool wantsNumber = (isWholeType(type) || isRealType(type) || type == u'T') &&
                                         parameters[i].parts.size() == 1;
                const Value own = value.isObject() && heap_[value.object].parent >= 0
                                      ? heap_.at({heap_[value.object].parent, "class"})
                                      : Value();
                const bool isOtherClass = !own.overloads.empty() && lookUp(type) &&
                                          !aliases_.contains(type) &&
                                          std::ranges::count(own.overloads, type, &Node::text) == 0;
                fits = wantsNumber == value.isNumber() && !isOtherClass;
            }
        }
        if (fits) {
            return function;
        }
    }
    return nullptr;
}

Value Evaluator::invoke(const Node& function, int scope, int self, Arguments arguments) {
    if (calls_ >= deepestCall ||
        (isInBranch_ && !isInLibrary_ && std::ranges::count(running_, &function) > 0)) {
        throw problem(Tr::tr("this function calls itself too deeply to be followed"));
    }
    const Scoped depth(calls_, calls_ + 1);
    const Scoped running(running_, running_);
    running_.push_back(&function);
    const bool isMethod = heap_[scope].kind == Object::Kind::Class && function.key != u"static";
    const bool seesFields = language_.has(Trait::ImplicitThis);
    const int outer = heap_[scope].kind == Object::Kind::Class && !seesFields ? heap_[scope].parent : scope;
    const Scoped frame(scope_, heap_.add({.kind = Object::Kind::Frame,
                                          .parent = self >= 0 && seesFields && isMethod ? self : outer}));
    if (self >= 0) {
        Value own = objectValue(self);
        own.storage = Value::Storage::Pointer;
        heap_.put({scope_, "this"}, own);
        heap_.put({scope_, "self"}, own);
        heap_.put({scope_, "super"}, heap_.at({scope, "super"}));
        if (isMethod && language_.has(Trait::AssignsLocally)) {
            arguments.insert(arguments.begin(), {own});
        }
    }
    const Scoped assignsLocally(assignsLocally_, assignsLocally_ || function.key == u"external");
    if (!isInLibrary_) {
        visit_.called.insert(&function);
        pass_.parts.insert(&function);
    }
    if (usesArguments_ && !isInLibrary_) {
        Values all;
        std::ranges::transform(arguments, std::back_inserter(all), &Argument::value);
        heap_.put({scope_, "arguments"}, sequence(Object::Kind::List, all));
    }
    bindParameters(function, arguments);
    if (&function == target_.step && turn_ == nullptr) {
        const std::vector<Node>& parameters = function.parts[0].parts;
        frameTime_ =
            parameters.empty() ? std::nullopt : std::optional(heap_.at({scope_, parameters[0].text}));
        takeTurn([&] { return runBody(function); }, &function);
    }
    return runBody(function);
}

/// A parameter that gets no argument takes its default, or else is a free name. So is a step that only other
/// code would give.
void Evaluator::bindParameters(const Node& function, const Arguments& arguments) {
    const auto positional = std::ranges::find_if_not(arguments, &QString::isEmpty, &Argument::key);
    auto next = arguments.begin();
    for (const Node& parameter : function.parts[0].parts) {
        if (parameter.key == u"rest") {
            Values rest;
            std::ranges::transform(std::exchange(next, positional), positional, std::back_inserter(rest),
                                   &Argument::value);
            heap_.put({scope_, parameter.text}, sequence(Object::Kind::List, rest));
        } else if (next != positional) {
            bindParameter(parameter, *next++);
        } else if (const auto keyed = std::ranges::find(arguments, parameter.text, &Argument::key);
                   keyed != arguments.end()) {
            bindParameter(parameter, *keyed);
        } else if (!parameter.is(Kind::Declare)) {
            // The fields that are picked out of an argument keep their names.
            for (const Node& field :
                 parameter.text == u'{' ? std::span(parameter.parts) : std::span<const Node>()) {
                heap_.put({scope_, field.text}, freeValue(field.text));
            }
            if (parameter.text != u'{') {
                bind(parameter, freeValue(QStringLiteral("?%1").arg(parameter.place.offset)));
            }
        } else if (!parameter.parts[0].is(Kind::Empty) &&
                   !(calls_ == 1 && statement_ == nullptr && &function == target_.step &&
                     usualRoleOf(parameter.text).role.kind == NameRole::Kind::Step)) {
            bindParameter(parameter, {evaluate(parameter.parts[0])});
        } else {
            declareFreeParameter(parameter);
        }
    }
}

void Evaluator::bindParameter(const Node& parameter, const Argument& argument) {
    if (isInLibrary_) {
        heap_.put({scope_, parameter.text}, argument.value);
    } else if (parameter.is(Kind::Declare)) {
        declare(parameter, argument);
    } else {
        bind(parameter, argument.value);
    }
}

void Evaluator::declareFreeParameter(Node parameter) {
    parameter.parts[0] = {};
    if (parameter.passing != Node::Passing::Reference) {
        declare(parameter);
        return;
    }
    // What a reference leads to outlasts the call.
    parameter.passing = Node::Passing::Value;
    const Scoped scope(scope_, heap_.add({.kind = Object::Kind::Block, .parent = scope_}));
    declare(parameter);
    heap_.put({scope.before(), parameter.text}, aliasOf({scope_, parameter.text}));
}

Value Evaluator::runBody(const Node& function) {
    const Scoped path(path_, terms_.number(1));
    const std::size_t firstExit = exits_.size();
    Value result = execute(function.parts[1]) == Flow::Return ? returned_ : Value();
    mergeExits(firstExit, Flow::Return, &result);
    exits_.resize(firstExit, {});
    if (const std::vector<Node>& names = function.parts[2].parts; !names.empty()) {
        Values results;
        for (const Node& each : names) {
            const Value value = heap_.at({scope_, each.text});
            const bool isUnset =
                value.is(Value::Kind::None) || (value.isNumber() && value.term == terms_.constant(each.text));
            const Scoped place(place_, Place{function.place.offset, 8, function.place.line});
            results.push_back(
                isUnset
                    ? unknown(
                          Tr::tr("this function never gives its result %1 a value").arg(quoted(each.text)))
                    : value);
        }
        const bool isUnpacked = statement_ != nullptr && statement_->is(Kind::Assign) &&
                                statement_->parts[0].is(Kind::List) && statement_->parts[0].parts.size() > 1;
        return results.size() > 1 && (isUnpacked || &function == target_.step)
                   ? sequence(Object::Kind::List, results)
                   : results[0];
    }
    // What a function has read in is a new constant at each call, and takes the name of the variable that
    // gets it.
    if (turn_ == nullptr && result.isNumber() && result.term->is(Op::Constant) &&
        !result.term->operands.empty() && result.term->operands[0]->is(Op::Unknown)) {
        result.term = terms_.constant(QStringLiteral("?%1").arg(place_.offset), result.term->operands[0],
                                      TermNode::Unnamed);
    }
    if (result.isObject() && heap_[result.object].path == u'{' && !function.type.isEmpty()) {
        return shapedLike(blank(function.type, {}, function.type), result);
    }
    return result.isNumber() && (isWholeType(function.type) || isRealType(function.type))
               ? kept(result, isWholeType(function.type) ? Value::Storage::Whole : Value::Storage::Real, {})
               : result;
}

/// With the fields that its class declares, before any constructor.
Value Evaluator::instanceOf(const Value& type) {
    const Node& definition = *type.overloads.back();
    const Value instance =
        objectValue(heap_.add({.parent = type.object, .isValue = definition.key == u"struct"}));
    const Scoped scope(scope_, instance.object);
    const Scoped depth(calls_, calls_ + 4);
    const std::function<void(const Node&)> declareFields = [&](const Node& node) {
        if (node.is(Kind::Declare) && node.key != u"static") {
            execute(node);
        } else if (node.is(Kind::Block) || node.is(Kind::Class)) {
            for (const Node& part : node.parts) {
                if (!part.is(Kind::Class)) {
                    declareFields(part);
                }
            }
        }
    };
    for (const Node* each : type.overloads) {
        if (calls_ < deepestCall) {
            declareFields(*each);
        }
    }
    return instance;
}

/// Whether the class has a constructor, which is then run.
bool Evaluator::initialise(const Value& type, const Value& instance, const Arguments& arguments) {
    for (const QString& key : {QStringLiteral("__init__"), QStringLiteral("constructor"),
                               QStringLiteral("_init"), type.overloads.back()->text}) {
        Value constructor = heap_.at({type.object, key});
        // In Java, a method with a result's type may have its class's name, and is no constructor.
        if (isPlainFunction(constructor) && constructor.overloads.back()->type != u"void") {
            constructor.self = instance.object;
            callValue(constructor, arguments);
            return true;
        }
    }
    return false;
}

Value Evaluator::construct(const Value& type, const Arguments& arguments) {
    const Value instance = instanceOf(type);
    if (initialise(type, instance, arguments)) {
        return instance;
    }
    // Without a constructor, the arguments are its fields.
    const bool isKeyed = !arguments.empty() && !arguments.back().key.isEmpty();
    const QStringList keys = heap_[instance.object].keys;
    const Value given = isKeyed ? objectValue(heap_.add({})) : sequence(Object::Kind::List, {});
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (isKeyed) {
            heap_.put({given.object,
                       arguments[i].key.isEmpty() ? keys.value(static_cast<qsizetype>(i)) : arguments[i].key},
                      arguments[i].value);
        } else {
            heap_.put({given.object, QString::number(i)}, arguments[i].value);
            heap_.put({given.object, lengthKey}, whole(static_cast<double>(i + 1)));
        }
    }
    return arguments.empty() && !language_.has(Trait::CopiesObjects) ? instance : shapedLike(instance, given);
}

} // namespace driftlab::code
