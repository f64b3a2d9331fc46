#pragma once

#include "core/base/errors.h"
#include "core/diagnosis/code/syntax/language.h"

#include <functional>

namespace driftlab::code {

/// A stretch of the user's text.
struct Place {
    int offset = 0; ///< In characters from the start.
    int length = 0;
    int line = 0; ///< That of its start, from 1. A place on line 0 is the text as a whole.

    [[nodiscard]] int end() const { return offset + length; }
    [[nodiscard]] bool holds(const Place& other) const {
        return offset <= other.offset && other.end() <= end();
    }
    bool operator==(const Place&) const = default;
};

/// Something in the user's code that is not understood.
class Problem : public InputError {
public:
    Problem(Place where, const QString& reason) : InputError(reason), place(where) {}
    Place place;
};

/// The one tree that every language is read into. The comments list a node's parts.
struct Node {
    enum class Kind : std::uint8_t {
        Empty,
        Number,
        Text,
        Name,
        Member,        ///< The owner of the member `text`.
        Index,         ///< The array, then its indices.
        Call,          ///< The function, then its arguments.
        List,          ///< The items. `text` is the bracket: `(`, `[`, `{`, or `;` for items that are joined.
        Range,         ///< The start, end and stride, any of which may be Empty.
        Unary,         ///< The operand of `text`.
        Binary,        ///< The operands of `text`.
        Choice,        ///< The condition, the value if it holds, and the other.
        Assign,        ///< The target and the value. `text` is the operator that joins them first, or empty.
        Cast,          ///< The value to turn into `type`.
        NewArray,      ///< The extents of an array of `type`.
        Comprehension, ///< The target, what it goes through, a condition or Empty, and the item.
        Function,      ///< A List of Declares, the body, and a List of the names that hold its results.
        Declare,       ///< The first value or Empty, then the extents if it is an array.
        Alias,         ///< The Declare whose type gets the name `text`.
        Import,        ///< None. `text` stands for the library `type`.
        Global,        ///< Names.
        Class,         ///< The members. `type` is its base.
        Block,         ///< The statements. It has a scope of its own if `text` is `{`.
        If,            ///< The condition, then the two branches.
        Loop,          ///< The start, condition, advance and body. `text` is `do` if the body comes first.
        Each,          ///< The target, what it goes through, and the body.
        Return,        ///< The value or Empty. `text` is `throw` for an error.
        Break,
        Continue,
        Unreadable, ///< The Names in it. `text` says what is wrong.
    };
    enum class Passing : std::uint8_t { Value, Reference, Pointer };

    Kind kind = Kind::Empty;
    QString text;
    std::vector<Node> parts;
    Place place;
    QString type; ///< Without its qualifiers. An array's is that of its elements.
    QString key;  ///< The name that an argument or an item is given, or a word that marks a declaration.
    double number = 0;
    bool isWhole = false; ///< Of a unit of Fortran: an undeclared name from i to n holds a whole number.
    Passing passing = Passing::Value;

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool isLoop() const { return kind == Kind::Loop || kind == Kind::Each; }
    [[nodiscard]] bool isCounted() const {
        return is(Kind::Each) || (is(Kind::Loop) && !parts[2].is(Kind::Empty));
    }
};

/// It never fails: a statement that cannot be read becomes an Unreadable node. The root's `type` has the ids
/// of the language and of the libraries that the text uses.
Node parse(const QString& text, const Language& language);

/// Calls `visit` on every node, from the root down.
void visit(const Node& node, const std::function<void(const Node&)>& visit);

/// A chain of members such as `a.b.c` as text; empty for any other node.
QString pathOf(const Node& node);

/// Whether it is an assignment that joins one more item to an array, as `xs = [xs, x]` and `xs =
/// np.append(xs, x)` do.
bool isGrowth(const Node& node);

/// Whether it is a call such as `p.x()`, by which Eigen and Qt give a component.
bool isAxisCall(const Node& node);

bool isWholeType(const QString& type);
bool isRealType(const QString& type);
/// Whether a word is among some that have spaces between them.
bool isOneOf(QStringView word, QStringView words);

/// That of a function or, if it has none, of the variable, field or call that it is given to.
QString nameOf(const Node& function, const Node& tree);

/// The innermost one that holds a place; null if none does.
const Node* functionOf(const Node& tree, Place place);

} // namespace driftlab::code
