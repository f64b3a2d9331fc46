// What threads need in a program that GCC built for Windows. Nothing calls it: it runs as they start.

#include <QByteArray>
#include <QtGlobal>

#if defined(__MINGW32__) && !defined(__clang__)

namespace {

/// GCC frees a thread's variables before it runs their destructors. Qt has such a variable in each thread
/// that runs a compiled regular expression, and the crash leaves a lock held, so the program never ends.
void interpretRegularExpressions() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)

/// MinGW works out pow, exp and the like on the x87 unit, which it sets to 64 bits in the first thread only.
/// Windows gives the others 53, so their last digits would differ.
void useExtendedPrecision(void* /*module*/, unsigned long event, void* /*reserved*/) {
    constexpr unsigned long threadStarts = 2; // DLL_THREAD_ATTACH
    if (event == threadStarts) {
        __asm__ volatile("fninit");
    }
}

} // namespace

/// Windows calls the functions of this section in each new thread.
extern "C" [[gnu::used, gnu::section(".CRT$XLF")]] const auto driftlabThreadCallback = &useExtendedPrecision;

#endif
