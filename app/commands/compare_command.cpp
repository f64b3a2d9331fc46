#include "app/commands/command.h"
#include "core/base/words.h"
#include "core/checking/comparison.h"
#include "core/compute/cpu/cpu_device.h"
#include "core/io/scene_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace driftlab {
namespace {

ExitStatus compareFiles(const QCommandLineParser& arguments) {

    const TextFile scene = inputFile(pathOperand(arguments));
    const ExperimentPtr experiment = readScene(scene.text, scene.path);
    const Comparison comparison =
        compare(experiment, std::make_shared<const Recording>(loadRecording(
                                pathOperand(arguments, 1), rolesOf(experiment->scene().system))));
    const std::optional<qint64> difference = comparison.firstDifference();
    reportDevice(CpuDevice().info(), Precision::Float64, {});
    printError(comparison.verdict());
    const QJsonObject result{{"best_method", comparison.bestMethod},
                             {"matches", comparison.matches()},
                             {"candidates", QJsonArray::fromStringList(comparison.candidates)},
                             {"first_difference", difference ? QJsonValue(*difference) : QJsonValue()},
                             {"rows", static_cast<qint64>(comparison.steps.size())},
                             {"notes", QJsonArray::fromStringList(comparison.notes)}};
    printOut(QString::fromUtf8(QJsonDocument(result).toJson()));
    return difference ? ExitStatus::Different : ExitStatus::Done;
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .usage = "compare SCENE DATA.csv",
            .summary = Tr::tr(
                "Say which method a table of states follows, and where it leaves the scene's first pane."),
            .operands = {"SCENE", "DATA.csv"},
            .run = compareFiles};
}

} // namespace driftlab
