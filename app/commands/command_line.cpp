#include "app/commands/command_line.h"

#include "app/commands/command.h"
#include "app/commands/last_resort.h"
#include "app/look/look.h"
#include "core/base/heap.h"
#include "core/base/words.h"

#include <QApplication>
#include <QFileInfo>

#include "app/commands/terminal.h"
#include <QDir>
#include <clocale>
#include <span>

namespace driftlab {
namespace {

std::vector<Command> allCommands() {
    return {windowCommand(),  simulateCommand(), devicesCommand(), renderCommand(), analyseCommand(),
            compareCommand(), markCommand(),     checkCommand(),   benchCommand()};
}

/// Qt aborts when it cannot reach a display, unless it is given a platform to fall back on.
void allowRunningWithoutDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (!qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return;
    }
    QByteArray platforms = qEnvironmentVariableIsEmpty("DISPLAY") ? "" : "xcb;";
    platforms += qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "" : "wayland;";
    qputenv("QT_QPA_PLATFORM", platforms + "offscreen");
#endif
}

/// Qt's own complaints about drivers and displays say less than the errors that follow them.
void logOnlyOnRequest(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    exitIfThreadFailed(message);
    if (type == QtFatalMsg || qEnvironmentVariableIsSet("DRIFTLAB_VERBOSE")) {
        printError(message);
    }
}

QString optionHelp(const Command& command) {
    QString text;
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names()) {
            names << (name.size() == 1 ? "-" : "--") + name;
        }
        text += "  " + (names.join(", ") + u' ' + option.valueName()).leftJustified(20) +
                option.description() + u'\n';
    }
    return text;
}

QString helpFor(const Command& chosen) {
    if (!chosen.name.isEmpty()) {
        return Tr::tr("Usage: driftlab %1\n\n%2\n\n%3").arg(chosen.usage, chosen.summary, optionHelp(chosen));
    }
    QString text = Tr::tr("Driftlab shows why simulations drift.\n\nUsage:\n");
    for (const Command& command : allCommands()) {
        text += "  driftlab " + command.usage + "\n      " + command.summary + u'\n';
    }
    return text +
           Tr::tr(
               "\n`driftlab COMMAND --help` explains a command's options, and --version gives the version.\n"
               "Exit status: 0 done, 1 compare or check found a difference, 2 bad input or usage, 3 device "
               "or output "
               "failure.\n");
}

Command takeCommand(QStringList& arguments) {
    const QString word = arguments.value(1);
    QStringList names;
    for (const Command& command : allCommands()) {
        if (command.name.isEmpty()) {
            continue;
        }
        if (command.name == word) {
            arguments.removeAt(1);
            return command;
        }
        names << command.name;
    }
    const bool couldBeFile =
        word.contains(u'.') || QDir::fromNativeSeparators(word).contains(u'/') || QFileInfo::exists(word);
    if (!word.isEmpty() && !word.startsWith(u'-') && !couldBeFile) {
        throw InputError(Tr::tr("the command %1").arg(unknownWordMessage(word, names)));
    }
    return windowCommand();
}

ExitStatus run(QStringList arguments) {
    const Command command = takeCommand(arguments);
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    const auto misuse = [&](const QString& reason) {
        return InputError(Tr::tr("%1\nUsage: driftlab %2").arg(reason, command.usage));
    };
    if (!parser.parse(arguments)) {
        throw misuse(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        printOut(parser.isSet("help") ? helpFor(command)
                                      : "driftlab " + QApplication::applicationVersion() + u'\n');
        return ExitStatus::Done;
    }
    const QStringList given = parser.positionalArguments();
    if (given.size() > command.operands.size() &&
        !command.operands.value(command.operands.size() - 1).endsWith(u'…')) {
        throw misuse(Tr::tr("%1 is one argument too many").arg(quoted(given[command.operands.size()])));
    }
    if (given.size() < command.operands.size() && !command.operands[given.size()].startsWith(u'[')) {
        throw misuse(Tr::tr("%1 is missing").arg(command.operands[given.size()]));
    }
    return command.run(parser);
}

} // namespace

int runCommandLine(int argc, char** argv, const char* version) {
    const Utf8Terminal terminal;
    keepHeapsTrimmed();
    prepareForMemoryLimit();
    qInstallMessageHandler(logOnlyOnRequest);
    allowRunningWithoutDisplay();
    // Qt would take `--style` for a style of widgets, so it is spelled otherwise while Qt looks.
    std::vector<char*> styles;
    std::ranges::copy_if(std::span(argv, argc), std::back_inserter(styles),
                         [](const char* word) { return QByteArrayView(word).startsWith("--style"); });
    std::ranges::for_each(styles, [](char* word) { word[2] = 'S'; });
    const QApplication application(argc, argv);
    std::ranges::for_each(styles, [](char* word) { word[2] = 's'; });
    // Qt has just adopted the user's locale, in which shader compilers may misread numbers.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationName("Driftlab");
    QApplication::setApplicationVersion(version);
    QApplication::setDesktopFileName("org.driftlab.Driftlab");
    applyTheme();
    try {
        return static_cast<int>(run(QApplication::arguments()));
    } catch (const InputError& error) {
        printError("driftlab: " + error.message());
        return static_cast<int>(ExitStatus::BadInput);
    } catch (const std::bad_alloc&) {
        printError("driftlab: " + Tr::tr("there is not enough memory"));
        return static_cast<int>(ExitStatus::Failure);
    } catch (const Error& error) {
        printError("driftlab: " + error.message());
        return static_cast<int>(ExitStatus::Failure);
    }
}

} // namespace driftlab
