// What the operators do to numbers, vectors and lists.

#include "core/base/words.h"
#include "core/diagnosis/code/evaluator/evaluator.h"

namespace driftlab::code {

Value Evaluator::unary(const Node& node) {
    if (const std::optional<Location> location =
            node.text == u'&' ? locate(node.parts[0], false) : locate(node, false)) {
        Value value = heap_.at(*location);
        if (node.text == u'&') {
            value =
                value.isObject()
                    ? value
                    : Value{.kind = Value::Kind::Pointer, .object = location->object, .text = location->key};
            value.storage = Value::Storage::Pointer;
        }
        return value;
    }
    if (node.text == u'&' && node.parts[0].is(Kind::Name)) {
        freeRoot(node.parts[0].text);
    }
    const Value operand = evaluate(node.parts[0]);
    if (node.text == u'!') {
        return numberValue(terms_.call("!", {truthOf(operand)}), true);
    }
    if (node.text != u'-') {
        return operand;
    }
    if (const std::optional<Value> own = overloaded("-", {{operand}})) {
        return *own;
    }
    if (operand.isObject() && language_.has(Trait::MethodsChange) && !isInLibrary_) {
        return unknown(Tr::tr("this could not be followed as a number"));
    }
    return eachOf({operand}, [&](const Values& each) {
        return numberValue(terms_.negate(scalar(each[0])), each[0].isWhole);
    });
}

Value Evaluator::binary(const Node& node) {
    const Value left = evaluate(node.parts[0]);
    if (node.text == u"&&" || node.text == u"||" || node.text == u"??") {
        const Term first = truthOf(left);
        if (node.text == u"??" ? !left.is(Value::Kind::None)
                               : first->value && (first->value != 0) == (node.text == u"||")) {
            return left;
        }
        const Value right = evaluate(node.parts[1]);
        // `given || 0` supplies a default.
        if (node.text != u"&&" && !first->value && left.isNumber() && left.term->is(Op::Constant) &&
            (node.parts[1].is(Kind::Number) || node.parts[1].is(Kind::List))) {
            return left;
        }
        return first->value ? right : numberValue(terms_.call(node.text, {first, truthOf(right)}), true);
    }
    // Events may have changed a state that is kept as a word.
    if (shapes_.isOpen && left.is(Value::Kind::Text) && isOneOf(node.text, u"== != === !==") &&
        timesSet_.value(node.parts[0].text) > 1) {
        const Term same = sameness(numberValue(terms_.constant(node.parts[0].text)), evaluate(node.parts[1]));
        return numberValue(node.text[0] == u'!' ? terms_.call("!", {same}) : same, true);
    }
    const bool isStream = (node.text == u"<<" || node.text == u">>") && !left.known();
    if (const std::optional<Location> read =
            isStream && node.text == u">>" ? locate(node.parts[1], true) : std::nullopt) {
        havoc(*read, unknown(Tr::tr("what is read here is not known")).term);
        return left;
    }
    const Value right = evaluate(node.parts[1]);
    return node.text == u"in" && kindOf(right) == Object::Kind::List ? membership(left)
                                                                     : operate(node.text, left, right);
}

/// The operator as a class of the text defines it.
std::optional<Value> Evaluator::overloaded(const QString& sign, const Arguments& operands) {
    if (isInLibrary_ ||
        std::ranges::none_of(operands, [](const Argument& each) { return each.value.isObject(); })) {
        return std::nullopt;
    }
    static const QHash<QString, QString> names{
        {"+", "add"}, {"-", "sub"}, {"*", "mul"}, {"/", "truediv"}, {"**", "pow"}};
    const QString word = sign.endsWith(u'=') ? u'i' + names[sign.chopped(1)] : names[sign];
    const auto classOf = [&](const Argument& each) {
        return each.value.isObject() ? heap_[each.value.object].parent : -1;
    };
    const auto functionIn = [&](int scope, const QString& key) {
        return scope >= 0 ? heap_.at({scope, key}) : Value();
    };
    const Arguments others(operands.begin() + 1, operands.end());
    const Scoped inMethod(isInVectorMethod_, true);
    // Python's are methods of either operand.
    for (const auto& [self, key, rest] :
         {std::tuple(&operands.front(), others.empty() ? "__neg__" : "__" + word + "__", others),
          {&operands.back(), "__r" + word + "__", {operands.front()}},
          {&operands.front(), "operator" + sign, others}}) {
        Value method = functionIn(classOf(*self), key);
        method.self = self->value.object;
        if (!method.overloads.empty() &&
            (key[0] == u'_' || (method.overloads[0]->key != u"static" &&
                                overloadFor(method.overloads, rest, true) != nullptr))) {
            return callValue(method, rest);
        }
    }
    for (const int scope : {0, classOf(operands.front()), classOf(operands.back())}) {
        if (const Value function = functionIn(scope, "operator" + sign);
            overloadFor(function.overloads, operands, true) != nullptr) {
            return callValue(function, operands);
        }
    }
    return std::nullopt;
}

/// Whether a setting is among some is a flag with no value.
Value Evaluator::membership(const Value& item) {
    const bool isSetting = !item.isObject() && !(item.isNumber() && item.term->varies);
    return isSetting ? numberValue(terms_.constant(QStringLiteral("?%1").arg(place_.offset)))
                     : unknown(Tr::tr("%1 is not understood here").arg(quoted("in")));
}

/// MATLAB spreads a column over a matrix otherwise than a row, and the two are not told apart here.
void Evaluator::checkSpread(const Value& left, const Value& right) const {
    if (language_.syntax == Language::Syntax::Matlab && !isInLibrary_ && left.isObject() &&
        right.isObject() && rankOf(left) + rankOf(right) == 3 && heap_.closedLength(left.object) > 1 &&
        heap_.closedLength(right.object) > 1) {
        throw problem(Tr::tr("the sizes on the two sides could not be matched"));
    }
}

/// MATLAB's backslash.
Value Evaluator::leftDivision(const Value& left, const Value& right) {
    return left.isObject() ? callLibrary("solve", {{left}, {right}}, false) : operate("/", right, left);
}

Value Evaluator::operate(const QString& sign, Value left, Value right) {
    if (const std::optional<Value> own = overloaded(sign, {{left}, {right}})) {
        return *own;
    }
    const bool isPlain = std::ranges::any_of(std::array{left.kind, right.kind}, [](Value::Kind kind) {
        return kind == Value::Kind::None || kind == Value::Kind::Text;
    });
    const auto eitherIs = [&](Object::Kind kind) { return kindOf(left) == kind || kindOf(right) == kind; };
    if ((sign == u"==" || sign == u"!=") &&
        (isPlain || (kindOf(left) == Object::Kind::Record && right.isObject()))) {
        return numberValue(terms_.call(sign, {sameness(left, right), terms_.number(1)}), true);
    }

    if (isPlain) {
        return unknown(Tr::tr("this could not be followed as a number"));
    }
    if (sign == u'\\') {
        return leftDivision(left, right);
    }
    if (sign == u'@' || sign == u"@*") {
        return left.isObject() && right.isObject() ? matrixProduct(left, right) : operate("*", left, right);
    }
    // In C, an array plus a number points to that element.
    if (decaysToPointer(left) && sign == u'+' && right.isWhole && language_.has(Trait::Macros) &&
        !isInLibrary_) {
        return pointerInto(left.object, right);
    }
    // In C++ only a `valarray`, or a header's operators, give arithmetic on a container a meaning.
    if (!isInLibrary_ && language_.id != u"c++" && eitherIs(Object::Kind::List) &&
        !eitherIs(Object::Kind::Array) && !eitherIs(Object::Kind::Vector)) {
        return listOperation(sign, left, right);
    }
    if (eitherIs(Object::Kind::Range) && (left.isNumber() || right.isNumber()) && isOneOf(sign, u"* +")) {
        const auto [number, range] = left.isNumber() ? std::pair(left, right) : std::pair(right, left);
        return shiftedRange(sign, range.object, number);
    }
    checkSpread(left, right);
    matchShapes(left, right, isOneOf(sign, u"+ -"));
    matchShapes(right, left, isOneOf(sign, u"+ -"));
    return eachOf({left, right}, [&](const Values& each) { return arithmetic(sign, each[0], each[1]); });
}

/// 1 if two things that are not both numbers are the same, and otherwise 0.
Term Evaluator::sameness(const Value& left, const Value& right) {
    const Value& number = left.isNumber() ? left : right;
    // A choice by name, such as that of a method, which the text leaves open.
    if (number.isNumber() && (left.is(Value::Kind::Text) || right.is(Value::Kind::Text))) {
        return terms_.constant(number.term->name + " == '" + left.text + right.text + u'\'');
    }
    return terms_.number(
        left.kind == right.kind && left.text == right.text && left.object == right.object ? 1 : 0);
}

/// Python joins lists and repeats them.
Value Evaluator::listOperation(const QString& sign, const Value& left, const Value& right) {
    const Value& items = left.isObject() ? left : right;
    if (language_.syntax == Language::Syntax::Indents && sign == u'+' && left.isObject() &&
        right.isObject()) {
        return joined({left, right}, Object::Kind::List);
    }
    if (language_.syntax == Language::Syntax::Indents && sign == u'*' &&
        heap_.closedLength(items.object) == 1 && itemsOf(items)[0].isNumber()) {
        return filled(Object::Kind::List, left.isObject() ? right : left, itemsOf(items)[0]);
    }
    throw problem(Tr::tr("arithmetic on a list does not apply to its elements"));
}

Value Evaluator::shiftedRange(const QString& sign, int object, const Value& number) {
    const Value stride = heap_.at({object, "stride"});
    return range(arithmetic(sign, heap_.at({object, "start"}), number),
                 sign == u'*' ? arithmetic(sign, stride, number) : stride, heap_.at({object, lengthKey}));
}

/// A free object in arithmetic is a vector, and so is a free number or a force that is added to a vector.
void Evaluator::matchShapes(const Value& vector, Value& other, bool isSum) {
    if (!vector.isObject() || (heap_[vector.object].path.isEmpty() && (!isSum || !other.isNumber()))) {
        return;
    }
    asVector(vector);
    const auto isWholeForce = [](Term part) { return part->is(Op::Force) && part->detail < 0; };
    if (isSum && other.isNumber() && std::ranges::any_of(nodesOf({other.term}), isWholeForce)) {
        int axis = 0;
        other = eachOf({vector}, [&, term = other.term](const Values&) {
            const Value index = whole(axis++);
            return numberValue(Substitution(terms_, [&](Term part) {
                return isWholeForce(part) ? itemAt(numberValue(part), index).term : nullptr;
            })(term));
        });
    }
    const bool isShort = kindOf(vector) == Object::Kind::Vector ||
                         heap_.closedLength(vector.object).value_or(longestClosed) <= 3;
    if (isSum && isShort && rankOf(vector) == 1) {
        asVector(other);
    }
}

Value Evaluator::arithmetic(const QString& sign, const Value& left, const Value& right) {
    static const QHash<QString, Op> operations{
        {"+", Op::Add}, {"-", Op::Subtract}, {"*", Op::Multiply}, {"**", Op::Power}};
    const TermList both{scalar(left), scalar(right)};
    const bool areWhole = left.isWhole && right.isWhole;
    if (operations.contains(sign)) {
        return numberValue(terms_.make({.op = operations[sign], .operands = both}), areWhole);
    }
    const Term quotient = terms_.divide(both[0], both[1]);
    // Python 2 shows itself by `print` without brackets. What it has stored may have become a fraction since.
    const bool isCut =
        language_.has(Trait::WholeDivision) ||
        (isOneOf(u"python2", program_.type) && both[0]->is(Op::Number) && both[1]->is(Op::Number));
    if (sign == u'/' && areWhole && isCut && !isInLibrary_) {
        return numberValue(terms_.make({Op::Whole, {}, {quotient}, TermNode::ByDivision, place_}), true);
    }
    if (sign == u'/' || sign == u"//") {
        return sign == u'/' ? numberValue(quotient) : numberValue(terms_.call("floor", {quotient}), areWhole);
    }
    if (sign == u'%') {
        return numberValue(terms_.call(language_.has(Trait::FlooredModulo) ? "mod" : "fmod", both), areWhole);
    }
    if (isScalarFunction(sign, 2) || ((sign == u'&' || sign == u'|') && both[0]->is(Op::Call))) {
        return numberValue(terms_.call(isScalarFunction(sign, 2) ? sign : sign + sign, both), true);
    }
    if (absorbs(right) && sign == u"in") {
        return right;
    }
    return unknown(sign == u'^' ? Tr::tr("`^` is an exclusive or in %1, and not a power").arg(language_.name)
                                : Tr::tr("%1 is not understood here").arg(quoted(sign)),
                   both);
}

Value Evaluator::convert(const Value& value, const QString& type) {
    if (!isWholeType(type) && !isRealType(type)) {
        return library_.dimensionOf(type) > 0 ? asVector(value)
                                              : (value.isObject() && heap_[value.object].path == u'{'
                                                     ? shapedLike(blank(type, {}, type), value)
                                                     : value);
    }
    if (value.is(Value::Kind::Text) && value.text.size() == 1) {
        return whole(value.text[0].unicode());
    }
    return eachOf({value}, [&](const Values& each) {
        const Term term = scalar(each[0]);
        const bool cuts = isWholeType(type) && !each[0].isWhole;
        return numberValue(cuts ? terms_.make({Op::Whole, {}, {term}, TermNode::ByCast, place_}) : term,
                           isWholeType(type));
    });
}

Term Evaluator::truthOf(const Value& value) {
    if (value.isObject() && heap_[value.object].isSequence() &&
        language_.syntax == Language::Syntax::Indents) {
        return scalar(lengthOf(value));
    }
    if (value.isObject() && heap_[value.object].kind == Object::Kind::Vector &&
        language_.has(Trait::CopiesVectors)) {
        return scalar(sum(value, std::nullopt, false));
    }
    return value.isNumber() ? value.term : terms_.number(value.is(Value::Kind::None) ? 0 : 1);
}

bool Evaluator::decaysToPointer(const Value& value) const {
    return kindOf(value) == Object::Kind::List ||
           (kindOf(value) == Object::Kind::Record && value.storage == Storage::Pointer);
}

Value Evaluator::pointerInto(int array, const Value& index) {
    const Location location = element(array, index, false);
    Value pointer =
        heap_.at(location).isObject()
            ? heap_.at(location)
            : Value{.kind = Value::Kind::Pointer, .object = location.object, .text = location.key};
    pointer.storage = Storage::Pointer;
    return pointer;
}

} // namespace driftlab::code
