#pragma once

#include <QThread>

#include <atomic>
#include <thread>
#include <vector>

namespace driftlab {

/// Calls `work(first, last)` for each stretch [first, last) of `grain` items out of `count`, on all cores.
/// The stretches do not depend on how many cores there are. `work` must not throw.
template <typename Work>
void inParallel(qint64 count, qint64 grain, const Work& work) {
    std::atomic<qint64> next = 0;
    const auto drain = [&] {
        for (qint64 first = next.fetch_add(grain); first < count; first = next.fetch_add(grain)) {
            work(first, std::min(first + grain, count));
        }
    };
    std::vector<std::thread> helpers;
    const qint64 wanted = std::min<qint64>(QThread::idealThreadCount(), (count + grain - 1) / grain) - 1;
    try {
        while (std::ssize(helpers) < wanted) {
            helpers.emplace_back(drain);
        }
    } catch (const std::system_error&) {
        // Those that did start do all of it.
        drain();
    }
    drain();
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

} // namespace driftlab
