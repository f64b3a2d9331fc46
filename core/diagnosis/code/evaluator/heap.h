#pragma once

#include "core/diagnosis/code/evaluator/term.h"

#include <QMap>

namespace driftlab::code {

/// A variable, a field or an element.
struct Location {
    int object = -1;
    QString key;

    bool operator==(const Location&) const = default;
    bool operator<(const Location& other) const {
        return std::tie(object, key) < std::tie(other.object, other.key);
    }
};

struct Value {
    enum class Kind : std::uint8_t {
        None,
        Number,
        Text,
        Object,
        Alias,    ///< Another name for the location `object` and `text`, as a reference or a view is.
        Pointer,  ///< To that location.
        Function, ///< Or a class. `object` is the scope that it was defined in, or a class's own.
        Library,  ///< `text` is its path.
    };
    /// What the variable that holds it was declared as.
    enum class Storage : std::uint8_t { Any, Whole, Real, Pointer };

    Kind kind = Kind::None;
    Term term = nullptr;
    bool isWhole = false;
    int object = -1;
    QString text;
    QList<const Node*> overloads;
    int self = -1; ///< The object that a method was taken from.
    Storage storage = Storage::Any;

    bool operator==(const Value&) const = default;
    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
    [[nodiscard]] bool isObject() const { return kind == Kind::Object; }
    [[nodiscard]] std::optional<double> known() const { return isNumber() ? term->value : std::nullopt; }
};

using Storage = Value::Storage;

inline Value numberValue(Term term, bool isWhole = false) {
    return {Value::Kind::Number, term, isWhole};
}
inline Value objectValue(int object) {
    return {.kind = Value::Kind::Object, .object = object};
}

inline Value aliasOf(const Location& location) {
    return {.kind = Value::Kind::Alias, .object = location.object, .text = location.key};
}
/// A value of which every part is the value itself.
inline bool absorbs(const Value& value) {
    return value.isNumber() && (value.term->isUnknown || value.term->is(Op::Input));
}
/// False for a class.
inline bool isPlainFunction(const Value& value) {
    return value.is(Value::Kind::Function) && value.overloads.back()->is(Node::Kind::Function);
}
/// What `malloc` returns, until a type says what it holds. Its term is the count.
inline bool isAllocation(const Value& value) {
    return value.is(Value::Kind::Text) && value.term != nullptr;
}
/// False for a free name, which may yet turn out to be something else.
inline bool isDefinedNumber(const Value& value) {
    return value.isNumber() && (!value.term->is(Op::Constant) || !value.term->operands.empty());
}

/// The field of a sequence that has its length.
constexpr QLatin1String lengthKey("#");
/// The field of a sequence that has what its unlisted elements hold.
constexpr QLatin1String fillKey("*");
/// A sequence longer than this, or of unknown length, is *open*: two elements stand for all.
constexpr int longestClosed = 16;

struct Object {
    enum class Kind : std::uint8_t {
        Block,
        Frame, ///< The variables of a call, or of the whole text.
        Class,
        Record,
        Vector, ///< A library's, with `x`, `y` and so on.
        Array,  ///< Arithmetic applies to each element.
        List,
        Range, ///< It has a `start` and a `stride` in place of elements.
        Zip,   ///< Its elements are tuples from the sequences in its `keys`.
    };

    Kind kind = Kind::Record;
    QMap<QString, Value> fields;
    QStringList keys;     ///< Of a record or vector, in order.
    int parent = -1;      ///< The scope round it, or a record's class.
    QString path;         ///< If the text does not define it: the name under which its shape is learnt.
    int first = 0;        ///< The index of a sequence's first element.
    bool isValue = false; ///< Assignment copies it in any language.
    int origin = -1;      ///< Of a library's list of objects: where in the text it is made.

    [[nodiscard]] bool isScope() const { return kind <= Kind::Class; }
    [[nodiscard]] bool isSequence() const { return kind >= Kind::Array; }
};

/// Every object of a program that is being followed. A copy is cheap, and serves to go back to.
class Heap {
public:
    int add(Object object);
    [[nodiscard]] int size() const { return static_cast<int>(objects_.size()); }
    [[nodiscard]] const Object& operator[](int object) const { return objects_[object]; }
    Object& edit(int object) { return objects_[object]; }

    /// Where an alias leads.
    [[nodiscard]] Location resolved(Location location) const;
    [[nodiscard]] bool has(const Location& location) const;
    /// None if nothing is there.
    [[nodiscard]] Value at(const Location& location) const;
    void put(const Location& location, Value value);

    /// The length of a sequence, if it is not open.
    [[nodiscard]] std::optional<int> closedLength(int object) const;
    /// Of a record's or vector's fields, or of the elements that stand for a sequence.
    [[nodiscard]] QStringList keysOf(int object) const;
    /// Calls `visit` on each location under an object that holds a number, with the keys that lead there.
    void visitNumbers(int object,
                      const std::function<void(const Location&, const QStringList&)>& visit) const;
    [[nodiscard]] TermList numbersIn(const Value& value) const;

    /// With everything that it holds, apart from what pointers lead to.
    Value copyOf(const Value& value, int depth = 0);

    /// Takes the objects of an earlier state, and keeps the later ones so that no number is used twice.
    void goBackTo(const Heap& earlier);

    /// Becomes `other` where the condition holds, and returns the locations in which the two differed.
    std::vector<Location> merge(Terms& terms, Term condition, const Heap& other, Place place);
    /// One value for `theirs` in `other` if the condition holds, and otherwise for `own`.
    Value merged(Terms& terms, Term condition, const Heap& other, const Value& theirs, const Value& own,
                 Place place, int depth = 0);

private:
    QList<Object> objects_;
};

} // namespace driftlab::code
