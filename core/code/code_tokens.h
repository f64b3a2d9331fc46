#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace driftlab {

/// A stretch of the user's code. Lines and columns count from 1.
struct CodePlace {
    int line = 1;
    int column = 1;
    int length = 1;
};

struct CodeToken {
    enum class Kind : std::uint8_t { Number, Word, Sign, Text, End };

    Kind kind = Kind::End;
    QString text;
    CodePlace place;
    double number = 0;
    bool isInteger = false;
    bool startsLine = false;

    [[nodiscard]] bool is(QStringView spelling) const { return kind != Kind::Text && text == spelling; }
};

/// Splits code in any of the languages, without its comments. It never fails, and the last token is End.
std::vector<CodeToken> splitCode(const QString& code);

} // namespace driftlab
