#pragma once

#include <QByteArray>
#include <QString>

namespace driftlab {

/// Bytes in UTF-8 or UTF-16, with or without a byte-order mark, or else Latin-1; lines end in "\n".
QString decodeText(const QByteArray& bytes);

/// Throws InputError when the file is missing, unreadable or larger than the limit.
QString readTextFile(const QString& path, int limitMiB = 1);

/// The paths of the files in a folder that match a pattern, in the order of their names.
QStringList filesIn(const QString& folder, const QString& pattern);

} // namespace driftlab
