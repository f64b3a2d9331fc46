#include "core/base/parallel.h"

#include <QtConcurrentMap>

#include <numeric>

namespace driftlab {

void inParallel(qint64 count, qint64 grain, const std::function<void(qint64, qint64)>& work) {
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot see the locks that end Qt's loop, and would report each one as a race.
    grain = count;
#endif
    if (count <= grain) {
        work(0, count);
        return;
    }
    // Qt paints with the global pool, and a picture should not queue behind a swarm.
    static QThreadPool pool;
    std::vector<qint64> stretches((count + grain - 1) / grain);
    std::iota(stretches.begin(), stretches.end(), 0);
    try {
        QtConcurrent::blockingMap(&pool, stretches, [&](qint64 stretch) {
            work(stretch * grain, std::min((stretch + 1) * grain, count));
        });
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace driftlab
