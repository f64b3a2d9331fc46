#include "core/lesson/lesson_text.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/language/parser.h"
#include "core/lesson/math_text.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

QString styled(double value, const QString& style) {
    if (style.endsWith(u'%')) {
        return style.startsWith(u'+') ? percentText(value) : percentText(value).remove(u'+');
    }
    if (style == u'n' && std::abs(value) < 1e15) {
        return countText(std::llround(value));
    }
    return readableText(value, std::max(style.toInt(), 0) == 0 ? 3 : style.toInt());
}

} // namespace

std::vector<Blank> blanksIn(const QString& text) {
    static const QRegularExpression braces(R"(\{\{|\{([^{}:]*+)(?::([^{}]*+))?\}|\{)");
    static const QRegularExpression styles(R"(^(|\+?%|n|[1-9]|1[0-7])$)");
    QString outside = text;
    for (const MathSpan& span : mathIn(text)) {
        for (const qsizetype place : span.braces) {
            outside[place] = u' ';
        }
    }
    std::vector<Blank> blanks;
    for (const QRegularExpressionMatch& match : braces.globalMatch(outside)) {
        Blank& blank = blanks.emplace_back(
            Blank{match.capturedStart(), match.capturedLength(), {}, match.captured(2).trimmed()});
        if (match.captured() == u'{') {
            throw InputError(Tr::tr("a `{` is never closed; write `{{` for the brace itself"));
        }
        if (!blank.style.contains(styles)) {
            throw InputError(Tr::tr("in %1, the style must be 1 to 17 digits, `%`, `+%` or `n`")
                                 .arg(quoted(match.captured())));
        }
        try {
            blank.formula =
                match.captured() == u"{{" ? std::nullopt : std::optional(parseFormula(match.captured(1)));
        } catch (const RuleError& error) {
            throw InputError(Tr::tr("in %1, %2").arg(quoted(match.captured()), error.reason()));
        }
    }
    return blanks;
}

QString filledIn(const QString& text, const Measurements& measurements) {
    const QString own = translated(text);
    QString filled;
    qsizetype done = 0;
    for (const auto& [start, length, formula, style] : blanksIn(own)) {
        filled += own.mid(done, start - done);
        if (!formula) {
            filled += u'{';
        } else {
            filled += measurements.covers(*formula) ? styled(measurements.valueOf(*formula), style)
                                                    : QStringLiteral("…");
        }
        done = start + length;
    }
    return filled + own.mid(done);
}

} // namespace driftlab
