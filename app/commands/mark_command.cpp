#include "app/commands/command.h"
#include "core/base/output_file.h"
#include "core/base/words.h"
#include "core/diagnosis/homework/marking.h"

#include <QDir>
#include <QFileInfo>

namespace driftlab {
namespace {

/// After `-o *.csv`, the shell has made the first student's table the output. Only earlier marks are
/// replaced, or an empty file that is not among the students'. Returns what the file holds.
TextFile readReplaceable(const QString& target, const QStringList& tables) {
    const QFileInfo file(target);
    if (!file.isFile()) {
        return {};
    }
    const bool isAmongTables = std::ranges::any_of(
        tables, [&](const QString& table) { return QFileInfo(table).dir() == file.dir(); });
    TextFile earlier = file.size() == 0 ? TextFile() : readTextFile(target, tableLimitMiB);
    if (file.size() == 0 ? isAmongTables : !holdsMarks(earlier.text)) {
        throw InputError(
            Tr::tr("%1: the output would overwrite a file that does not hold marks; give -o another name")
                .arg(target));
    }
    return earlier;
}

ExitStatus markFiles(const QCommandLineParser& arguments) {
    const ExperimentPtr experiment = assignmentIn(inputFile(pathOperand(arguments)), arguments);
    checkComparable(*experiment);
    const QString target = outputPath(arguments);
    QStringList given;
    for (int i = 1; i < arguments.positionalArguments().size(); ++i) {
        given << filesMeantBy(pathOperand(arguments, i));
    }
    QStringList paths = tablesIn(given);
    const QStringList keptRows = rowsToKeep(readReplaceable(target, paths), paths);
    // The marks of an earlier run may lie among the students' files.
    paths.removeIf([&](const QString& path) {
        return QFileInfo::exists(target) && QFileInfo(path) == QFileInfo(target);
    });
    if (paths.isEmpty()) {
        throw InputError(Tr::tr("%1: there are no files to mark").arg(given.join(", ")));
    }
    OutputFile output(target);
    std::vector<MarkedFile> marks;
    for (const QString& path : paths) {
        marks.push_back(markFile(experiment, path, columnsGiven(arguments), {}, progressPrinter(path)));
    }
    doubtShortTables(marks, experiment->scene().homework);
    output.write(marksCsv(marks, keptRows));
    output.commit();
    printError(marksSummary(marks));
    if (!keptRows.isEmpty()) {
        printError(Tr::tr("Other rows of the earlier marks, kept at the end: %1.").arg(keptRows.size()));
    }
    return ExitStatus::Done;
}

} // namespace

Command markCommand() {
    return {.name = "mark",
            .usage = "mark SCENE DATA… [-o FILE] [--beat N]",
            .summary = Tr::tr("Compare a whole class's tables with a scene, and write a CSV row for each."),
            .operands = {"SCENE", "DATA…"},
            .options = {{{"o", "output"}, Tr::tr("The file to write, in place of standard output."), "FILE"},
                        columnsOption(),
                        beatOption()},
            .run = markFiles};
}

} // namespace driftlab
