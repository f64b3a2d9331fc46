#pragma once

#include <QStringList>

namespace driftlab {

// Paths here may hold bytes that are not UTF-8; see file_names.h.

/// The paths, with each folder replaced by the tables in it and in those below it, in the order of their
/// names.
QStringList tablesIn(const QStringList& paths);

/// The files that a path from the command line may mean: those that match its `*` and `?`, or whose names
/// were garbled into it for not being UTF-8. If there are none, it is the path itself.
QStringList filesMeantBy(const QString& path);

/// Whether its name ends as a table's does.
bool isNamedAsTable(const QString& path);

/// From the names that Moodle and Canvas give to what is downloaded, or else the file's own without its
/// ending.
QString studentOf(const QString& path);

} // namespace driftlab
