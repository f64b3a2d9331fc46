#include "core/diagnosis/code/evaluator/heap.h"

#include "core/base/words.h"

namespace driftlab::code {
namespace {

constexpr int deepestObject = 6;
constexpr int mostObjects = 60'000;

bool isVectorIn(const Heap& heap, const Value& value) {
    return value.isObject() && heap[value.object].kind == Object::Kind::Vector;
}

QStringList keysIn(const Heap& heap, const Value& value) {
    return value.isObject() ? heap.keysOf(value.object) : QStringList();
}

} // namespace

int Heap::add(Object object) {
    if (size() >= mostObjects) {
        throw InputError(Tr::tr("the step is too long to be followed"));
    }
    objects_ << std::move(object);
    return size() - 1;
}

Location Heap::resolved(Location location) const {
    for (int depth = 0; depth < deepestObject; ++depth) {
        const auto found = objects_[location.object].fields.constFind(location.key);
        if (found == objects_[location.object].fields.constEnd() || !found->is(Value::Kind::Alias)) {
            break;
        }
        location = {found->object, found->text};
    }
    return location;
}

bool Heap::has(const Location& location) const {
    return location.object < size() && objects_[location.object].fields.contains(location.key);
}

Value Heap::at(const Location& location) const {
    const Location own = resolved(location);
    return objects_[own.object].fields.value(own.key);
}

void Heap::put(const Location& location, Value value) {
    Object& object = objects_[location.object];
    if (!object.isScope() && !object.isSequence() && !object.fields.contains(location.key)) {
        object.keys << location.key;
    }
    object.fields[location.key] = std::move(value);
}

std::optional<int> Heap::closedLength(int object) const {
    const std::optional<double> length = at({object, lengthKey}).known();
    return length && *length <= longestClosed ? std::optional(static_cast<int>(std::max(*length, 0.0)))
                                              : std::nullopt;
}

QStringList Heap::keysOf(int object) const {
    if (!objects_[object].isSequence()) {
        return objects_[object].keys;
    }
    QStringList keys;
    for (int i = 0; i < closedLength(object).value_or(2); ++i) {
        keys << QString::number(i);
    }
    return keys;
}

void Heap::visitNumbers(int object,
                        const std::function<void(const Location&, const QStringList&)>& visit) const {
    QSet<int> seen;
    const std::function<void(int, const QStringList&)> enter = [&](int owner, const QStringList& path) {
        seen << owner;
        for (const QString& key : keysOf(owner)) {
            if (const Value value = at({owner, key}); value.isNumber()) {
                visit(resolved({owner, key}), path + QStringList(key));
            } else if (value.isObject() && !seen.contains(value.object) && path.size() < deepestObject) {
                enter(value.object, path + QStringList(key));
            }
        }
    };
    enter(object, {});
}

TermList Heap::numbersIn(const Value& value) const {
    TermList all;
    if (value.isNumber()) {
        all.push_back(value.term);
    } else if (value.isObject()) {
        visitNumbers(value.object,
                     [&](const Location& location, const QStringList&) { all.push_back(at(location).term); });
    }
    return all;
}

Value Heap::copyOf(const Value& value, int depth) {
    if (!value.isObject() || depth > deepestObject ||
        (depth > 0 && value.storage == Value::Storage::Pointer)) {
        return value;
    }
    Object copy = objects_[value.object];
    for (auto field = copy.fields.begin(); field != copy.fields.end(); ++field) {
        *field = copyOf(at({value.object, field.key()}), depth + 1);
    }
    return objectValue(add(std::move(copy)));
}

void Heap::goBackTo(const Heap& earlier) {
    objects_ = earlier.objects_ + objects_.mid(earlier.size());
}

std::vector<Location> Heap::merge(Terms& terms, Term condition, const Heap& other, Place place) {
    Q_ASSERT(other.size() <= size());
    terms.spend(other.size() / 8);
    std::vector<std::pair<Location, Value>> changes;
    for (int object = 0; object < other.size(); ++object) {
        const QMap<QString, Value> own = objects_.at(object).fields;
        const QMap<QString, Value>& theirs = other[object].fields;
        if (own == theirs) {
            continue;
        }
        for (auto field = theirs.begin(); field != theirs.end(); ++field) {
            if (const Value mine = own.value(field.key(), *field);
                mine != *field || !own.contains(field.key())) {
                changes.emplace_back(Location{object, field.key()},
                                     merged(terms, condition, other, *field, mine, place));
            }
        }
    }
    std::vector<Location> changed;
    for (const auto& [location, value] : changes) {
        put(location, value);
        changed.push_back(location);
    }
    return changed;
}

Value Heap::merged(Terms& terms, Term condition, const Heap& other, const Value& theirs, const Value& own,
                   Place place, int depth) {
    if (theirs.is(Value::Kind::None) || (theirs == own && (depth == 0 || !own.isObject()))) {
        return own;
    }
    if (own.is(Value::Kind::None)) {
        return theirs;
    }
    if (theirs.isNumber() && own.isNumber()) {
        Value both = own;
        both.term = terms.choice(condition, theirs.term, own.term);
        both.isWhole = theirs.isWhole && own.isWhole;
        return both;
    }
    const QStringList ownKeys = keysIn(*this, own);
    const QStringList theirKeys = keysIn(other, theirs);
    // A number on one side, such as 0, goes with every component on the other.
    const bool areVectors = isVectorIn(*this, own) && isVectorIn(other, theirs);
    const bool fits = own.isObject()
                          ? theirs.isNumber() || areVectors || (theirs.isObject() && ownKeys == theirKeys)
                          : own.isNumber() && theirs.isObject();
    if (!fits || depth >= deepestObject) {
        const QString reason = Tr::tr("the branches here give different kinds of value");
        return theirs == own ? own
                             : numberValue(terms.make({.op = Op::Unknown, .name = reason, .place = place}));
    }
    Object both = own.isObject() ? objects_.at(own.object) : other[theirs.object];
    for (const QString& key : areVectors ? ownKeys : std::max(ownKeys, theirKeys)) {
        both.fields[key] =
            merged(terms, condition, other, theirs.isObject() ? other.at({theirs.object, key}) : theirs,
                   own.isObject() ? at({own.object, key}) : own, place, depth + 1);
    }
    return objectValue(add(std::move(both)));
}

} // namespace driftlab::code
