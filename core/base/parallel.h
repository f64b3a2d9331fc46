#pragma once

#include <QtGlobal>

#include <functional>

namespace driftlab {

/// What Linux gives a thread, and what the limits on nesting were chosen for. macOS gives a sixteenth of it.
constexpr unsigned threadStackBytes = 8U << 20U;

/// Calls `work(first, last)` for each stretch [first, last) of `grain` items out of `count`, on all cores.
/// The stretches do not depend on how many cores there are. What `work` throws is thrown on to the caller.
void inParallel(qint64 count, qint64 grain, const std::function<void(qint64, qint64)>& work);

} // namespace driftlab
