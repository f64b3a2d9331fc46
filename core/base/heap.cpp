#include "core/base/heap.h"

// Any standard header says whether this is glibc.
#include <algorithm>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace driftlab {

void keepHeapsTrimmed() {
#ifdef __GLIBC__
    // On 16 cores, keeping only 1 MiB, or sharing one heap, slows a small swarm on the CPU by a fifth.
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    // Setting either stops both from adapting, and a frame's pictures should not be mapped anew each time.
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
#endif
}

void shareOneHeap() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

bool canAllocate(std::size_t bytes) {
    // Without `volatile`, a compiler may drop both calls.
    void* volatile trial = std::malloc(bytes);
    const bool fits = trial != nullptr;
    std::free(trial);
    return fits;
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

qint64 usableMemory() {
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return static_cast<qint64>(status.ullTotalPhys);
#else
    auto bytes = static_cast<quint64>(sysconf(_SC_PHYS_PAGES)) * static_cast<quint64>(sysconf(_SC_PAGE_SIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
            bytes = std::min<quint64>(bytes, limit.rlim_cur);
        }
    }
    return static_cast<qint64>(bytes);
#endif
}

} // namespace driftlab
