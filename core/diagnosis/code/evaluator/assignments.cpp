// Storing a value, with the copies and conversions that the language makes.

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/syntax/usual_names.h"

namespace driftlab::code {
namespace {

/// What a target is called, whatever element of it is meant.
QString targetName(const Node& target) {
    if (target.is(Node::Kind::Member) && target.text.size() == 1 &&
        !isOneOf(pathOf(target.parts[0]), u"this self") && isOneOf(target.text, u"x y z")) {
        return targetName(target.parts[0]) + u'.' + target.text;
    }
    return target.text.isEmpty() || target.is(Node::Kind::Unary)
               ? (target.parts.empty() ? QString() : targetName(target.parts[0]))
               : target.text;
}

} // namespace

Value Evaluator::assignPlainly(const Node& node) {
    const Node& target = node.parts[0];
    if (target.is(Kind::Call) && language_.syntax == Language::Syntax::Fortran &&
        !lookUp(pathOf(target.parts[0]).section(u'.', 0, 0)) && turn_ == nullptr && calls_ == 0) {
        throw problem(Tr::tr("%1 is not declared as an array").arg(quoted(pathOf(target.parts[0]))));
    }
    if (growsArray(node)) {
        return {};
    }
    const Value value = evaluate(node.parts[1]);
    statements_ += isInLibrary_ ? 0 : 1;
    const bool isFirstColumn = target.is(Kind::Name) && columned_.contains(target.text) && turn_ == nullptr &&
                               rankOf(value) == 1 && heap_.closedLength(value.object) > 1;
    bind(target, isFirstColumn ? columnsFrom(value) : value);
    return value;
}

Value Evaluator::assign(const Node& node) {
    const Node& target = node.parts[0];
    if (assignsByMask(node)) {
        return {};
    }
    if (node.text.isEmpty()) {
        return assignPlainly(node);
    }
    const std::optional<Location> location = locate(target, true);
    if (!location) {
        throw problem(Tr::tr("what this is stored in could not be followed"));
    }
    // Python reads the outer variable, and then makes one of its own.
    const Value before = heap_.has(*location) ? heap_.at(*location) : evaluate(target);
    Value change = evaluate(node.parts[1]);
    change = isBraced(change) ? vectorOf(heap_.numbersIn(change)) : change;
    if (node.text == u'+' && kindOf(before) == Object::Kind::List && node.parts[1].is(Kind::List) &&
        node.parts[1].parts.size() == 1 && language_.syntax == Language::Syntax::Indents) {
        append(before.object, itemsOf(change)[0]);
        return before;
    }
    // Only an iterator is an object that counts up, and the loop moves it on.
    if (before.isObject() && node.parts[1].is(Kind::Number) && node.parts[1].place.length == 0) {
        return before;
    }
    if (before.isObject()) {
        if (const std::optional<Value> own =
                overloaded(node.text + u'=', {{before, {}, location}, {change}})) {
            return *own;
        }
    }
    const Value after = operate(
        node.text == u'*' && language_.syntax == Language::Syntax::Matlab ? "@*" : node.text, before, change);
    statements_ += isInLibrary_ ? 0 : 1;
    const Object::Kind kind = before.isObject() ? heap_[before.object].kind : Object::Kind::Record;
    // VPython's vectors make a new one, where NumPy's arrays and pygame's vectors change in place.
    if (kind == Object::Kind::Array || (kind == Object::Kind::Vector && !heap_[before.object].isValue)) {
        const TermList old = heap_.numbersIn(before);
        storeInto(before.object, after);
        record(targetName(target), old, before);
    } else {
        store(*location, after, targetName(target));
    }
    return node.key == u"after" ? before : after;
}

/// Whether it is one of NumPy's such as `v[x < 0] *= -1`, which is then done.
bool Evaluator::assignsByMask(const Node& node) {
    const Node& target = node.parts[0];
    if (language_.syntax != Language::Syntax::Indents || !target.is(Kind::Index) ||
        target.parts.size() != 2 || !(target.parts[1].is(Kind::Binary) || target.parts[1].is(Kind::Name)) ||
        !lookUp(pathOf(target.parts[0]).section(u'.', 0, 0))) {
        return false;
    }
    const Value mask = evaluate(target.parts[1]);
    const TermList tests = heap_.numbersIn(mask);
    const auto isTest = [](Term term) {
        return isOneOf(term->name, u"< <= > >= == != && ||") || term->isNumber(0) || term->isNumber(1);
    };
    if (kindOf(mask) != Object::Kind::Array || !std::ranges::all_of(tests, isTest) ||
        std::ranges::all_of(tests, &TermNode::isLeaf)) {
        return false;
    }
    const Value array = evaluate(target.parts[0]);
    if (rankOf(array) != rankOf(mask)) {
        return false;
    }
    const Scoped masked(mask_, tests);
    const Value given = evaluate(node.parts[1]);
    const Value value = node.text.isEmpty() ? given : operate(node.text, array, given);
    const TermList old = heap_.numbersIn(array);
    storeInto(array.object, callLibrary("where", {{mask}, {value}, {array}}, false));
    ++statements_;
    record(targetName(target), old, array);
    return true;
}

/// The first value of an array of MATLAB that is then filled by one index.
Value Evaluator::arrayToFill(const Node& node) {
    const Value first = evaluate(node);
    // One index counts down the first column of the square matrix that `zeros(n)` makes.
    if (node.is(Kind::Call) && node.parts.size() == 2 && isOneOf(node.parts[0].text, u"zeros ones") &&
        rankOf(first) == 2) {
        return itemsOf(first)[0];
    }
    return isDefinedNumber(first) && (first.known() || node.is(Kind::Name))
               ? sequence(Object::Kind::Array, {first})
               : first;
}

/// Whether it sets an array that grows an item or a row at a time, which is then done.
bool Evaluator::growsArray(const Node& node) {
    // In MATLAB a number is an array of one, which later elements lengthen.
    if (language_.syntax == Language::Syntax::Matlab && turn_ == nullptr && node.parts[0].is(Kind::Name) &&
        timesFilled_.contains(node.parts[0].text) && !isGrowth(node) &&
        !grown_.contains(node.parts[0].text)) {
        bind(node.parts[0], arrayToFill(node.parts[1]));
        return true;
    }
    if (!node.parts[0].is(Kind::Name) || !grown_.contains(node.parts[0].text) ||
        language_.syntax == Language::Syntax::Fortran) {
        return false;
    }
    const QString& name = node.parts[0].text;
    const bool isByRows = grown_.at(name);
    if (!isGrowth(node)) {
        // Its first value is its first element.
        const Value first = evaluate(node.parts[1]);
        const bool isElement =
            first.isNumber() || (isByRows && rankOf(first) == 1 && heap_.closedLength(first.object) > 0);
        bind(node.parts[0], isElement ? sequence(Object::Kind::Array, {first}) : first);
        return true;
    }
    const Value array = valueNamed(name);
    const std::vector<Node>& given = node.parts[1].parts;
    const bool isStacked = node.parts[1].is(Kind::Call) && given.size() != 3;
    Value item = evaluate(!isStacked ? given.back() : (given.size() == 2 ? given[1].parts[1] : given[2]));
    if (isStacked && rankOf(item) == 2 && heap_.closedLength(item.object) == 1) {
        item = itemsOf(item)[0];
    }
    if (!(kindOf(array) == Object::Kind::Array || kindOf(array) == Object::Kind::List) ||
        !(isStacked ? rankOf(item) <= 1 && rankOf(array) == 2 : item.isNumber() || isByRows) ||
        turn_ == nullptr) {
        return false;
    }
    append(array.object, heap_.copyOf(item));
    return true;
}

/// Whether it is MATLAB's `u(:, 1) = start` for a matrix that is not there yet, which is then made.
bool Evaluator::startsColumns(const Node& target, const Value& value) {
    if (language_.syntax != Language::Syntax::Matlab || turn_ != nullptr || !target.is(Kind::Call) ||
        target.parts.size() != 3 || !target.parts[0].is(Kind::Name) ||
        heap_.has({scope_, target.parts[0].text}) || !target.parts[1].is(Kind::Range) ||
        target.parts[2].number != 1) {
        return false;
    }
    heap_.put({scope_, target.parts[0].text}, columnsFrom(asSequence(value, 2)));
    return true;
}

/// A matrix that has this first column, and grows by more.
Value Evaluator::columnsFrom(const Value& column) {
    Values rows;
    for (const Value& first : itemsOf(column)) {
        rows.push_back(filled(Object::Kind::Array, numberValue(terms_.constant("?length")),
                              numberValue(terms_.number(0))));
        heap_.put({rows.back().object, "0"}, first);
    }
    return sequence(Object::Kind::Array, rows);
}

void Evaluator::bind(const Node& target, const Value& value) {
    if (target.is(Kind::Declare)) {
        declare(target, Argument{value});
        return;
    }
    if (target.is(Kind::List) || (target.is(Kind::Call) && pathOf(target.parts[0]).endsWith("tie"))) {
        unpack(target, value);
        return;
    }
    if (startsColumns(target, value)) {
        return;
    }
    const std::optional<Location> location = locate(target, true);
    if (!location) {
        throw problem(Tr::tr("what this is stored in could not be followed"));
    }
    const Value present = heap_.at(*location);
    const bool isRow = !target.is(Kind::Name) && !target.is(Kind::Member) &&
                       heap_[location->object].kind == Object::Kind::Array;
    if (target.text == u"prototype" && present.isObject() && value.isObject()) {
        heap_.edit(present.object).fields.insert(heap_[value.object].fields);
    } else if (present.isObject() && (location->key.isEmpty() || isRow)) {
        // A slice or a row of an array is filled, and not replaced.
        const TermList old = heap_.numbersIn(present);
        storeInto(present.object, value);
        // A view of a long array has only the two elements that stand for the rest.
        if (const Value array = target.parts.empty() ? Value() : valueNamed(target.parts[0].text);
            turn_ == nullptr && array.isObject() && heap_.has({array.object, fillKey}) &&
            target.parts.size() > 1 && target.parts[1].is(Kind::Range) &&
            !heap_.closedLength(present.object)) {
            heap_.put({array.object, fillKey},
                      heap_.numbersIn(value).size() <= 3 && rankOf(value) < rankOf(array)
                          ? heap_.copyOf(heap_.at({array.object, "0"}))
                          : Value());
        }
        record(targetName(target), old, present);
    } else if (isAllocation(value)) {
        store(*location, allocated(value, heap_.copyOf(present)), targetName(target));
    } else {
        store(*location, isBraced(value) ? shapedLike(heap_.copyOf(present), value) : value,
              targetName(target));
    }
}

/// By their places or, in braces, by their names. All are read before any is set.
void Evaluator::unpack(const Node& targets, const Value& value) {
    const std::span<const Node> names = std::span(targets.parts).subspan(targets.is(Kind::Call) ? 1 : 0);
    if (targets.text == u';' && names.size() == 1) {
        bind(names[0], value);
        return;
    }
    const bool isByName = targets.text == u'{';
    const Value all = isByName ? value : asSequence(value, static_cast<int>(names.size()));
    Values items;
    for (const Node& each : names) {
        items.push_back(isByName ? member(each, all) : itemAt(all, whole(static_cast<double>(items.size()))));
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (targets.key == u"declares") {
            heap_.put({scope_, names[i].text}, {});
        }
        bind(names[i], items[i]);
    }
}

void Evaluator::store(const Location& location, Value value, const QString& name) {
    value = opened(value, name);
    const Location own = heap_.resolved(location);
    const Value before = heap_.at(own);
    const TermList old = turn_ != nullptr ? heap_.numbersIn(before) : TermList();
    if (value.isObject() && before.isNumber() && heap_[value.object].kind == Object::Kind::Vector &&
        turn_ != nullptr) {
        asVector(before);
    } else if (value.isObject() && before.isNumber() && before.term->isLeaf() && turn_ != nullptr &&
               heap_[value.object].kind == Object::Kind::Array) {
        asSequence(before, heap_.closedLength(value.object).value_or(2));
    }
    const bool isCopied = before.isObject() && before.storage != Storage::Pointer &&
                          (heap_[before.object].isValue || language_.has(Trait::CopiesObjects)) &&
                          language_.has(Trait::TypesFirst);
    const bool isFilled = before.isObject() && language_.syntax == Language::Syntax::Fortran &&
                          (value.isNumber() || heap_[before.object].path.isEmpty());
    if (isFilled ||
        (isCopied && value.isObject() && heap_.keysOf(before.object) == heap_.keysOf(value.object))) {
        // Pointers and references to it see the change.
        storeInto(before.object, heap_.copyOf(value));
        record(name, old, before);
        return;
    }
    const bool isImplicit = language_.syntax == Language::Syntax::Fortran &&
                            (running_.empty() ? program_ : *running_.back()).isWhole &&
                            before.storage == Storage::Any && value.isNumber() &&
                            heap_[own.object].isScope() && own.key >= u'i' && own.key < u'o';
    value = kept(value, isImplicit ? Storage::Whole : before.storage, name);
    record(name, old, value);
    writes_.push_back(own);
    heap_.put(own, value);
}

void Evaluator::storeInto(int object, const Value& value) {
    const QStringList keys = heap_.keysOf(object);
    const bool isSpread = !value.isObject() || rankOf(value) < rankOf(objectValue(object));
    // The values are read first, since the two may overlap.
    const std::vector<Value> items =
        isSpread ? std::vector<Value>(keys.size(), value) : itemsOf(heap_.copyOf(value));
    if (std::ssize(items) != keys.size() && heap_[object].kind != Object::Kind::Vector) {
        throw problem(Tr::tr("the sizes on the two sides could not be matched"));
    }
    for (qsizetype i = 0; i < std::min<qsizetype>(keys.size(), std::ssize(items)); ++i) {
        const Location location = heap_.resolved({object, keys[i]});
        if (const Value before = heap_.at(location);
            before.isObject() && before.storage != Storage::Pointer) {
            storeInto(before.object, items[i]);
        } else {
            writes_.push_back(location);
            heap_.put(location, kept(items[i], before.storage, {}));
        }
    }
    if (heap_.has({object, fillKey})) {
        heap_.put({object, fillKey},
                  isSpread && heap_.at({object, fillKey}).isNumber() ? value : heap_.at({object, fillKey}));
    }
}

/// A name or a call that the text does not declare may well be a whole number.
bool Evaluator::showsFraction(Term term) const {
    if (!language_.has(Trait::TypesFirst)) {
        return !term->isLeaf() || term->value.has_value();
    }
    static const QRegularExpression component(R"((?<=\w)\.[xyz]$|\[\d*\]$|')");
    Substitution uncut(terms_,
                       [&](Term part) { return part->is(Op::Whole) ? terms_.variable("whole ") : nullptr; });
    return !(term->isLeaf() && !term->value) && std::ranges::any_of(nodesOf({uncut(term)}), [&](Term part) {
        if (part->value) {
            return part->value != std::round(*part->value);
        }
        if (part->isLeaf()) {
            const auto isReal = [&](const QString& name) { return reals_.contains(name.section(u'.', -1)); };
            return isReal(part->name) || isReal(QString(part->name).remove(component)) ||
                   usualRoleOf(part->name).role.kind == NameRole::Kind::Step;
        }
        return part->is(Op::Divide) || part->is(Op::Power) || part->is(Op::Force) ||
               isOneOf(part->name, u"sqrt sin cos exp");
    });
}

/// A value as a variable of that kind holds it. Before the step, its numbers take the variable's name.
Value Evaluator::kept(Value value, Storage storage, const QString& name) {
    if (value.isNumber()) {
        if (storage == Storage::Whole && !value.isWhole && showsFraction(value.term)) {
            value.term = terms_.make({Op::Whole, name, {value.term}, TermNode::ByStoring, place_});
        }
        value.isWhole = storage == Storage::Whole || (value.isWhole && storage != Storage::Real);
        value.term = named(value.term, name, name.contains(u'.'));
    } else if (value.isObject() && storage != Storage::Pointer && value.storage != Storage::Pointer &&
               !isInLibrary_) {
        value = isCopied(value) ? heap_.copyOf(value) : value;
        if (isBraced(value)) {
            heap_.edit(value.object).path.clear();
        }
        nameNumbers(value.object, name);
    }
    if (storage != Storage::Any || value.storage != Storage::Pointer) {
        value.storage = storage;
    }
    return value;
}

/// Whether assigning or passing an object copies it.
bool Evaluator::isCopied(const Value& value) const {
    const Object& object = heap_[value.object];
    // An engine's `position` is a vector even where the text uses only one of its components.
    const bool isVector = object.kind == Object::Kind::Vector || object.path == u"position";
    const Trait whole = isVector ? Trait::CopiesVectors : Trait::CopiesObjects;
    return value.storage != Storage::Pointer &&
           ((object.isValue && language_.has(Trait::TypesFirst)) ||
            language_.has(object.isSequence() ? Trait::CopiesArrays : whole));
}

Term Evaluator::named(Term term, const QString& name, bool isPart) {
    // The name that says it is the step counts, though a constructor's parameter had it first.
    const bool isRenamed = term->is(Op::Constant) && term->value && turn_ == nullptr &&
                           usualRoleOf(name).isPlain && usualRoleOf(name).role.kind == NameRole::Kind::Step &&
                           usualRoleOf(term->name).role.kind != NameRole::Kind::Step;
    // So does one that says it is an axis of the velocity.
    const bool isSpeed =
        term->is(Op::Constant) && turn_ == nullptr && !isPart &&
        usualRoleOf(name).role.kind == NameRole::Kind::Velocity && usualRoleOf(name).role.axis >= 0 &&
        usualRoleOf(term->name).role.kind != NameRole::Kind::Velocity && term->operands.empty();
    const bool hasName = term->is(Op::Input) || (term->is(Op::Constant) &&
                                                 term->detail != TermNode::Unnamed && !isRenamed && !isSpeed);
    // A step that is a plain number keeps its name within the step too, or `-dt` would be another number.
    const bool isStep = term->is(Op::Number) && term->value > 0 &&
                        usualRoleOf(name).role.kind == NameRole::Kind::Step && usualRoleOf(name).isPlain;
    if ((turn_ != nullptr && !isStep) || isInLibrary_ || hasName || name.isEmpty()) {
        return term;
    }
    return terms_.constant(name, term, isPart ? TermNode::Part : TermNode::Named);
}

void Evaluator::nameNumbers(int object, const QString& name) {
    if (turn_ != nullptr || name.isEmpty() || heap_[object].kind >= Object::Kind::Range) {
        return;
    }
    heap_.visitNumbers(object, [&](const Location& location, const QStringList& path) {
        Value part = heap_.at(location);
        const bool isPart =
            heap_[object].kind >= Object::Kind::Vector || heap_[location.object].kind != Object::Kind::Record;
        // A constructor's own name for an axis says nothing of the vector.
        if (part.term->is(Op::Constant) && part.term->value && isOneOf(part.term->name, u"x y z") &&
            !isOneOf(name, u"this self")) {
            part.term = part.term->operands[0];
        }
        part.term = named(
            part.term, isPart || isOneOf(path.back(), u"x y z") ? name + u'.' + path.join(u'.') : path.back(),
            isPart);
        heap_.put(location, part);
    });
}

void Evaluator::record(const QString& name, const TermList& before, const Value& after, bool isMinor) {
    if (turn_ == nullptr || (isInLibrary_ && isMinor)) {
        return;
    }
    TermList numbers = heap_.numbersIn(after);
    const bool isSameShape = before.size() == numbers.size();
    pass_.assignments.push_back({place_, name, isSameShape ? before : TermList(), std::move(numbers),
                                 statements_, isMinor || isInBranch_, isOnInput_, conditions_});
}

void Evaluator::havoc(const Location& location, Term unknown) {
    const auto spoil = [&](const Location& each, const QStringList& /*path*/) {
        Value value = heap_.at(each);
        TermNode changed = *unknown;
        changed.operands = {value.term};
        changed.detail = unknown->detail == 0 ? 1 : 0;
        value.term = turn_ != nullptr
                         ? terms_.make(changed)
                         : terms_.constant(each.key, unknown,
                                           heap_[each.object].isScope() ? TermNode::Named : TermNode::Part);
        writes_.push_back(each);
        heap_.put(each, value);
    };
    const Value value = heap_.at(location);
    if (value.isNumber()) {
        spoil(heap_.resolved(location), {});
    } else if (value.is(Value::Kind::Pointer)) {
        havoc({value.object, value.text}, unknown);
    } else if (value.isObject()) {
        heap_.visitNumbers(value.object, [&](const Location& each, const QStringList& path) {
            // The frame's time is only read by those that are given it.
            if (turn_ == nullptr || !isOneOf(each.key, u"TotalSeconds TotalMilliseconds")) {
                spoil(each, path);
            }
        });
        // The moments of an array over time are among its fields.
        for (const QString& key : heap_[value.object].fields.keys()) {
            if (key.startsWith(u'@') || key == fillKey) {
                havoc({value.object, key}, unknown);
            }
        }
    }
}

} // namespace driftlab::code
