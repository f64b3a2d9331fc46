#pragma once

#include <QtGlobal>

#include <functional>

namespace driftlab {

/// Calls `work(first, last)` for each stretch [first, last) of `grain` items out of `count`, on all cores.
/// The stretches do not depend on how many cores there are. What `work` throws is thrown on to the caller.
void inParallel(qint64 count, qint64 grain, const std::function<void(qint64, qint64)>& work);

} // namespace driftlab
