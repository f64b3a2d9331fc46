#pragma once

#include "core/language/syntax.h"

namespace driftlab {

struct Token {
    enum class Kind : std::uint8_t {
        Number,
        Name,
        Symbol, ///< In its plain spelling: "×" arrives as "*".
        Comment,
        Separator, ///< A newline or ";".
        Invalid,
        End,
    };

    Kind kind = Kind::End;
    QString text;
    SourceSpan span;
};

/// Splits any text into tokens and never fails; the last token is End.
std::vector<Token> tokenize(const QString& source);

} // namespace driftlab
