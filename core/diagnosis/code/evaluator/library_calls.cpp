// Calls of functions that the text does not define.

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/syntax/usual_names.h"

namespace driftlab::code {
namespace {

/// Greenfoot's places are whole cells.
Value withWholeCells(Value result, const QString& word, const Node& program) {
    result.isWhole = result.isWhole || (isOneOf(word, u"getx gety") && isOneOf(u"greenfoot", program.type));
    return result;
}

} // namespace

/// A setting is looked up by its name, which picks no element, and pygame's `rotate` and `scale` are for
/// pictures.
bool Evaluator::onlySoundsKnown(const QString& path, const Arguments& arguments) {
    return path.startsWith("pygame.transform.") ||
           (isOneOf(Library::wordOf(path), u"get getsetting") && !arguments.empty() &&
            arguments.back().value.is(Value::Kind::Text) && !arguments[0].value.isObject());
}

void Evaluator::noteDrawing(const QString& path, const Arguments& arguments) {
    if (turn_ != nullptr && path.contains(library_.drawsAt)) {
        std::ranges::for_each(numbersIn(arguments), [&](Term term) { pass_.drawn << term; });
    }
}

/// A method's object is the first argument.
Value Evaluator::callLibrary(const QString& path, const Arguments& arguments, bool isMethod) {
    if (path.contains(library_.input)) {
        return numberValue(terms_.make({.op = Op::Input, .name = path}));
    }
    noteDrawing(path, arguments);
    // The static methods of the vectors of LWJGL and p5.js may be given a place for their result.
    if (!isMethod && arguments.size() == 3 && isOneOf(Library::wordOf(path), u"add sub mult div") &&
        path.contains(u'.') && arguments[2].value.isObject()) {
        const Value result = callLibrary(Library::wordOf(path), {arguments[0], arguments[1]}, false);
        return callLibrary("target.set", {arguments[2], {result}}, true);
    }
    // A canvas has a `fill` and a `scale` too.
    const bool isChance = path.contains(library_.chance) && !isInLibrary_ &&
                          (turn_ != nullptr || isMethod || path.contains("Random."));
    if (onlySoundsKnown(path, arguments)) {
        return callUnknown(path, arguments, isMethod);
    }
    const bool isOutput = isMethod && path.contains(library_.readsOnly) &&
                          !library_.engine.contains(engineName(path, true)) &&
                          kindOf(arguments[0].value) < Object::Kind::Vector;
    try {
        for (const auto source : {&Evaluator::primitive, &Evaluator::callEntry}) {
            if (const std::optional<Value> result =
                    isOutput || isChance ? std::nullopt : (this->*source)(path, arguments, isMethod)) {
                return *result;
            }
        }
    } catch (const Problem&) {
        if (isInLibrary_) {
            throw;
        }
    }
    if (path.contains(library_.clock)) {
        return numberValue(
            terms_.constant(path.mid(path.startsWith(u'.') ? 1 : 0) + (turn_ != nullptr ? "" : "_before")));
    }
    if (turn_ != nullptr && path.contains(library_.chance)) {
        return numberValue(terms_.constant(
            QStringLiteral("random%1")
                .arg(pass_.chances.try_emplace(place_.offset, pass_.chances.size() + 1).first->second)));
    }
    if ((soundsLikeForce(path) || shapes_.forces.contains(path)) && !path.contains(library_.readsOnly) &&
        !Library::wordOf(path).startsWith("addforce")) {
        return callForce(path, arguments);
    }
    return callUnknown(path, arguments, isMethod);
}

/// Whether a vector's method changes the vector. One whose result is dropped must be meant to.
bool Evaluator::methodChanges(const QString& word, const Value& object, bool isDropped) const {
    const bool soundsPure = isOneOf(word, u"plus minus times scalarmultiply");
    return (language_.has(Trait::MethodsChange) && !hasPureMethods_ && (isDropped || !soundsPure)) ||
           (isDropped &&
            (language_.syntax == Language::Syntax::Braces || kindOf(object) == Object::Kind::Vector) &&
            language_.id != u"gdscript");
}

/// The library's name for a call.
QString Evaluator::entryWord(const QString& path, const Arguments& arguments, bool isMethod) const {
    const QString word = Library::wordOf(path);
    // pygame's vectors are set by `update`.
    if (word == u"update" && isMethod && arguments.size() == 3 &&
        kindOf(arguments[0].value) == Object::Kind::Vector) {
        return "set";
    }
    // Only Fortran's is the length itself.
    if (word == u"norm2" && language_.syntax != Language::Syntax::Fortran) {
        return "magsq";
    }
    return word == u"norm" && isOneOf(u"vpython", program_.type) && !path.contains("linalg") ? "hat" : word;
}

/// A call's key among the engines' functions, with that of a library before it if the text uses one that has
/// it.
QString Evaluator::engineName(const QString& path, bool isMethod) const {
    QString name = (isMethod ? "." : "") + path.section(u'.', -1);
    for (const QString& id : program_.type.split(u' ')) {
        if (!isInLibrary_ && library_.engine.contains(id + u':' + name)) {
            return id + u':' + name;
        }
    }
    return name;
}

Value Evaluator::invokeEntry(const Node& entry, const Arguments& arguments, bool isEngine) {
    const Scoped inLibrary(isInLibrary_, true);
    const Scoped assignsLocally(assignsLocally_, false);
    const Scoped frame(libraryFrame_, heap_.size());
    const int scope = isEngine ? scope_ : heap_.add({.kind = Object::Kind::Frame});
    return invoke(entry, scope, -1, arguments);
}

std::optional<Value> Evaluator::callEntry(const QString& path, const Arguments& arguments, bool isMethod) {
    const QString word = entryWord(path, arguments, isMethod);
    const QString exact = engineName(path, isMethod);
    const bool isDropped = std::exchange(isResultDropped_, false);
    for (const auto* table : {&library_.engine, &library_.changes, &library_.methods, &library_.functions}) {
        const bool isEngine = table == &library_.engine;
        const Node* entry = overloadFor(table->value(isEngine ? exact : word), arguments, false);
        const bool isOnVector = table == &library_.changes || table == &library_.methods;
        if (entry == nullptr || (table == &library_.changes && !isMethod && !word.startsWith("mem"))) {
            continue;
        }
        // A function that is called for no result is another one, unless that is a slip.
        if (table == &library_.functions && !isInLibrary_ && isStatement()) {
            if (!word.contains("clamp") && !isOneOf(word, u"constrain normalized limitlength")) {
                return std::nullopt;
            }
            pass_.droppedResults.insert(place_.line);
        }
        if (isOnVector && word != u"lerp" && !word.startsWith("mem")) {
            asVector(arguments[0].value);
        }
        const Value& object = arguments.empty() ? Value() : arguments[0].value;
        const Value result = withWholeCells(invokeEntry(*entry, arguments, isEngine), word, program_);
        const bool changes =
            table == &library_.changes || (isOnVector && isMethod && methodChanges(word, object, isDropped));
        if (!changes || !object.isObject()) {
            return result;
        }
        const TermList before = heap_.numbersIn(object);
        ++statements_;
        storeInto(object.object, result);
        record(path.section(u'.', -2, -2), before, object);
        return object;
    }
    return std::nullopt;
}

/// One that is not given stands for the scene's force. With its result dropped, it sets what is named as a
/// force.
Value Evaluator::callForce(const QString& path, const Arguments& arguments) {
    // The scene's force takes each component once, and would hide such a slip.
    QSet<Term> seen;
    for (const Argument& each : arguments) {
        if (const Term term = each.value.term;
            each.value.isNumber() && term->is(Op::Variable) && turn_ != nullptr) {
            if (seen.contains(term)) {
                return unknown(
                    Tr::tr("the force is given %1 twice here, and whether it should be is not known")
                        .arg(quoted(term->name)),
                    numbersIn(arguments));
            }
            seen << term;
        }
    }
    if (isStatement()) {
        return setForces(path, arguments) ? Value() : callUnknown(path, arguments, false);
    }
    const auto shaped = std::ranges::find_if(
        arguments, [&](const Argument& each) { return kindOf(each.value) >= Object::Kind::Vector; });
    return forceLike(shaped == arguments.end() ? Value() : shaped->value, path, numbersIn(arguments));
}

/// A number, or a component for each of an object's.
Value Evaluator::forceLike(const Value& shape, const QString& path, const TermList& given) {
    int component = shape.isObject() ? 0 : -1;
    return eachOf({shape}, [&](const Values&) {
        return numberValue(terms_.make({Op::Force, path.section(u'.', -1), given, component++}));
    });
}

/// Whether it found something to set: what is named as an acceleration or a force, or else its result.
bool Evaluator::setForces(const QString& path, const Arguments& arguments) {
    TermList positions;
    std::vector<Location> targets;
    const auto sort = [&](const Location& location, const QStringList& keys) {
        const NameRole::Kind kind = usualRoleOf(keys.join(u'.')).role.kind;
        if (kind == NameRole::Kind::Acceleration || kind == NameRole::Kind::Force) {
            targets.push_back(location);
        } else if (kind == NameRole::Kind::Position ||
                   (keys.size() == 1 && !arguments.empty() && kind != NameRole::Kind::Velocity &&
                    heap_.at(location).term->varies)) {
            positions.push_back(heap_.at(location).term);
        }
    };
    std::vector<Location> reached = arguments.empty() ? variablesInSight(false) : std::vector<Location>();
    for (const Argument& argument : arguments) {
        reached.push_back(argument.location ? *argument.location : temporary(argument.value));
    }
    for (const Location& location : reached) {
        if (const Value value = heap_.at(location); value.isNumber()) {
            sort(location, {location.key});
        } else if (value.isObject()) {
            heap_.visitNumbers(value.object, [&](const Location& each, const QStringList& keys) {
                sort(each, QStringList(location.key) + keys);
            });
        }
    }
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const int component = targets.size() == 1 ? -1 : static_cast<int>(i);
        store(targets[i], numberValue(terms_.make({Op::Force, path.section(u'.', -1), positions, component})),
              targets[i].key);
    }
    return !targets.empty() || setRates(path, arguments);
}

