#include "tests/support/system.h"

#ifndef Q_OS_WIN

#include "core/base/text_file.h"

#include <QFileInfo>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

#ifdef Q_OS_MACOS
#include <mach/mach.h>
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace driftlab::testing {

void prepareChild(QProcess& process, qint64 memoryCap, qint64 fileCap) {
    process.setChildProcessModifier([=] {
        for (const auto& [resource, cap] :
             {std::pair(RLIMIT_AS, canCapMemory ? memoryCap : 0), std::pair(RLIMIT_FSIZE, fileCap)}) {
            if (const rlimit limit{static_cast<rlim_t>(cap), static_cast<rlim_t>(cap)}; cap > 0) {
                setrlimit(resource, &limit);
            }
        }
        std::signal(SIGXFSZ, SIG_IGN);
    });
}

bool interrupt(const QProcess& process) {
    return kill(static_cast<pid_t>(process.processId()), SIGINT) == 0;
}

void onFullDisk(qint64 room, const std::function<void()>& action) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{static_cast<rlim_t>(room), usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
}

void whileUnreplaceable(const QString& path, const std::function<void()>& action) {
    const QString folder = QFileInfo(path).path();
    const QFile::Permissions usual = QFile::permissions(folder);
    // Root may write anywhere.
    const uid_t user = geteuid();
    const uid_t nobody = 65534;
    if (!QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner) ||
        seteuid(user == 0 ? nobody : user) != 0) {
        qFatal("the folder could not be made read-only");
    }
    action();
    if (seteuid(user) != 0 || !QFile::setPermissions(folder, usual)) {
        qFatal("the folder could not be made writable again");
    }
}

double childSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

#ifdef Q_OS_MACOS
double residentBytes() {
    mach_task_basic_info info{};
    mach_msg_type_number_t count = sizeof info / sizeof(natural_t);
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
    return static_cast<double>(info.resident_size);
}

double peakResidentBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss);
}

double heapBytes() {
    return static_cast<double>(mstats().bytes_used);
}
#else
namespace {

double statusBytes(const QString& name) {
    return readTextFile("/proc/self/status").text.section(name, 1).section("kB", 0, 0).toDouble() * 1024;
}

} // namespace

double residentBytes() {
    return statusBytes("VmRSS:");
}

double peakResidentBytes() {
    return statusBytes("VmHWM:");
}

double heapBytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}
#endif

} // namespace driftlab::testing

#endif
