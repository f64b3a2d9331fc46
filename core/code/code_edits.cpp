#include "core/code/code_edits.h"

#include "core/code/code_tokens.h"
#include "core/code/formulas.h"

#include <QRegularExpression>

#include <limits>
#include <set>

namespace driftlab {
namespace {

QString replaced(const QString& code, CodePlace place, const QString& text) {
    QStringList lines = code.split(u'\n');
    lines[place.line - 1].replace(place.column - 1, place.length, text);
    return lines.join(u'\n');
}

QString textAt(const QString& code, CodePlace place) {
    return code.section(u'\n', place.line - 1, place.line - 1).mid(place.column - 1, place.length);
}

/// A power, as the language that the code seems to be in writes it.
QString powerText(const QString& code, const QString& base, const QString& exponent) {
    static const std::vector<std::pair<QRegularExpression, QString>> forms{
        {QRegularExpression(R"(Mathf\.|Time\.\w*[dD]eltaTime)"), "Mathf.Pow(%1, %2)"},
        {QRegularExpression(R"(Math\.[A-Z][a-z])"), "Math.Pow(%1, %2)"},
        {QRegularExpression(R"(\bfn\b|\bfunc\b|\bvec[23])"), "pow(%1, %2)"},
        {QRegularExpression(R"(Math\.|\b(?:let|function|public)\b|\bthis\.|\bconst \w+ =)"),
         "Math.pow(%1, %2)"},
        {QRegularExpression(";"), "pow(%1, %2)"}};
    const auto found =
        std::ranges::find_if(forms, [&](const auto& form) { return code.contains(form.first); });
    return (found == forms.end() ? QStringLiteral("%1**(%2)") : found->second).arg(base, exponent);
}

/// JavaScript and Java have no operators for vectors.
QString productText(const QString& code, CodePlace place, const QString& step) {
    const bool isVector = textAt(code, {place.line, 1, place.column - 1}).endsWith(".add(");
    const QString form = code.contains("clone(") || code.contains("THREE") ? "%1.clone().multiplyScalar(%2)"
                                                                           : "%1.copy().mult(%2)";
    return (isVector ? form : QStringLiteral("%1 * %2")).arg(textAt(code, place), step);
}

QString stepText(const QString& code, const Translation& translation) {
    const QString name = translation.nameOf(NameRole::Kind::Step);
    if (name.isEmpty()) {
        return code.contains("transform.") ? "Time.deltaTime" : "dt";
    }
    return code.contains("this." + name) ? "this." + name
                                         : (code.contains("self." + name) ? "self." + name : name);
}

/// A small number that is written more than once.
bool looksLikeStep(const CodeToken& token, const std::vector<CodeToken>& tokens) {
    return token.number > 0 && token.number <= 0.2 &&
           std::ranges::count(tokens, token.text, &CodeToken::text) > 1;
}

bool isConstant(const CodeToken& token, const Translation& translation) {
    return (token.kind == CodeToken::Kind::Number && !token.isInteger) ||
           std::ranges::any_of(translation.names, [&](const TranslatedName& each) {
               return each.role.kind == NameRole::Kind::Constant && each.name.section(u'.', -1) == token.text;
           });
}

/// The lines of the code that the rule came from, outside its branches.
std::set<int> linesIn(const Translation& translation) {
    std::set<int> lines;
    for (const Statement& line : translation.settled) {
        if (line.span.line > 0 && line.depth == 0) {
            lines.insert(line.span.line);
        }
    }
    return lines;
}

/// The token at `last`, with the path that leads to it, as in `this.drag`.
CodePlace operandEndingAt(const std::vector<CodeToken>& tokens, std::size_t last) {
    std::size_t first = last;
    while (first >= 2 && !tokens[first].startsLine && !tokens[first - 1].startsLine &&
           (tokens[first - 1].is(u".") || tokens[first - 1].is(u"->"))) {
        first -= 2;
    }
    const CodePlace end = tokens[last].place;
    return {end.line, tokens[first].place.column, end.column + end.length - tokens[first].place.column};
}

/// Those of the operand that ends at a token.
void addRescalings(std::vector<Rescaling>& all, const QString& code, const Translation& translation,
                   const QString& writtenStep, const std::vector<CodeToken>& tokens, std::size_t last) {
    using enum Rescaling::Kind;
    const CodeToken& token = tokens[last];
    const CodeToken& next = tokens[last + 1];
    const bool isOperand = token.kind == CodeToken::Kind::Number || token.kind == CodeToken::Kind::Word;
    const bool endsTerm = next.startsLine || QStringLiteral(";+-),}").contains(next.text);
    const QString step = stepText(code, translation);
    const CodePlace place = isOperand ? operandEndingAt(tokens, last) : token.place;
    const QString text = textAt(code, place);
    const QString line = textAt(code, {place.line, 1, std::numeric_limits<int>::max()});
    const auto offer = [&](Rescaling::Kind kind, const QString& replacement, int further = 0) {
        all.push_back({kind, replaced(code, {place.line, place.column, place.length + further}, replacement),
                       text, replacement});
    };
    const QRegularExpressionMatch timesStep =
        QRegularExpression(R"(^\s*\*\s*)" + QRegularExpression::escape(step) + R"(\b)")
            .match(line.mid(place.column - 1 + place.length));
    if (text == writtenStep ||
        (translation.nameOf(NameRole::Kind::Step).isEmpty() && looksLikeStep(token, tokens))) {
        offer(Step, step);
    }
    if (isConstant(token, translation) && timesStep.hasMatch()) {
        offer(Exponent, powerText(code, text, step), static_cast<int>(timesStep.capturedLength()));
    }
    if (isConstant(token, translation) && next.is(u")") && line.contains("lerp", Qt::CaseInsensitive)) {
        offer(Blend, "1 - " + powerText(code, "(1 - " + text + u')', "60 * " + step)
                                  .replace("((1 - " + text + "),", "(1 - " + text + u','));
    }
    if (isConstant(token, translation) && (endsTerm || next.is(u"*"))) {
        offer(Power, powerText(code, text, "60 * " + step));
    }
    if (timesStep.hasMatch() && (isOperand || token.is(u")"))) {
        offer(Surplus, text, static_cast<int>(timesStep.capturedLength()));
    }
    if (endsTerm && (isOperand || token.is(u")") || token.is(u"]"))) {
        offer(Product, productText(code, place, step));
    }
}

/// `a, b = c, d` as `b = d` and then `a = c`; or empty.
QString reversedPair(const QString& line) {
    static const QRegularExpression pair(
        R"(^(\s*)([^,=]+),\s*([^,=]+?)\s*=\s*((?:[^,()]|(\((?:[^()]|(?5))*\)))+),\s*(.+)$)");
    const QRegularExpressionMatch parts = pair.match(line);
    return parts.hasMatch() ? QStringLiteral("%1%2 = %3\n%1%4 = %5")
                                  .arg(parts.captured(1), parts.captured(3), parts.captured(6),
                                       parts.captured(2), parts.captured(4))
                            : QString();
}

/// With some lines moved to just after a later one.
QString movedAfter(const QString& code, const std::set<int>& moved, int last) {
    const QStringList lines = code.split(u'\n');
    QStringList result;
    QStringList held;
    for (int line = 1; line <= lines.size(); ++line) {
        (moved.contains(line) && line < last ? held : result) << lines[line - 1];
        result << (line == last ? held : QStringList());
    }
    return result.join(u'\n');
}

/// The lines that multiply by the step and read a velocity, and those that do but set one or read none.
std::pair<std::set<int>, std::set<int>> driftsAndKicks(const Translation& translation) {
    std::pair<std::set<int>, std::set<int>> lines;
    for (const Statement& line : translation.settled) {
        const QStringList read = namesReadBy(line);
        if (line.span.line > 0 && line.depth == 0 && read.contains("v") && read.contains("h")) {
            const bool isDrift = line.targets.size() == 1 && valueFor(line, 0).operands.size() == 2 &&
                                 valueFor(line, 0).operands[0].names() == QStringList("x");
            (isDrift ? lines.first : lines.second).insert(line.span.line);
        }
    }
    return lines;
}

} // namespace

std::vector<Rescaling> rescalings(const QString& code, const Translation& translation,
                                  const QString& writtenStep) {
    const std::set<int> lines = linesIn(translation);
    const std::vector<CodeToken> tokens = splitCode(code);
    std::vector<Rescaling> all;
    for (std::size_t i = tokens.size() - 1; i-- > 0;) {
        if (lines.contains(tokens[i].place.line)) {
            addRescalings(all, code, translation, writtenStep, tokens, i);
        }
    }
    // Multiplying by the step mends nearly anything after a fashion, so it comes last.
    std::ranges::stable_partition(
        all, [](const Rescaling& each) { return each.kind != Rescaling::Kind::Product; });
    return all;
}

QStringList reorderings(const QString& code, const Translation& translation) {
    const auto [drifts, kicks] = driftsAndKicks(translation);
    if (kicks.empty()) {
        return {};
    }
    const int last = *kicks.rbegin();
    QStringList lines = code.split(u'\n');
    QStringList all{movedAfter(code, drifts, last)};
    if (const QString split = reversedPair(lines[last - 1]); !split.isEmpty()) {
        all << replaced(code, {last, 1, static_cast<int>(lines[last - 1].size())}, split);
    }
    // The new velocity may have a name of its own, or another place in an array.
    static const QRegularExpression target(R"(([\w.>-]+(?:\[[^\]]*\])?)\s*=(?!=))");
    const QString velocity = translation.nameOf(NameRole::Kind::Velocity).section(u'.', -1);
    const QRegularExpression old(R"((?:\w+\.)*\b)" + QRegularExpression::escape(velocity) +
                                 R"(\b(?:\[[^\]]*\])?)");
    if (const QString fresh = target.match(lines[last - 1]).captured(1); !fresh.isEmpty()) {
        for (const int line : drifts) {
            lines[line - 1].replace(old, fresh);
        }
        all << movedAfter(lines.join(u'\n'), drifts, last);
    }
    all.removeAll(code);
    return all;
}

QStringList corrections(const QString& code, const Translation& translation) {
    const QString step = QRegularExpression::escape(stepText(code, translation));
    std::vector<std::pair<QString, QString>> slips{
        {R"(\b0?\.5f?\s*\*\s*|\s*\*\s*0?\.5f?\b|\s*/\s*2(?:\.0*)?f?\b)", ""},
        {R"(\b2(?:\.0*)?f?\s*\*\s*)", ""},
        {R"(\b)" + step + R"(\b)", R"(\1/2)"},
        {R"((?<=\+ )\w*[23]\w*)", R"(2*\1)"},
        {R"((?<=\+ )\w*[23]\w*(?= \+))", R"(2*\1)"},
        {R"((?<= )-(?= ))", "+"},
        {R"((?<=/)\s*[1-9]\b)", "6"}};
    for (const char* from : {"1", "2", "3", "4"}) {
        for (const char* to : {"1", "2", "3", "4"}) {
            slips.emplace_back(QStringLiteral("(?<=[A-Za-z_])") + from, to);
        }
    }
    QStringList all;
    for (const int number : linesIn(translation)) {
        const CodePlace whole{number, 1, std::numeric_limits<int>::max()};
        const QString line = textAt(code, whole);
        const qsizetype start = line.indexOf(u'=') + 1;
        for (const auto& [pattern, replacement] : slips) {
            const QRegularExpression slip(u'(' + pattern + u')');
            for (const QRegularExpressionMatch& match : slip.globalMatch(line, start)) {
                all << replaced(code,
                                {number, static_cast<int>(match.capturedStart()) + 1,
                                 static_cast<int>(match.capturedLength())},
                                QString(replacement).replace(R"(\1)", match.captured()));
            }
            all << replaced(code, {number, 1, static_cast<int>(line.size())},
                            line.left(start) + line.mid(start).replace(slip, replacement));
        }
    }
    all.removeDuplicates();
    all.removeAll(code);
    return all;
}

QString withFraction(const QString& code, CodePlace number) {
    return replaced(code, number,
                    textAt(code, number) + (code.contains(QRegularExpression(R"(\bfloat\b|\df\b)")) &&
                                                    !code.contains("vec") && code.contains(u';')
                                                ? ".0f"
                                                : ".0"));
}

int firstChangedLine(const QString& before, const QString& after) {
    const auto end = std::ranges::mismatch(before, after).in1;
    return static_cast<int>(std::count(before.begin(), end, u'\n')) + 1;
}

std::pair<QString, QString> changedLines(const QString& before, const QString& after) {
    std::array sides{before.split(u'\n').mid(firstChangedLine(before, after) - 1),
                     after.split(u'\n').mid(firstChangedLine(before, after) - 1)};
    while (sides[0].size() > 1 && sides[1].size() > 1 && sides[0].back() == sides[1].back()) {
        sides[0].removeLast();
        sides[1].removeLast();
    }
    for (QStringList& lines : sides) {
        for (QString& line : lines) {
            line = line.trimmed();
        }
    }
    return {sides[0].join(u'\n'), sides[1].join(u'\n')};
}

} // namespace driftlab
