// A *free* name is one that the text uses and does not define. It is taken for a number until its use shows
// that it is a vector, an array or an object. That is noted in the Shapes, and the run starts again.

#include "core/diagnosis/code/evaluator/evaluator.h"
#include "core/diagnosis/code/syntax/usual_names.h"

namespace driftlab::code {
namespace {

constexpr qsizetype deepestPath = 7;

/// All the elements of an array have one shape.
QString shapeKey(QString path) {
    static const QRegularExpression index(R"(\[\d+\])");
    return path.contains(u'[') ? path.replace(index, "[]") : path;
}

/// In C, `*p` and `p->x` are the same object.
Shapes::Shape withoutPointer(Shapes::Shape shape, const Language& language) {
    if (shape.length == 1 && !shape.fields.empty() && isOneOf(language.id, u"c c++")) {
        shape.length = 0;
    }
    return shape;
}

bool isFree(Term term) {
    return term->is(Op::Constant) && term->operands.empty() && term->detail != TermNode::Part;
}

/// The free numbers that have to be vectors for a term to be one, and how likely they are to be.
std::pair<int, TermList> vectorsIn(Term term) {
    if (isFree(term)) {
        const int likeness = likenessToVector(term->name);
        return {likeness, likeness > 0 ? TermList{term} : TermList()};
    }
    if (term->value || term->operands.empty() || term->op > Op::Choice || term->is(Op::Call) ||
        term->is(Op::Power)) {
        return {-1, {}};
    }
    auto first = vectorsIn(term->operands[term->is(Op::Choice) ? 1 : 0]);
    if (term->operands.size() == 1 || term->is(Op::Divide) || term->depth > 12) {
        return first;
    }
    auto second = vectorsIn(term->operands.back());
    if (term->is(Op::Multiply)) {
        return first.first > second.first ? first : second;
    }
    first.second.insert(first.second.end(), second.second.begin(), second.second.end());
    return {std::max(first.first, second.first), first.second};
}

} // namespace

/// A list of times that the caller supplies is taken to be evenly spaced.
bool Evaluator::isGivenGrid(const QString& path, const Shapes::Shape& shape) const {
    return shape.length > 1 &&
           (usualRoleOf(path).role.kind == NameRole::Kind::Time || spaced_.contains(path)) &&
           timesFilled_.value(path) == 0;
}

/// An unnamed one comes from a call that is not known, and takes the name of the variable that gets it.
Value Evaluator::freeValue(const QString& path, bool isUnnamed) {
    if (path.contains(library_.input)) {
        return numberValue(terms_.make({.op = Op::Input, .name = path}));
    }
    const auto found = shapes_.compound.find(shapeKey(path));
    if (found == shapes_.compound.end() || path.count(u'.') + path.count(u'[') > deepestPath) {
        return numberValue(terms_.constant(path, nullptr, isUnnamed ? TermNode::Unnamed : TermNode::Named));
    }
    const Shapes::Shape shape = withoutPointer(found->second, language_);
    if (isGivenGrid(path, shape)) {
        return range(numberValue(terms_.constant(path + "[0]")), numberValue(terms_.constant("dt")),
                     numberValue(terms_.constant("?length")));
    }
    const bool isList = language_.syntax == Language::Syntax::Braces && !shape.isVector;
    const int object =
        heap_.add({.kind = shape.length > 0 ? (isList ? Object::Kind::List : Object::Kind::Array)
                                            : (shape.isVector ? Object::Kind::Vector : Object::Kind::Record),
                   .path = path,
                   .first = language_.firstIndex()});
    if (shape.length > 0) {
        heap_.put({object, lengthKey}, whole(shape.length));
        heap_.put({object, fillKey}, freeValue(path + "[]", isUnnamed));
    }
    for (int i = 0; i < shape.length; ++i) {
        heap_.put({object, QString::number(i)},
                  freeValue(QStringLiteral("%1[%2]").arg(path).arg(i), isUnnamed));
    }
    for (int axis = 0;
         shape.isVector && shape.length == 0 && axis < (shape.hasFourth ? 4 : shapes_.dimension); ++axis) {
        const QString key(QStringView(u"xyzw")[axis]);
        heap_.put({object, key},
                  numberValue(terms_.constant(path + u'.' + key, nullptr,
                                              isUnnamed ? TermNode::Unnamed : TermNode::Part)));
    }
    for (const QString& key : shape.fields) {
        if (!heap_.has({object, key}) && !(shape.isVector && isOneOf(key.toLower(), u"x y z w"))) {
            heap_.put({object, key}, freeValue(path + u'.' + key, isUnnamed));
        }
    }
    return objectValue(object);
}

/// A free name in the place of a list that starts empty, or of a place that starts as null, if events may
/// have filled it.
Value Evaluator::opened(const Value& value, const QString& name) {
    if (shapes_.isOpen && turn_ == nullptr && value.is(Value::Kind::None) && timesSet_.value(name) > 1 &&
        usualRoleOf(name).role.kind <= NameRole::Kind::Velocity) {
        return freeValue(name);
    }
    const bool isEmpty = kindOf(value) == Object::Kind::List && heap_.closedLength(value.object) == 0;
    return shapes_.isOpen && turn_ == nullptr && isEmpty && !name.isEmpty() ? asSequence(freeValue(name), 2)
                                                                            : value;
}

Location Evaluator::freeRoot(const QString& name) {
    const Location location{0, name};
    if (!heap_.has(location)) {
        heap_.put(location, freeValue(name));
        // One that appears during a turn has to be there before it.
        if (turn_ != nullptr && !shapes_.roots.contains(name)) {
            shapes_.roots << name;
            hasLearnt_ = true;
        }
    }
    return location;
}

Shapes::Shape& Evaluator::learn(const QString& path) {
    hasLearnt_ = true;
    return shapes_.compound[shapeKey(path)];
}

bool Evaluator::promote(Term term, const std::function<void(Shapes::Shape&)>& change) {
    // After one has been learnt, a product may only seem to lack a vector.
    if (hasLearnt_ && !term->isLeaf()) {
        return true;
    }
    const TermList frees = vectorsIn(term).second;
    for (const Term free : frees) {
        change(learn(free->name));
    }
    return !frees.empty();
}

Value Evaluator::asVector(const Value& value) {
    const auto mark = [](Shapes::Shape& shape) { shape.isVector = true; };
    if (value.isNumber()) {
        promote(value.term, mark);
    } else if (value.isObject()) {
        const Object& object = heap_[value.object];
        if (object.path.size() > 1 || (object.path.size() == 1 && object.path != u'{')) {
            if (!shapes_.compound[shapeKey(object.path)].isVector) {
                mark(learn(object.path));
            }
        } else if (object.kind == Object::Kind::Vector && object.keys.size() > 2 && shapes_.dimension < 3 &&
                   heap_.at({value.object, "z"}).known() != 0) {
            shapes_.dimension = 3;
            hasLearnt_ = true;
        }
    }
    return value;
}

Value Evaluator::asSequence(const Value& value, int length) {
    const auto lengthen = [&](Shapes::Shape& shape) {
        shape.length = std::max(shape.length, std::min(length, longestClosed));
    };
    if (value.isNumber() && isFree(value.term) &&
        usualRoleOf(value.term->name).role.kind == NameRole::Kind::Time && length > 0) {
        lengthen(learn(value.term->name));
    } else if (value.isNumber()) {
        promote(value.term, lengthen);
    } else if (value.isObject()) {
        const Object& object = heap_[value.object];
        if (turn_ != nullptr && object.origin >= 0 && length > 1 && heap_.closedLength(value.object) == 0) {
            hasLearnt_ = shapes_.filledLater.insert(object.origin).second || hasLearnt_;
        }
        const auto shape = shapes_.compound.find(shapeKey(object.path));
        if (shape != shapes_.compound.end() && shape->second.length < std::min(length, longestClosed) &&
            (object.kind != Object::Kind::Vector || length > shapes_.dimension)) {
            lengthen(learn(object.path));
        }
    }
    return value;
}

} // namespace driftlab::code
