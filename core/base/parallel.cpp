#include "core/base/parallel.h"

#include "core/base/threads.h"

#include <QSemaphore>

#include <QThreadPool>
#include <atomic>
#include <memory>

namespace driftlab {

void inParallel(qint64 count, qint64 grain, const std::function<void(qint64, qint64)>& work) {
    if (count == 0) {
        return;
    }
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
    pool.setStackSize(threadStackBytes);
    // The caller works too, and waits only for helpers that have started. QtConcurrent's loops would wait for
    // a free thread, and so for ever when one lies inside another.
    std::atomic<qint64> next = 0;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    const auto takeStretches = [&] {
        try {
            for (qint64 first = 0; !hasFailed && (first = next.fetch_add(grain)) < count;) {
                work(first, std::min(first + grain, count));
            }
        } catch (...) {
            if (!hasFailed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    };
    const auto finished = std::make_shared<QSemaphore>();
    int helpers = 0;
    while (helpers + 1 < pool.maxThreadCount() && (helpers + 1) * grain < count &&
           pool.tryStart([&takeStretches, finished] {
               prepareThread();
               takeStretches();
               finished->release();
           })) {
        ++helpers;
    }
    takeStretches();
    finished->acquire(helpers);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace driftlab
