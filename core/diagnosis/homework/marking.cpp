#include "core/diagnosis/homework/marking.h"

#include "core/analysis/chart_table.h"
#include "core/base/file_names.h"
#include "core/base/words.h"
#include "core/diagnosis/homework/findings.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace driftlab {
namespace {

/// Later releases only add columns after these.
constexpr const char* firstColumns = "file,verdict,method,causes,first_difference,message";

MarkedFile::Verdict verdictOn(const Comparison& comparison) {
    using enum MarkedFile::Verdict;
    if (comparison.isUnsure() || (comparison.diagnosis.isOnlyRounded && !comparison.isTooShort())) {
        return Unsure;
    }
    return comparison.passes() ? Pass : Fail;
}

/// The rows of a CSV text. A cell in quotes may take several lines.
QStringList rowsIn(const QString& text) {
    QStringList rows;
    bool isInQuotes = false;
    for (const QString& line : text.split(u'\n')) {
        if (isInQuotes) {
            rows.back() += u'\n' + line;
        } else if (!line.isEmpty()) {
            rows << line;
        }
        isInQuotes = isInQuotes != (line.count(u'"') % 2 == 1);
    }
    return rows;
}

/// The same for a path and for the cell that was written for it, however the path was spelled.
QString keyOfFile(QString text) {
    return QDir::cleanPath(QDir().absoluteFilePath(text.remove(u'"').remove(u'\'').simplified()));
}

} // namespace

MarkedFile markFile(const ExperimentPtr& experiment, const QString& path, const QStringList& columns,
                    const IsCancelled& isCancelled, const OnProgress& onProgress) {
    try {
        const Table table = loadTable(path, hintsFor(experiment.get(), columns));
        if (!table.damage.isEmpty()) {
            return {.path = path, .message = table.damage};
        }
        const ComparisonPtr first = compareRuns(experiment, table, isCancelled, onProgress).front();
        return {path,
                verdictOn(*first),
                first->bestMethod(),
                first->causeIds(),
                first->firstDifference(),
                findingsOf(*first).text(),
                first->lastFrame()};
    } catch (const InputError& error) {
        return {.path = path, .message = error.message()};
    }
}

void doubtShortTables(std::span<MarkedFile> marks, const Homework& homework) {
    constexpr std::size_t leastTables = 5;
    std::vector<double> lengths;
    for (const MarkedFile& mark : marks) {
        if (mark.verdict != MarkedFile::Verdict::Error && std::isfinite(mark.lastFrame)) {
            lengths.push_back(mark.lastFrame);
        }
    }
    if (homework.frames > 0 || marks.size() < leastTables || lengths.empty()) {
        return;
    }
    std::ranges::sort(lengths);
    const double median = (lengths[(lengths.size() - 1) / 2] + lengths[lengths.size() / 2]) / 2;
    for (MarkedFile& mark : marks) {
        if (mark.verdict == MarkedFile::Verdict::Pass && mark.lastFrame < median / 2 - 1e-6) {
            mark.verdict = MarkedFile::Verdict::Unsure;
            mark.message.prepend(Tr::tr("The table ends at frame %1, under half the class's median of %2.")
                                     .arg(readableText(mark.lastFrame, 10), readableText(median, 10)) +
                                 u' ');
        }
    }
}

QString marksSummary(std::span<const MarkedFile> marks) {
    const auto count = [&](MarkedFile::Verdict verdict) {
        return std::ranges::count(marks, verdict, &MarkedFile::verdict);
    };
    return Tr::tr("Pass: %1. Fail: %2. Unsure: %3. Could not be checked: %4.")
        .arg(count(MarkedFile::Verdict::Pass))
        .arg(count(MarkedFile::Verdict::Fail))
        .arg(count(MarkedFile::Verdict::Unsure))
        .arg(count(MarkedFile::Verdict::Error));
}

QByteArray marksCsv(std::span<const MarkedFile> marks, const QStringList& keptRows) {
    QString text = QString(firstColumns) + ",student\n";
    for (const MarkedFile& mark : marks) {
        text += QStringList{spreadsheetText(readablePath(mark.path)),
                            QStringList{"pass", "fail", "unsure", "error"}.at(static_cast<int>(mark.verdict)),
                            spreadsheetText(mark.method),
                            mark.causes.join(u' '),
                            mark.firstDifference ? QString::number(*mark.firstDifference) : QString(),
                            spreadsheetText(mark.message),
                            spreadsheetText(studentOf(mark.path))}
                    .join(u',') +
                u'\n';
    }
    for (const QString& row : keptRows) {
        text += row.trimmed() + u'\n';
    }
    return "\xEF\xBB\xBF" + text.toUtf8();
}

bool holdsMarks(const QString& text) {
    return text.startsWith(QLatin1String(firstColumns));
}

QStringList rowsToKeep(const TextFile& earlier, const QStringList& paths) {
    static const QRegularExpression quotedText(R"re("[^"]*")re");
    static const QRegularExpression firstCell(R"re(^(?:"[^"]*"|[^",])*)re");
    const QStringList rows = rowsIn(earlier.text);
    const int commas = earlier.text.startsWith(QString(firstColumns) + ",student") ? 6 : 5;
    if (std::ranges::any_of(rows, [&](QString row) { return row.remove(quotedText).count(u',') > commas; })) {
        throw InputError(
            Tr::tr(
                "%1: the output would overwrite columns that were added to the marks; give -o another name")
                .arg(earlier.path));
    }
    QSet<QString> marked;
    for (const QString& path : paths) {
        marked << keyOfFile(readablePath(path));
    }
    QStringList kept;
    for (const QString& row : rows.mid(1)) {
        if (!marked.remove(keyOfFile(firstCell.match(row).captured()))) {
            kept << row;
        }
    }
    return kept;
}

} // namespace driftlab
