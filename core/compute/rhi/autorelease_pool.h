#pragma once

#include <QtGlobal>

#ifdef Q_OS_MACOS
#include <private/qcore_mac_p.h>
#endif

namespace driftlab {

/// Metal leaks on a thread that has no autorelease pool. Elsewhere this does nothing.
#ifdef Q_OS_MACOS
using AutoreleasePool = QMacAutoReleasePool;
#else
struct [[maybe_unused]] AutoreleasePool {};
#endif

} // namespace driftlab