/// Whether it has an argument for its result, which is then set: the last array or, in Fortran, the last
/// number.
bool Evaluator::setRates(const QString& path, Arguments arguments) {
    auto last = std::find_if(arguments.rbegin(), arguments.rend(),
                             [&](const Argument& each) { return kindOf(each.value) >= Object::Kind::Array; });
    if (last == arguments.rend() && language_.syntax == Language::Syntax::Fortran) {
        last = arguments.rbegin();
    }
    if (arguments.rend() - last < 2 || !(last->value.isObject() || last->location)) {
        return false;
    }
    const Argument rates = *last;
    arguments.erase(last.base() - 1);
    const Value force = forceLike(rates.value, path, numbersIn(arguments));
    if (rates.value.isObject()) {
        storeInto(rates.value.object, force);
    } else {
        store(*rates.location, force, rates.location->key);
    }
    return true;
}

/// With `areShared`, only the globals and the fields of `this`.
std::vector<Location> Evaluator::variablesInSight(bool areShared) const {
    std::vector<Location> all;
    for (int scope = scope_; scope >= 0; scope = heap_[scope].parent) {
        if (!areShared || scope == 0 || !heap_[scope].isScope()) {
            std::ranges::transform(heap_[scope].fields.keys(), std::back_inserter(all),
                                   [&](const QString& key) { return Location{scope, key}; });
        }
    }
    return all;
}

