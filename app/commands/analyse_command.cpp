#include "app/commands/command.h"
#include "core/analysis/rule_report.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/compute/cpu/cpu_device.h"
#include "core/methods/method.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace driftlab {
namespace {

/// Twelve digits drop the round-off of measuring: a limit of 2 is not 1.9999999999998.
QJsonValue figure(std::optional<double> value) {
    return value && std::isfinite(*value) ? QJsonValue(QString::number(*value, 'g', 12).toDouble())
                                          : QJsonValue();
}

QJsonObject jsonOf(const RuleReport& report) {
    return {{"order", figure(report.order)},
            {"order_with_drag", figure(report.orderWithDrag)},
            {"order_measured_on", report.orderMeasuredOn},
            {"stability_limit", figure(report.stabilityLimit)},
            {"area_factor", figure(report.areaFactor)},
            {"time_reversible", report.isReversible ? QJsonValue(*report.isReversible) : QJsonValue()},
            {"force_evaluations", report.forceEvaluations},
            {"behaves_as",
             report.likeness.method.isEmpty() || report.likeness.velocity == Likeness::Velocity::Other
                 ? QJsonValue()
                 : QJsonValue(report.likeness.method)},
            {"verdict", report.verdict()}};
}

ExitStatus analyse(const QCommandLineParser& arguments) {
    if (arguments.isSet("method") == arguments.isSet("rule")) {
        throw InputError(Tr::tr("give either --method ID or --rule FILE. The methods are: %1")
                             .arg(methodIds().join(", ")));
    }
    const QString path = pathOption(arguments, "rule");
    const ExperimentPtr home =
        arguments.isSet("scene") ? sceneIn(inputFile(pathOption(arguments, "scene")), arguments) : nullptr;
    try {
        const RuleReport report = reportOn(
            arguments.isSet("rule") ? inputFile(path).text : methodById(arguments.value("method")).rule,
            home ? &home->scene() : nullptr);
        reportDevice(CpuDevice().info(), Precision::Float64, {});
        printOut(QString::fromUtf8(QJsonDocument(jsonOf(report)).toJson()));
    } catch (const UnknownName& error) {
        throw InputError(path + ": " + error.message() + u' ' +
                         Tr::tr("If it is a scene's parameter, give --scene."));
    } catch (const RuleError& error) {
        throw InputError(path + ": " + error.message());
    }
    return ExitStatus::Done;
}

} // namespace

Command analyseCommand() {
    return {.name = "analyse",
            .usage = "analyse --method ID | --rule FILE [--scene SCENE]",
            .summary = Tr::tr("Measure a method's order, stability and symmetry, as JSON."),
            .options = {{"method", Tr::tr("A stock method."), "ID"},
                        {"rule", Tr::tr("A text file that holds a rule."), "FILE"},
                        {"scene", Tr::tr("The scene whose parameters the rule uses."), "SCENE"}},
            .run = analyse};
}

} // namespace driftlab
