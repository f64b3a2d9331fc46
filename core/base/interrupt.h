#pragma once

#include "core/base/errors.h"

namespace driftlab {

/// While one exists, Ctrl+C and its kin only ask the program to stop, so that unfinished files can be
/// removed. The signal takes effect when the last one is destroyed, or when it is sent again. For the main
/// thread only.
class DeferredInterrupt {
public:
    DeferredInterrupt();
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt();

    /// Throws OutputError if a signal is waiting.
    static void check();
};

} // namespace driftlab
