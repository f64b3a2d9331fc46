#include "app/commands/command.h"
#include "app/editing/code_dialog.h"
#include "app/look/language.h"
#include "app/window/window_host.h"
#include "app/workbench/recovery.h"
#include "core/base/words.h"
#include "core/devices/rhi/rhi_source.h"

#include "app/commands/terminal.h"
#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace driftlab {
namespace {

/// Returns the index of the button that was pressed. The first is the default, and Escape is the last.
qsizetype ask(QWidget* parent, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "Driftlab", question, {}, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(buttons.last());
    box.exec();
    return buttons.indexOf(box.clickedButton());
}

void offerLeftover(Recovery& recovery, Workbench& workbench, MainWindow& window) {
    const qsizetype answer = ask(&window,
                                 Tr::tr("Driftlab did not close properly last time, and there is work that "
                                        "was not saved. Bring it back?") +
                                     "\n\n" + recovery.leftoverOrigin(),
                                 {Tr::tr("&Restore"), Tr::tr("&Discard"), Tr::tr("Ask Me &Later")});
    try {
        if (answer == 0) {
            recovery.restore(workbench);
        } else if (answer == 1) {
            recovery.discard();
        }
    } catch (const InputError& error) {
        window.showMessage(error.message());
    }
}

ExitStatus openWindow(const QCommandLineParser& arguments) {
    // Where nobody would see why the program ended, the window opens first and says what is wrong with the
    // file.
    const bool opensLater = arguments.isSet("from-desktop") || areErrorsUnseen();
    const QString given = opensLater ? QString() : pathOperand(arguments);
    const bool isCode = code::languageOfFile(given) != nullptr;
    const QString code = isCode ? readTextFile(given).text : QString();
    const QString path = isCode ? QString() : given;
    BackendChoice backend = backendById(arguments.value("device"));
    if (QGuiApplication::platformName() == u"offscreen") {
        // A fault in the file is the more useful thing to be told.
        RhiSource none(RhiSource::Drivers::Avoided);
        const Workbench unseen(none, Backend::Cpu, path);
        throw DeviceError(
            Tr::tr("there is no display to open a window on. Without one, try:\n  driftlab simulate SCENE"));
    }
    Settings settings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini");
    applyTheme(settings.theme);
    applyLanguage(settings.language);
    Recovery recovery(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    const bool avoidsDrivers =
        recovery.takeDriverCrash() && ask(nullptr,
                                          Tr::tr("Last time, Driftlab stopped while it was starting the "
                                                 "graphics driver. Compute on the CPU this time?"),
                                          {Tr::tr("Use the &CPU"), Tr::tr("Try the &GPU Again")}) == 0;
    backend = avoidsDrivers ? Backend::Cpu : backend;

    recovery.markOpeningDevice();
    RhiSource source(avoidsDrivers ? RhiSource::Drivers::Avoided : RhiSource::Drivers::Used);
    Workbench workbench(source, backend, path);
    if (backend) {
        // A device asked for by name must exist; the window itself would carry on without it.
        openDevice(source, backend, workbench.document.scene().precision);
    }
    recovery.watch(workbench);
    const WindowHost host(workbench, settings);
    QObject::connect(&recovery, &Recovery::failed, &host,
                     [&host](const QString& reason) { host.window().showMessage(reason); });
    if (!path.isEmpty()) {
        settings.addRecentFile(path);
    }
    if (!workbench.lesson.isOpen() && !pathOperand(arguments).endsWith(".png", Qt::CaseInsensitive)) {
        workbench.player.setPlaying(true);
    }
    if (recovery.hasLeftover()) {
        offerLeftover(recovery, workbench, host.window());
    }
    if (isCode) {
        (new CodeDialog(host.window(), workbench.document, 0, code, code::languageOfFile(given)))->open();
    }
    if (opensLater && !pathOperand(arguments).isEmpty()) {
        host.window().openLater({pathOperand(arguments)});
    }
    QApplication::exec();
    return ExitStatus::Done;
}

} // namespace

Command windowCommand() {
    return {.usage = "[FILE] [--device D]",
            .summary = Tr::tr("Open the window, on a scene, a lesson, a table, code or an exported picture."),
            .operands = {"[FILE]"},
            .options = {deviceOption(),
                        {"from-desktop", Tr::tr("Report a faulty FILE in the window, and do not exit.")}},
            .run = openWindow};
}

} // namespace driftlab
