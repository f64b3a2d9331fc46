#pragma once

#include "core/base/text_file.h"
#include "core/devices/choice/device_choice.h"
#include "core/experiment/experiment.h"

#include <QCommandLineParser>

namespace driftlab {

enum class ExitStatus : std::uint8_t { Done = 0, Different = 1, BadInput = 2, Failure = 3 };

/// One verb of the command line. `run` throws InputError, DeviceError or OutputError.
struct Command {
    QString name; ///< Empty for the window.
    QString usage;
    QString summary;
    QStringList operands; ///< One in square brackets may be left out, and one that ends in … repeated.
    QList<QCommandLineOption> options;
    std::function<ExitStatus(const QCommandLineParser&)> run;
};

Command windowCommand();
Command simulateCommand();
Command devicesCommand();
Command renderCommand();
Command analyseCommand();
Command compareCommand();
Command markCommand();
Command checkCommand();
Command benchCommand();

QCommandLineOption deviceOption();
QCommandLineOption precisionOption();
QCommandLineOption columnsOption();
QCommandLineOption beatOption();

/// The names given with `--columns`, or none.
QStringList columnsGiven(const QCommandLineParser& arguments);

/// The path that a command's operand names. Qt takes any that starts with a colon for a file inside the
/// program.
QString pathOperand(const QCommandLineParser& arguments, int index = 0);
QString pathOption(const QCommandLineParser& arguments, const QString& name);

/// Reads a file that the user named, and prints its warning.
TextFile inputFile(const QString& path);

/// A scene with `--precision` applied; and the same for the one in a file.
ExperimentPtr withPrecision(Scene scene, const QCommandLineParser& arguments);
ExperimentPtr sceneIn(const TextFile& file, const QCommandLineParser& arguments);

/// The scene that tables are held against: a file's own, or that of the beat of a lesson which `--beat`
/// names.
ExperimentPtr assignmentIn(const TextFile& file, const QCommandLineParser& arguments);

/// Prints how far a long check of that table has come.
std::function<void(int)> progressPrinter(const QString& path);

/// The value of `--output`, which must not be the scene itself.
QString outputPath(const QCommandLineParser& arguments);

/// Nothing when the option was not given. "1e6" is a whole number too.
std::optional<qint64> countOption(const QCommandLineParser& arguments, const QString& name, qint64 least,
                                  qint64 most);

void printOut(const QString& text);
void printError(const QString& line);
void printWarning(const QString& text);

/// Says on standard error what computes, and why if it is a stand-in.
void reportDevice(const DeviceInfo& device, Precision precision, const QString& notice);

} // namespace driftlab
