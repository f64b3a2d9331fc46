#include "tests/support/program.h"

#include "core/base/output_file.h"

#include "tests/support/system.h"
#include <QDir>
#include <QProcess>

namespace driftlab::testing {

void Executable::write(const QString& name, const QString& text) const {
    writeFile(path(name), text.toUtf8());
}

QStringList Executable::entries() const {
    return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

Executable::Outcome Executable::run(const QString& arguments,
                                    const std::function<void(QProcess&)>& meanwhile) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setProcessEnvironment(environment);
    prepareChild(process, memoryCap, fileCap);
    process.start(qEnvironmentVariable("DRIFTLAB_PROGRAM"), QProcess::splitCommand(arguments));
    if (meanwhile && process.waitForStarted()) {
        meanwhile(process);
    }
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QByteArray outputOf(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool, arguments);
    return process.waitForFinished() ? process.readAll() : "did not run";
}

} // namespace driftlab::testing
