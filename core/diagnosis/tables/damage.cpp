#include "core/diagnosis/tables/damage.h"

#include <QRegularExpression>

namespace driftlab {

bool reportsCrash(QStringView line) {
    // "Error: 0.001" and "MaxError: 1e-5" are results, so a report has words after its colon.
    static const QRegularExpression report(
        R"(^Traceback \(most recent|^Exception in thread|^Unhandled exception|^Uncaught |^terminate called)"
        R"(|^(Caused by: )?[\w.]*\w(Error|Exception)(:\s+(?!nan|inf|NaN|Inf)[\p{L}('"/\[]|$))"
        R"(|^(error|Error|ERROR|panic|fatal error|Fatal error):\s+(?!nan|inf|NaN|Inf)[\p{L}'"]\S*\s)"
        R"(|^Error (in|using) [\w.<>]+ ?\(|^Error using |^KeyboardInterrupt|^Killed|^Abort(ed| trap))"
        R"(|[Ss]egmentation fault|core dumped|Floating point exception|Bus error|Program received signal)"
        R"(|runtime error|panicked at|Assertion .* failed|^forrtl: |^ERROR STOP)");
    return line.left(300).toString().contains(report);
}

bool areDamagedCells(const std::vector<Cell>& cells, std::size_t width) {
    static const QRegularExpression noValue(
        R"(^(none|null|nil|undefined|n/?a|missing|err(or)?|overflow|[-+]?nan.*|.*\d\.#\w+)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\p{L}{2}|^\p{L}|%)");
    static const QRegularExpression number(R"(^[-+]?\.?\d)");
    const auto isWord = [](const Cell& cell) {
        const QString text = cell.text.left(80).toString();
        return text.contains(word) && !text.contains(noValue);
    };
    const auto isOverflow = [](const Cell& cell) { return cell.text.startsWith(u"***"); };
    if (cells.empty() || std::ranges::any_of(cells, isWord)) {
        return false;
    }
    if (cells.size() == width && width > 1 && std::ranges::all_of(cells, isOverflow)) {
        return true;
    }
    // A date or a time of day is no row.
    return cells.front().text.left(3).toString().contains(number) &&
           std::ranges::none_of(cells, [](const Cell& cell) { return cell.text.contains(u':'); });
}

bool isDamagedNamedRow(QStringView line, const QStringList& names) {
    static const QRegularExpression assignment(R"(([\p{L}_][\w.]*)\s*[=:])",
                                               QRegularExpression::UseUnicodePropertiesOption);
    QStringList wanted;
    for (const QString& name : names) {
        wanted << name.section(u'.', 0, 0);
    }
    wanted.removeAll(QString());
    wanted.removeDuplicates();
    QStringList given;
    for (const QRegularExpressionMatch& match : assignment.globalMatch(line.left(2000).toString())) {
        given << match.captured(1).section(u'.', 0, 0);
    }
    given.removeDuplicates();
    // A row that breaks off has only the first names.
    return given.size() >= std::min<qsizetype>(2, wanted.size()) && !given.isEmpty() &&
           line.trimmed().startsWith(given.front()) && given == wanted.mid(0, given.size());
}

} // namespace driftlab
