#pragma once

#include "core/diagnosis/code/syntax/tree.h"

namespace driftlab::code {

struct Token {
    enum class Kind : std::uint8_t { Number, Word, Sign, Text, End };

    Kind kind = Kind::End;
    QString text; ///< Fortran's is in lower case.
    Place place;
    int indent = 0; ///< That of its line, in columns.
    double number = 0;
    bool isWhole = false;
    bool startsLine = false; ///< False on a line that continues the one before.
    bool followsSpace = false;

    [[nodiscard]] bool is(QStringView spelling) const { return kind != Kind::Text && text == spelling; }
    [[nodiscard]] bool isAnyOf(QStringView spellings) const {
        return kind != Kind::Text && isOneOf(text, spellings);
    }
    [[nodiscard]] bool isWord() const { return kind == Kind::Word; }
};

/// Without the comments. It never fails, and the last token is End.
std::vector<Token> tokensOf(const QString& text, const Language& language);

/// With `#if` followed and macros written out. A macro for a number becomes a declaration, to keep its name.
std::vector<Token> preprocessed(const std::vector<Token>& tokens, const Language& language);

} // namespace driftlab::code
