#pragma once

#include <QtGlobal>

#ifdef Q_OS_MACOS
// What `@autoreleasepool` calls. The Objective-C runtime exports both, but no public header declares them.
extern "C" void* objc_autoreleasePoolPush();
extern "C" void objc_autoreleasePoolPop(void* pool);
#endif

namespace driftlab {

/// Metal leaks on a thread that has no autorelease pool. Elsewhere this does nothing.
#ifdef Q_OS_MACOS
class AutoreleasePool {
public:
    AutoreleasePool() = default;
    Q_DISABLE_COPY_MOVE(AutoreleasePool)
    ~AutoreleasePool() { objc_autoreleasePoolPop(pool_); }

private:
    void* pool_ = objc_autoreleasePoolPush();
};
#else
struct [[maybe_unused]] AutoreleasePool {};
#endif

} // namespace driftlab
