#include "app/commands/last_resort.h"

#include "app/commands/command.h"
#include "core/base/heap.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace driftlab {

#ifdef Q_OS_UNIX
namespace {

[[noreturn]] void exitForLackOfMemory() {
    constexpr std::string_view message = "driftlab: there is not enough memory\n";
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
    std::_Exit(static_cast<int>(ExitStatus::Failure));
}

void onCrash(int number) {
    // As much as the largest picture. Only system calls are safe here.
    constexpr std::size_t trialBytes = 256U << 20U;
    if (mmap(nullptr, trialBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) {
        exitForLackOfMemory();
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

bool isLimited(int resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

} // namespace
#endif

void prepareForMemoryLimit() {
#ifdef Q_OS_UNIX
    if (!isLimited(RLIMIT_AS) && !isLimited(RLIMIT_DATA)) {
        return;
    }
    // Qt can hang when it fails half way through connecting to a display.
    if (!canAllocate(32U << 20U)) {
        exitForLackOfMemory();
    }
    shareOneHeap();
    // ffmpeg inherits the limit, and its threads would use it up in the same way.
    qputenv("MALLOC_ARENA_MAX", "1");
    // The main thread's own stack may be what could not grow.
    static std::array<char, 1 << 17> spare;
    stack_t stack{};
    stack.ss_sp = spare.data();
    stack.ss_size = spare.size();
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = onCrash;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT}) {
        sigaction(number, &action, nullptr);
    }
#endif
}

void exitIfThreadFailed(const QString& logMessage) {
    if (logMessage.startsWith(u"QThread::start") && logMessage.contains(u"creat")) {
        std::fputs(
            "driftlab: a thread could not start; there is not enough memory, or too many threads run\n",
            stderr);
        std::_Exit(static_cast<int>(ExitStatus::Failure));
    }
}

} // namespace driftlab
