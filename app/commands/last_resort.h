#pragma once

#include <QString>

namespace driftlab {

// Qt, fontconfig and drivers do not all survive a failed allocation. These end the program with a message and
// ExitStatus::Failure where it would otherwise crash or hang.

/// Under a limit on memory, takes a crash that comes with that memory used up for what it is.
void prepareForMemoryLimit();

/// For Qt's log, which is the only sign of a thread that could not start. Qt would go on to wait for that
/// thread.
void exitIfThreadFailed(const QString& logMessage);

} // namespace driftlab
