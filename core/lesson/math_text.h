#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace driftlab {

/// A formula in a lesson's text, or a part of one. docs/lessons.md states the subset of TeX.
struct Math {
    enum class Kind : std::uint8_t {
        Row,
        Variable, ///< This and the next five are just their text.
        Upright,
        Function,
        Operator,
        Relation,
        Space,
        Scripts, ///< A base, a subscript and a power. One that is missing is an empty row.
        Fraction,
        Root,
        Accent, ///< `text` is its name.
    };
    Kind kind = Kind::Row;
    QString text;
    std::vector<Math> parts;
};

/// Something between two dollar signs that is not a sum of money.
struct MathSpan {
    qsizetype start = 0; ///< This and the length include the signs.
    qsizetype length = 0;
    std::optional<Math> math; ///< Nothing if it has a mistake.
    QString mistake;
    std::vector<qsizetype> braces; ///< The places of those that are the formula's own, and so no blanks.
};

/// In Markdown, outside its code.
std::vector<MathSpan> mathIn(const QString& text);
/// Between double quotes, TOML turns the `\f` of `\frac` and the `\t` of `\theta` into other characters. This
/// puts them back.
QString withBackslashes(QString text);

} // namespace driftlab