TermList Evaluator::numbersIn(const Arguments& arguments) const {
    TermList all;
    for (const Argument& argument : arguments) {
        std::ranges::copy(heap_.numbersIn(argument.value), std::back_inserter(all));
    }
    return all;
}

bool Evaluator::isStatement() const {
    return statement_ != nullptr && statement_->is(Kind::Call) && statement_->place == place_;
}

Value Evaluator::callUnknown(const QString& path, const Arguments& arguments, bool isMethod) {
    const QString reason =
        path.isEmpty()
            ? Tr::tr("the function that is called here is not known")
            : Tr::tr("the function %1 is not known").arg(quoted(path.mid(path.startsWith(u'.') ? 1 : 0)));
    const Term cause = terms_.make({Op::Unknown, reason, numbersIn(arguments), 0, place_});
    const bool readsOnly = isAsking_ || path.contains(library_.readsOnly) ||
                           (arguments.empty() && language_.redraws.contains(path));
    if (!readsOnly || std::ranges::count(arguments, "out", &Argument::key) > 0) {
        for (const Location& location : reachOf(path, arguments, isMethod)) {
            havoc(location, cause);
        }
    }
    if (turn_ != nullptr) {
        if (!readsOnly && cause->varies) {
            pass_.unknownFunctions << path;
        }
        if (isStatement() && !readsOnly && (cause->varies || Library::wordOf(path).startsWith("set"))) {
            pass_.unknownCalls.emplace_back(place_, reason);
        }
        return numberValue(cause);
    }
    return madeBeforeStep(arguments, cause);
}

