#include "app/commands/command.h"
#include "core/base/output_file.h"
#include "core/base/words.h"
#include "core/checking/marking.h"

#include <QFileInfo>

namespace driftlab {
namespace {

/// Windows' shells leave `*` and `?` to the program. A pattern that matches nothing stays, to be reported.
QStringList filesMatching(const QString& path) {
    const QFileInfo pattern(path);
    const QStringList matches =
        pattern.exists() ? QStringList() : filesIn(pattern.path(), pattern.fileName());
    return matches.isEmpty() || !(path.contains(u'*') || path.contains(u'?')) ? QStringList(path) : matches;
}

ExitStatus markFiles(const QCommandLineParser& arguments) {
    const ExperimentPtr experiment = sceneIn(inputFile(pathOperand(arguments)), arguments);
    checkComparable(*experiment);
    const QString target = outputPath(arguments);
    QStringList given;
    for (int i = 1; i < arguments.positionalArguments().size(); ++i) {
        given << filesMatching(pathOperand(arguments, i));
    }
    QStringList paths = tablesIn(given);
    // The marks of an earlier run may lie among the students' files.
    const auto isTarget = [&](const QString& path) {
        return QFileInfo::exists(target) && QFileInfo(path) == QFileInfo(target);
    };
    if (paths.removeIf(isTarget) > 0 && !readTextFile(target, tableLimitMiB).text.startsWith(marksCsv({}))) {
        throw InputError(Tr::tr("%1: the output would overwrite one of the tables").arg(target));
    }
    if (paths.isEmpty()) {
        throw InputError(Tr::tr("%1: there are no files to mark").arg(given.join(", ")));
    }
    OutputFile output(target);
    std::vector<MarkedFile> marks;
    for (const QString& path : paths) {
        marks.push_back(markFile(experiment, path, columnsGiven(arguments)));
    }
    output.write(marksCsv(marks).toUtf8());
    output.commit();
    printError(marksSummary(marks));
    return ExitStatus::Done;
}

} // namespace

Command markCommand() {
    return {.name = "mark",
            .usage = "mark SCENE DATA… [-o FILE]",
            .summary = Tr::tr("Compare a whole class's tables with a scene, and write a CSV row for each."),
            .operands = {"SCENE", "DATA…"},
            .options = {{{"o", "output"}, Tr::tr("The file to write, in place of standard output."), "FILE"},
                        columnsOption()},
            .run = markFiles};
}

} // namespace driftlab
