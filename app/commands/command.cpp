#include "app/commands/command.h"

#include "core/base/file_names.h"
#include "core/base/output_file.h"
#include "core/base/words.h"
#include "core/diagnosis/tables/table.h"
#include "core/io/scene_reader.h"
#include "core/lesson/lesson.h"

#include <QFileInfo>

#include <cstdio>

namespace driftlab {
namespace {

QString localPath(const QString& given) {
    const bool isBuiltIn = given.startsWith(":/") && QFileInfo::exists(given);
    return given.startsWith(u':') && !isBuiltIn ? "./" + given : given;
}

} // namespace

QString pathOperand(const QCommandLineParser& arguments, int index) {
    return localPath(arguments.positionalArguments().value(index));
}

QString pathOption(const QCommandLineParser& arguments, const QString& name) {
    return localPath(arguments.value(name));
}

QCommandLineOption deviceOption() {
    return {"device", Tr::tr("auto, vulkan, opengl, metal, d3d11 or cpu."), "D", "auto"};
}

QCommandLineOption precisionOption() {
    return {"precision", Tr::tr("auto, f32 or f64, in place of the scene's."), "P"};
}

QCommandLineOption columnsOption() {
    return {"columns", Tr::tr("Names for the table's columns, in order; `-` leaves one out."), "t,x,v"};
}

QCommandLineOption beatOption() {
    return {"beat", Tr::tr("The beat of a lesson whose scene is meant (default 1)."), "N"};
}

QStringList columnsGiven(const QCommandLineParser& arguments) {
    return columnNamesIn(arguments.value("columns"));
}

TextFile inputFile(const QString& path) {
    TextFile file = readTextFile(path);
    if (const QString warning = std::exchange(file.warning, {}); !warning.isEmpty()) {
        printWarning(warning);
    }
    return file;
}

ExperimentPtr sceneIn(const TextFile& file, const QCommandLineParser& arguments) {
    if (isLesson(file)) {
        throw InputError(Tr::tr("%1 is a lesson, and this command needs a scene").arg(file.path));
    }
    Scene scene = readScene(file.text, file.path)->scene();
    // The length of the run bears on the precision that it needs.
    if (arguments.optionNames().contains("frames")) {
        scene.frames = countOption(arguments, "frames", 0, maxFrames).value();
    }
    return withPrecision(scene, arguments);
}

ExperimentPtr assignmentIn(const TextFile& file, const QCommandLineParser& arguments) {
    if (isLesson(file)) {
        const Lesson lesson = readLesson(file.text, file.path);
        const qint64 beat = countOption(arguments, "beat", 1, std::ssize(lesson.beats)).value_or(1);
        return lesson.beats.at(beat - 1).bookmark.experiment;
    }
    if (arguments.isSet("beat")) {
        throw InputError(Tr::tr("--beat needs a lesson, and %1 is not one").arg(file.path));
    }
    return sceneIn(file, arguments);
}

std::function<void(int)> progressPrinter(const QString& path) {
    return [name = readablePath(path)](int percent) {
        printError(
            Tr::tr("%1: still checking, with %2 % of the budget spent").arg(name, QString::number(percent)));
    };
}

ExperimentPtr withPrecision(Scene scene, const QCommandLineParser& arguments) {
    if (arguments.optionNames().contains("precision")) {
        scene.precision = precisionById(arguments.value("precision"));
    }
    return compile(scene);
}

QString outputPath(const QCommandLineParser& arguments) {
    QString path = pathOption(arguments, "output");
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(pathOperand(arguments))) {
        throw InputError(Tr::tr("%1: the output would overwrite the scene").arg(path));
    }
    return path;
}

std::optional<qint64> countOption(const QCommandLineParser& arguments, const QString& name, qint64 least,
                                  qint64 most) {
    if (!arguments.isSet(name)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double value = arguments.value(name).toDouble(&isNumber);
    if (!isNumber || value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
        throw InputError(
            Tr::tr("--%1 must be a whole number from %2 to the limit of %3, not %4")
                .arg(name, QString::number(least), QString::number(most), quoted(arguments.value(name))));
    }
    return static_cast<qint64>(value);
}

void printOut(const QString& text) {
    OutputFile({}).write(text.toUtf8());
}

void printError(const QString& line) {
    std::fputs((line + u'\n').toUtf8().constData(), stderr);
}

void printWarning(const QString& text) {
    printError(Tr::tr("warning: %1").arg(text));
}

void reportDevice(const DeviceInfo& device, Precision precision, const QString& notice) {
    if (!notice.isEmpty()) {
        printError(notice);
    }
    printError(device.describe(precision));
}

} // namespace driftlab