/// What a function that is not known gives before the step: a constant whose value is not known, or an object
/// with the fields that it was given.
Value Evaluator::madeBeforeStep(const Arguments& arguments, Term cause) {
    const QString free = QStringLiteral("?%1").arg(place_.offset);
    Value result = freeValue(free, true);
    if (result.isNumber()) {
        return numberValue(terms_.constant(free, terms_.add(result.term, cause), TermNode::Unnamed));
    }
    for (const auto& [value, key, location] : arguments) {
        if (!key.isEmpty() && !heap_[result.object].isSequence()) {
            // VPython takes a tuple for a vector.
            const bool isTuple = kindOf(value) == Object::Kind::List && heap_.numbersIn(value).size() == 3;
            heap_.put({result.object, key},
                      kept(isTuple ? callLibrary("vector", {{value}}, false) : heap_.copyOf(value),
                           Value::Storage::Any, key));
        }
    }
    return result;
}

/// What a function that is not known could change. Before the step, that is only what it gets a pointer to.
std::vector<Location> Evaluator::reachOf(const QString& path, const Arguments& arguments, bool isMethod) {
    // With nothing to work on, it can only be there to change the variables round it. So may an inherited
    // method that is named after the motion.
    const bool isInherited = !isMethod && language_.has(Trait::ImplicitThis) &&
                             path.contains(library_.changesMotion) && !path.contains(u'.');
    if (arguments.empty() || (isInherited && std::ranges::none_of(arguments, [](const Argument& each) {
                                  return each.location || each.value.isObject();
                              }))) {
        return turn_ != nullptr && isStatement() && !path.contains(u'.') ? variablesInSight(true)
                                                                         : std::vector<Location>();
    }
    // A setter, or a list that is added to, changes its own object only.
    static const QRegularExpression keepsArguments(R"((?i)\.(?:set|add|append|push|insert|put|extend)\w*$)");
    std::vector<Location> reach;
    for (const Argument& argument :
         std::span(arguments).first(path.contains(keepsArguments) ? 1 : arguments.size())) {
        const Value& value = argument.value;
        const bool isShared =
            value.isObject() && (!isCopied(value) || (isMethod && &argument == arguments.data()));
        if (argument.location && usualRoleOf(argument.location->key).role.kind == NameRole::Kind::Step) {
            continue;
        }
        if (turn_ != nullptr && argument.location && isStatement() && language_.has(Trait::PassesVariables)) {
            reach.push_back(*argument.location);
        } else if (value.is(Value::Kind::Pointer) ||
                   ((turn_ != nullptr || isOneOf(Library::wordOf(path), u"reverse sort shuffle")) &&
                    isShared)) {
            reach.push_back(temporary(value));
        }
    }
    return reach;
}

} // namespace driftlab::code
