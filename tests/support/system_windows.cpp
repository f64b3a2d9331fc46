#include "tests/support/system.h"

#ifdef Q_OS_WIN

#include <QFile>
#include <qt_windows.h>

#include <psapi.h>

namespace driftlab::testing {
namespace {

PROCESS_MEMORY_COUNTERS memoryCounters() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters;
}

} // namespace

void prepareChild(QProcess& process, qint64 /*memoryCap*/, qint64 /*fileCap*/) {
    // Ctrl+Break goes to a whole group of processes, which must not include the test.
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags = (arguments->flags & ~DWORD{CREATE_NO_WINDOW}) | CREATE_NEW_PROCESS_GROUP;
    });
}

bool interrupt(const QProcess& process) {
    return GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, static_cast<DWORD>(process.processId())) != 0;
}

void onFullDisk(qint64 /*room*/, const std::function<void()>& /*action*/) {
    qFatal("Windows has no limit on the size of files");
}

void whileUnreplaceable(const QString& path, const std::function<void()>& action) {
    QFile held(path);
    if (!held.open(QIODevice::ReadOnly)) {
        qFatal("the file could not be held");
    }
    action();
}

double residentBytes() {
    return static_cast<double>(memoryCounters().WorkingSetSize);
}

double peakResidentBytes() {
    return static_cast<double>(memoryCounters().PeakWorkingSetSize);
}

double childSeconds() {
    return static_cast<double>(GetTickCount64()) / 1000;
}

double heapBytes() {
    return static_cast<double>(memoryCounters().PagefileUsage);
}

} // namespace driftlab::testing

#endif
