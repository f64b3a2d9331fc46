#pragma once

#include "core/checking/comparison.h"

namespace driftlab {

/// How one student's file fares.
struct MarkedFile {
    /// It follows the first pane; it does not; it would follow any; or it could not be read or compared.
    enum class Verdict : std::uint8_t { Pass, Fail, Unsure, Error };

    QString path;
    Verdict verdict = Verdict::Error;
    QString method;
    QStringList causes;
    std::optional<qint64> firstDifference;
    QString message;
};

/// The paths, with each folder replaced by the tables in it and in those below it, in the order of their
/// names.
QStringList tablesIn(const QStringList& paths);

/// Whether its name ends as a table's does.
bool isNamedAsTable(const QString& path);

/// A bad file gives a verdict like any other.
MarkedFile markFile(const ExperimentPtr& experiment, const QString& path, const QStringList& columns = {},
                    const IsCancelled& isCancelled = {});

/// How many pass, fail and could not be read.
QString marksSummary(std::span<const MarkedFile> marks);

/// With a header. A spreadsheet takes none of its text for a formula.
QString marksCsv(std::span<const MarkedFile> marks);

} // namespace driftlab
