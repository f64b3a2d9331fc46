#pragma once

// All that tests and benchmarks ask of the operating system beyond Qt.

#include <QProcess>

#include <QOperatingSystemVersion>
#include <functional>

namespace driftlab::testing {

constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
constexpr bool isLinux = !isWindows && !isMac;
/// Only Linux holds a process to a limit on its address space.
constexpr bool canCapMemory = isLinux;

/// Call it before the process starts. The caps are in bytes, and 0 is none. One that the system lacks is left
/// out.
void prepareChild(QProcess& process, qint64 memoryCap, qint64 fileCap);

/// What Ctrl+C does, or on Windows Ctrl+Break. The process must have been prepared. Returns whether it
/// was sent: Windows needs a console for that, and Wine 8 cannot.
bool interrupt(const QProcess& process);

/// A limit on the size of files fails a write part of the way, as a full disk does, and holds for root too.
/// Not for Windows.
void onFullDisk(qint64 room, const std::function<void()>& action);

/// During `action` the file cannot be replaced: its folder is read-only, or on Windows it is held open, as by
/// Excel.
void whileUnreplaceable(const QString& path, const std::function<void()>& action);

/// The memory that this process holds now, and the most that it has held.
double residentBytes();
double peakResidentBytes();
/// What it has allocated and not freed.
double heapBytes();

/// The processor time of the child processes that have ended. Windows does not add that up, so there it is
/// the time on the clock.
double childSeconds();

} // namespace driftlab::testing
