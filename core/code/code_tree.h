#pragma once

#include "core/base/errors.h"
#include "core/code/code_tokens.h"

#include <QStringList>

namespace driftlab {

/// Something in the user's code that has no translation.
class CodeProblem : public InputError {
public:
    CodeProblem(CodePlace where, const QString& reason) : InputError(reason), place(where) {}
    CodePlace place;
};

/// An expression as the user wrote it.
struct CodeNode {
    enum class Kind : std::uint8_t {
        Number,
        Name,
        Member, ///< `text` of the first part.
        Index,  ///< The first part at the others.
        Call,   ///< The first part with the others.
        List,   ///< In brackets, or with commas alone.
        Unary,
        Binary,
        Choice, ///< The first part if the second, else the third.
        Other,  ///< Such as a string.
    };

    Kind kind = Kind::Other;
    QString text;
    std::vector<CodeNode> parts;
    CodePlace place;
    double number = 0;
    bool isInteger = false;
    QStringList keys; ///< The name that each part of a list or a call was given, or an empty one.
};

struct CodeLine {
    enum class Kind : std::uint8_t {
        Assignment, ///< The first node and the second, with `text` between them.
        Call,       ///< Or any other expression that stands alone.
        If,
        Loop,
        Function,
        Return,
        Unreadable, ///< `text` says why.
    };

    Kind kind = Kind::Unreadable;
    CodePlace place;
    QString text;
    std::vector<CodeNode> nodes;
    QStringList
        names; ///< A function's parameters, the words in a loop's head, or those in an unreadable line.
    std::vector<CodeLine> body;
    std::vector<CodeLine> otherwise;
};

struct CodeTree {
    std::vector<CodeLine> lines; ///< Classes and plain blocks are opened up.
    bool hasTypes = false;       ///< So a whole number over another is a whole number.
};

/// Reads what C, C++, C#, Java, JavaScript, Python, GDScript, GLSL and WGSL have in common, and the usual
/// forms of each. A statement that it cannot read becomes an Unreadable line.
CodeTree parseCode(const QString& code);

} // namespace driftlab
