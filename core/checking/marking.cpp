#include "core/checking/marking.h"

#include "core/analysis/chart_table.h"
#include "core/base/words.h"
#include "core/checking/findings.h"

#include <QDirIterator>
#include <QSet>

namespace driftlab {

QStringList tablesIn(const QStringList& paths) {
    QStringList tables;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            tables << path;
            continue;
        }
        QStringList inside;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            inside << entries.next();
        }
        // A file of another kind is a row too, unless its folder also has a table: it may be all that a
        // student sent.
        QSet<QString> served;
        for (const QString& file : inside) {
            if (isNamedAsTable(file) && QFileInfo(file).dir() != QDir(path)) {
                served << QFileInfo(file).path();
            }
        }
        inside.removeIf([&](const QString& file) {
            return !isNamedAsTable(file) &&
                   (served.contains(QFileInfo(file).path()) || file.endsWith(".toml", Qt::CaseInsensitive));
        });
        inside.sort();
        tables << inside;
    }
    return tables;
}

bool isNamedAsTable(const QString& path) {
    return QStringList{"csv", "tsv", "txt", "dat", "out", "log"}.contains(QFileInfo(path).suffix(),
                                                                          Qt::CaseInsensitive) &&
           !path.contains(".toml.", Qt::CaseInsensitive);
}

MarkedFile markFile(const ExperimentPtr& experiment, const QString& path, const QStringList& columns,
                    const IsCancelled& isCancelled) {
    try {
        const Table table = loadTable(path, {columns, experiment->scene().system.variables});
        const ComparisonPtr first = compareRuns(experiment, table, isCancelled).front();
        using enum MarkedFile::Verdict;
        return {path,
                first->isUnsure() ? Unsure : (first->passes() ? Pass : Fail),
                first->bestMethod(),
                first->causeIds(),
                first->firstDifference(),
                findingsOf(*first).text()};
    } catch (const InputError& error) {
        return {.path = path, .message = error.message()};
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

QString marksCsv(std::span<const MarkedFile> marks) {
    QString text = "file,verdict,method,causes,first_difference,message\n";
    for (const MarkedFile& mark : marks) {
        text += QStringList{spreadsheetText(mark.path),
                            QStringList{"pass", "fail", "unsure", "error"}.at(static_cast<int>(mark.verdict)),
                            spreadsheetText(mark.method),
                            mark.causes.join(u' '),
                            mark.firstDifference ? QString::number(*mark.firstDifference) : QString(),
                            spreadsheetText(mark.message)}
                    .join(u',') +
                u'\n';
    }
    return text;
}

} // namespace driftlab
