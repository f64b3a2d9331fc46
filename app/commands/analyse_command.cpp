#include "app/commands/command.h"
#include "core/analysis/rule_report.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/diagnosis/code/code_diagnosis.h"
#include "core/io/scene_writer.h"
#include "core/numerics/method.h"

#include <QJsonArray>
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

QJsonObject jsonOf(const CodeDiagnosis& diagnosis) {
    QJsonObject names;
    for (const code::TranslatedName& each : diagnosis.translation.names) {
        if (!each.inRule.isEmpty()) {
            names[each.name] =
                QJsonObject{{"role", each.role.id()}, {"in_rule", each.inRule}, {"kept", each.isKept}};
        }
    }
    QJsonObject parameters;
    for (const auto& [name, value] : diagnosis.translation.constants) {
        const bool isInScene = diagnosis.scene && diagnosis.scene->system.parameters.contains(name);
        parameters[name] = isInScene ? diagnosis.scene->system.parameters.at(name) : value.value_or(1);
    }
    QJsonArray changes;
    for (const Advice& advice : diagnosis.advice) {
        changes << QJsonObject{
            {"reason", advice.sentence}, {"from", advice.wrongLines}, {"to", advice.rightLines}};
    }
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    QJsonObject json = jsonOf(diagnosis.report);
    json["verdict"] = diagnosis.sentences.value(0);
    json["rule"] = textOrNull(diagnosis.translation.rule);
    json["scene"] = textOrNull(diagnosis.scene ? writeScene(*diagnosis.scene) : QString());
    json["equations"] = textOrNull(diagnosis.translation.equations);
    json["names"] = names;
    json["parameters"] = parameters;
    json["acceleration"] = textOrNull(diagnosis.translation.force);
    json["depends_on_frame_rate"] = diagnosis.hasUncheckedMoves && !diagnosis.dependsOnFrameRate
                                        ? QJsonValue()
                                        : diagnosis.dependsOnFrameRate;
    json["changes"] = changes;
    json["diagnosis"] = diagnosis.text();
    return json;
}

/// With what is printed even without a verdict.
void printJson(QJsonObject json, const CodeDiagnosis& diagnosis) {
    QJsonArray faults;
    for (const code::Fault& fault : diagnosis.faults) {
        faults << QJsonObject{{"line", fault.line > 0 ? QJsonValue(fault.line) : QJsonValue()},
                              {"cause", fault.cause}};
    }
    json["language"] = diagnosis.language->name;
    json["faults"] = faults;
    printOut(QString::fromUtf8(QJsonDocument(json).toJson()));
}

/// Each with its line, and a mark under the place.
QString problemsIn(const TextFile& code, const CodeDiagnosis& diagnosis) {
    QStringList lines;
    for (const code::Problem& problem : diagnosis.problems) {
        lines << code.path + ": " + problemText(problem, code.text);
        if (const auto [line, column, length] = spanOf(problem, code.text); line > 0) {
            const QString text = code.text.section(u'\n', line - 1, line - 1).replace(u'\t', u' ');
            const int skipped = std::max(0, column - 60);
            lines << "    " + text.mid(skipped, 120)
                  << QString(3 + column - skipped, u' ') + QString(std::min(length, 60), u'^');
        } else if (!diagnosis.translation.names.empty()) {
            lines << Tr::tr(
                "To say what a name is, give --names, such as --names a=position,b=velocity,c=step.");
        }
    }
    return lines.join(u'\n');
}

ExitStatus analyseCode(const QCommandLineParser& arguments, const Scene& home) {
    const TextFile code = inputFile(pathOption(arguments, "code"));
    const code::NameRoles chosen = code::parseRoles(arguments.value("names"));
    const code::Language* language = arguments.isSet("language")
                                         ? &code::languageNamed(arguments.value("language"))
                                         : code::languageOfFile(code.path);
    const CodeDiagnosis diagnosis = diagnoseCode({code.text, language, chosen}, home);
    QStringList names;
    std::ranges::transform(diagnosis.translation.names, std::back_inserter(names),
                           &code::TranslatedName::name);
    for (const auto& entry : chosen) {
        if (!names.isEmpty() && std::ranges::none_of(names, [&](const QString& name) {
                return code::chosenFor(name, {entry}).has_value();
            })) {
            throw InputError("--names: " + unknownWordMessage(entry.first, names));
        }
    }
    if (!diagnosis.hasVerdict()) {
        printJson({}, diagnosis);
        throw InputError(problemsIn(code, diagnosis));
    }
    reportDevice(CpuDevice().info(), Precision::Float64, {});
    printJson(jsonOf(diagnosis), diagnosis);
    printError(diagnosis.text());
    return ExitStatus::Done;
}

ExitStatus analyse(const QCommandLineParser& arguments) {
    if (int{arguments.isSet("method")} + int{arguments.isSet("rule")} + int{arguments.isSet("code")} != 1) {
        throw InputError(Tr::tr("give either --method ID or --rule FILE or --code FILE. The methods are: %1")
                             .arg(methodIds().join(", ")));
    }
    const QString path = pathOption(arguments, "rule");
    const ExperimentPtr home =
        arguments.isSet("scene") ? sceneIn(inputFile(pathOption(arguments, "scene")), arguments) : nullptr;
    if (arguments.isSet("code")) {
        return analyseCode(arguments, home ? home->scene() : defaultScene());
    }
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
            .usage = "analyse --method ID | --rule FILE | --code FILE [--scene SCENE]",
            .summary = Tr::tr("Measure a method's order, stability and symmetry, as JSON."),
            .options = {{"method", Tr::tr("A stock method."), "ID"},
                        {"rule", Tr::tr("A text file that holds a rule."), "FILE"},
                        {"code",
                         Tr::tr("A file with an update function, in C, C#, Java, JavaScript, Python, MATLAB, "
                                "Fortran or the like."),
                         "FILE"},
                        {"language",
                         Tr::tr("The code's language, if its file's ending and its text do not show it."),
                         "NAME"},
                        {"names", Tr::tr("What names in the code stand for, such as p=position,q=velocity."),
                         "LIST"},
                        {"scene", Tr::tr("The scene whose parameters the rule uses."), "SCENE"}},
            .run = analyse};
}

} // namespace driftlab
