#include "core/code/code_tokens.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// What web pages and word processors make of code.
QString plainText(QString code) {
    for (const auto& [fancy, plain] : {std::pair(u"−–—", u'-'),
                                       {u"×·⋅", u'*'},
                                       {u"“”„", u'"'},
                                       {u"‘’`", u'\''},
                                       {u"\u00a0\u200b\ufeff", u' '}}) {
        for (const QChar character : QStringView(fancy)) {
            code.replace(character, plain);
        }
    }
    return code;
}

/// There `//` divides, and is no comment.
bool looksLikePython(const QString& code) {
    static const QRegularExpression signs(
        R"(^[ \t]*(def \w|import \w|from \w|for .{1,80} in .{1,200}:[ \t]*$))",
        QRegularExpression::MultilineOption);
    return code.contains(signs) && !code.contains(u';');
}

} // namespace

std::vector<CodeToken> splitCode(const QString& code) {
    static const QString rest = QStringLiteral(
        R"re(|/\*(?s:.*?)(?:\*/|\z)|#(?!define\b).*|'{3}(?=\w*\n)\w*$|\\\n)|)re"
        R"re((?<text>[fr$]?(?:"""(?s:.*?)(?:"""|\z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?))|)re"
        R"re((?<number>(?:\d(?:['_]?\d)*+(?:\.(?!\.)\d*+)?|\.\d++)(?:[eE][-+]?\d++)?)(?<suffix>(?:lf|LF|[fFdDhmMuUlLi]{1,3})\b)?|)re"
        R"re((?<word>[\p{L}_$@][\p{L}\p{Nd}_]*+)|\*\*=?|->|::|=>|[=!]==|[-+*/%<>=!:&|]=|&&|\|\||\+\+|--|//|.)re");
    static const QRegularExpression inPython("(?<skip>\\s++" + rest);
    static const QRegularExpression inOthers("(?<skip>\\s++|//.*" + rest);
    const QString text = plainText(code);
    std::vector<CodeToken> tokens;
    CodePlace place;
    bool startsLine = true;
    for (const QRegularExpressionMatch& match :
         (looksLikePython(text) ? inPython : inOthers).globalMatch(text)) {
        const QStringView whole = match.capturedView();
        place.length = static_cast<int>(whole.size());
        if (match.capturedLength("skip") == 0) {
            CodeToken token{CodeToken::Kind::Sign,           whole.toString(), place, 0, false,
                            std::exchange(startsLine, false)};
            if (match.capturedLength("number") > 0) {
                const QString digits = match.captured("number").remove(u'_').remove(u'\'');
                token.kind = CodeToken::Kind::Number;
                token.number = digits.toDouble();
                token.isInteger = std::ranges::all_of(digits, [](QChar c) { return c.isDigit(); }) &&
                                  match.capturedLength("suffix") == 0;
            } else if (match.capturedLength("word") + match.capturedLength("text") > 0) {
                token.kind = match.capturedLength("word") > 0 ? CodeToken::Kind::Word : CodeToken::Kind::Text;
            }
            tokens.push_back(token);
        } else {
            startsLine = startsLine || (whole.contains(u'\n') && !whole.startsWith(u'\\'));
        }
        place.line += static_cast<int>(whole.count(u'\n'));
        place.column = static_cast<int>(whole.contains(u'\n') ? whole.size() - whole.lastIndexOf(u'\n')
                                                              : place.column + whole.size());
    }
    tokens.push_back({.place = {place.line, place.column, 1}, .startsLine = true});
    return tokens;
}

} // namespace driftlab
