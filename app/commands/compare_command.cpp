#include "app/commands/command.h"
#include "core/base/words.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/diagnosis/homework/findings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace driftlab {
namespace {

QJsonObject jsonOf(const Comparison& comparison) {
    const std::optional<qint64> difference = comparison.firstDifference();
    const Findings findings = findingsOf(comparison);
    QJsonObject fitted;
    for (const auto& [name, value] : comparison.diagnosis.fitted) {
        fitted[name] = value;
    }
    return {{"best_method", comparison.bestMethod()},
            {"matches", comparison.matches()},
            {"true_motion", comparison.diagnosis.isExact},
            {"candidates", QJsonArray::fromStringList(comparison.candidates)},
            {"first_difference", difference ? QJsonValue(*difference) : QJsonValue()},
            {"rows", static_cast<qint64>(comparison.recording->rows())},
            {"system", comparison.diagnosis.system},
            {"fitted", fitted},
            {"causes", QJsonArray::fromStringList(comparison.causeIds())},
            {"verdict", findings.text()},
            {"notes", QJsonArray::fromStringList(findings.notes)}};
}

ExitStatus compareFiles(const QCommandLineParser& arguments) {
    const bool hasScene = arguments.positionalArguments().size() > 1;
    const QString path = pathOperand(arguments, int{hasScene});
    if (!hasScene && path.endsWith(".toml", Qt::CaseInsensitive)) {
        throw InputError(Tr::tr("%1 is a scene; name the table after it").arg(path));
    }
    if (!hasScene && arguments.isSet("beat")) {
        throw InputError(Tr::tr("--beat needs a lesson before the table"));
    }
    const ExperimentPtr experiment =
        hasScene ? assignmentIn(inputFile(pathOperand(arguments)), arguments) : nullptr;
    const std::vector<ComparisonPtr> runs =
        compareRuns(experiment, loadTable(path, hintsFor(experiment.get(), columnsGiven(arguments))), {},
                    progressPrinter(path));
    reportDevice(CpuDevice().info(), Precision::Float64, {});
    printError(findingsOf(*runs.front()).text());
    QJsonObject result = jsonOf(*runs.front());
    if (runs.size() > 1) {
        QJsonArray each;
        for (const ComparisonPtr& run : runs) {
            QJsonObject own = jsonOf(*run);
            own["label"] = run->recording->label;
            own["line"] = run->recording->lines.front();
            each << own;
        }
        result["runs"] = each;
    }
    printOut(QString::fromUtf8(QJsonDocument(result).toJson()));
    return runs.front()->passes() ? ExitStatus::Done : ExitStatus::Different;
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .usage = "compare [SCENE] DATA [--columns t,x,v] [--beat N]",
            .summary = Tr::tr(
                "Say which method a table of states follows, what is wrong with it, and what to change."),
            .operands = {"DATA", "[DATA]"},
            .options = {columnsOption(), beatOption()},
            .run = compareFiles};
}

} // namespace driftlab
