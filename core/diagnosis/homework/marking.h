#pragma once

#include "core/base/text_file.h"
#include "core/diagnosis/homework/comparison.h"
#include "core/diagnosis/homework/submissions.h"

namespace driftlab {

/// How one student's file fares.
struct MarkedFile {
    /// It follows an accepted pane; it does not; it shows too little to say; or it is damaged or cannot be
    /// read.
    enum class Verdict : std::uint8_t { Pass, Fail, Unsure, Error };

    QString path;
    Verdict verdict = Verdict::Error;
    QString method;
    QStringList causes;
    std::optional<qint64> firstDifference;
    QString message;
    double lastFrame = 0;
};

/// A bad file gives a verdict like any other.
MarkedFile markFile(const ExperimentPtr& experiment, const QString& path, const QStringList& columns = {},
                    const IsCancelled& isCancelled = {}, const OnProgress& onProgress = {});

/// Where the homework names no length, the class shows it. Among five or more tables, one that passes with
/// under half the median length becomes unsure.
void doubtShortTables(std::span<MarkedFile> marks, const Homework& homework);

/// How many files have each verdict.
QString marksSummary(std::span<const MarkedFile> marks);

/// With a header, after the byte-order mark by which Excel knows UTF-8. A spreadsheet takes none of its text
/// for a formula. The kept rows come last, as they are.
QByteArray marksCsv(std::span<const MarkedFile> marks, const QStringList& keptRows = {});

/// Whether a file's text is marks, from this release or an earlier one.
bool holdsMarks(const QString& text);

/// The rows of earlier marks that marking `paths` does not replace, which is all but the first row for each
/// path. Throws InputError if columns were added, since they would be lost.
QStringList rowsToKeep(const TextFile& earlier, const QStringList& paths);

} // namespace driftlab
