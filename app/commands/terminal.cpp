#include "app/commands/terminal.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <tuple>
#endif

namespace driftlab {
namespace {

bool isWritingToNul = false;

} // namespace

bool areErrorsUnseen() {
    return isWritingToNul;
}

#ifdef Q_OS_WIN
Utf8Terminal::Utf8Terminal() {
    // driftlab.exe starts with no console, and with no streams unless they were redirected.
    const bool hasConsole = GetConsoleOutputCP() != 0 || AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
            std::ignore = std::freopen(hasConsole ? "CONOUT$" : "NUL", "w", stream);
            isWritingToNul = stream == stderr && !hasConsole;
        }
        std::ignore = _setmode(_fileno(stream), _O_BINARY);
        // Progress has to show at once, also through a pipe.
        std::setvbuf(stream, nullptr, _IONBF, 0);
    }
    codePageBefore_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

// The console outlives the program.
Utf8Terminal::~Utf8Terminal() {
    SetConsoleOutputCP(codePageBefore_);
}
#else
Utf8Terminal::Utf8Terminal() = default;
Utf8Terminal::~Utf8Terminal() = default;
#endif

} // namespace driftlab
