#pragma once

#include "core/base/errors.h"

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace driftlab {

constexpr int maxRuleLines = 200;
constexpr int maxNesting = 64;
constexpr int maxKeptNames = 8;
constexpr int maxTokensPerLine = 1000; ///< Bounds the depth of a chain such as a + b + c + …

/// A stretch of one line of source text. Lines and columns count from 1.
struct SourceSpan {
    int line = 1;
    int column = 1;
    int length = 1;
};

/// A mistake in a rule or formula. `message()` starts with the line and column.
class RuleError : public InputError {
public:
    RuleError(SourceSpan span, const QString& reason);
    [[nodiscard]] SourceSpan span() const { return span_; }
    [[nodiscard]] const QString& reason() const { return reason_; }

private:
    SourceSpan span_;
    QString reason_;
};

struct Expression {
    enum class Kind : std::uint8_t {
        Number,
        Name,
        Negation,
        Not,
        Choice,    ///< `a if condition else b`, with its operands in that order.
        Binary,    ///< `text` is the operator.
        Call,      ///< `text` is the function.
        Component, ///< `text` is "x", "y", "z" or the name of a variable.
    };

    Kind kind = Kind::Number;
    QString text;
    double number = 0;
    std::vector<Expression> operands;
    SourceSpan span;

    /// The same tree, wherever it stood in the source.
    bool operator==(const Expression& other) const;

    /// The variables that it reads, each once.
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] bool calls(const QString& function) const;
};

/// One line of a rule. The lines of a branch follow its `if` or `else`, one level deeper.
struct Statement {
    enum class Kind : std::uint8_t { Assignment, Keep, Solve, Estimate, If, Else };

    Kind kind = Kind::Assignment;
    int depth = 0;
    std::vector<Expression> targets; ///< Names, or components of them.
    QString assignment;              ///< "=", "+=", "-=", "*=" or "/=".
    std::vector<Expression> values;  ///< One for each target, or a condition, or the parts of an estimate.
    SourceSpan span;

    /// The same line, wherever it stood in the source.
    bool operator==(const Statement& other) const;
    [[nodiscard]] QStringList targetNames() const;
};

using Rule = std::vector<Statement>;

/// Whether it works on the whole state `y`, and so runs on first-order equations too.
bool callsSlope(const Rule& rule);
/// Whether any line calls a function.
bool calls(const Rule& rule, const QString& function);

/// How tightly each form binds, loosest first.
enum class Precedence : std::uint8_t {
    Choice,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    Power,
    Atom
};

/// Nothing when `symbol` is not a binary operator.
std::optional<Precedence> precedenceOf(const QString& symbol);

/// Whether a name is one of the terms of a sum.
bool isAddedIn(const Expression& sum, const QString& name);

} // namespace driftlab
