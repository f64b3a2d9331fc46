#include "tests/support/program.h"

#include "core/base/text_file.h"

#include <QProcess>

#include <sys/resource.h>

namespace driftlab::testing {

void Executable::write(const QString& name, const QString& text) const {
    writeFile(path(name), text.toUtf8());
}

Executable::Outcome Executable::run(const QString& arguments) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([cap = static_cast<rlim_t>(memoryCap)] {
        if (const rlimit limit{cap, cap}; cap > 0) {
            setrlimit(RLIMIT_AS, &limit);
        }
    });
    process.start(qEnvironmentVariable("DRIFTLAB_PROGRAM"), QProcess::splitCommand(arguments));
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace driftlab::testing
