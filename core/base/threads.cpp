#include "core/base/threads.h"

#include <QByteArray>
#include <QtGlobal>

namespace driftlab {

#if defined(__MINGW32__) && !defined(__clang__)
namespace {

/// GCC on Windows frees a thread's variables before it runs their destructors. Qt has such a variable in each
/// thread that runs a compiled regular expression, and the crash leaves a lock held, so the program never
/// ends.
void interpretRegularExpressions() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)

} // namespace
#endif

void prepareThread() {
#if defined(__MINGW32__) && defined(__x86_64__)
    // MinGW works out pow, exp and the like on the x87 unit, which it sets to 64 bits in the first thread
    // only. Windows gives the others 53.
    __asm__ volatile("fninit");
#endif
}

} // namespace driftlab
