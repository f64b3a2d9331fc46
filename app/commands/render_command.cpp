#include "app/commands/command.h"
#include "app/lecture/handout_job.h"
#include "app/look/language.h"
#include "core/analysis/chart_kind.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/devices/rhi/rhi_source.h"

#include "app/export/clip_writer.h"
#include <QEventLoop>
#include <QRegularExpression>

namespace driftlab {
namespace {

int choiceOption(const QCommandLineParser& arguments, const QString& name, const QStringList& ids) {
    const QString id = canonicalName(arguments.value(name));
    if (!ids.contains(id)) {
        throw InputError(
            Tr::tr("the %1 %2 The choices are: %3").arg(name, unknownWordMessage(id, ids), ids.join(", ")));
    }
    return static_cast<int>(ids.indexOf(id));
}

/// What the file itself says: a beat of a lesson, what a picture carries, or a scene at its start.
ExportRequest requestInFile(const QCommandLineParser& arguments) {
    const QString path = pathOperand(arguments);
    const bool isPicture = path.endsWith(".png", Qt::CaseInsensitive);
    const TextFile file = isPicture ? TextFile() : inputFile(path);
    if (isLesson(file)) {
        const Lesson lesson = readLesson(file.text, path);
        Beat beat =
            lesson.beats.at(countOption(arguments, "beat", 1, std::ssize(lesson.beats)).value_or(1) - 1);
        for (const WordMistake& mistake : beat.mistakes) {
            printWarning(mistake.reason);
        }
        Scene scene = beat.bookmark.experiment->scene();
        scene.title = lesson.title;
        beat.bookmark.experiment = withPrecision(scene, arguments);
        // Its words are true only of its own frame.
        return {.bookmark = beat.bookmark,
                .firstFrame = beat.from,
                .speed = std::min(beat.playingSpeed(), 1e6),
                .beat = arguments.isSet("frame") ? std::nullopt : std::optional(beat)};
    }
    if (arguments.isSet("beat")) {
        throw InputError(Tr::tr("--beat needs a lesson, and %1 is not one").arg(path));
    }
    if (isPicture) {
        Bookmark bookmark = bookmarkIn(path);
        bookmark.experiment = withPrecision(bookmark.experiment->scene(), arguments);
        return {bookmark};
    }
    const ExperimentPtr experiment = sceneIn(file, arguments);
    return {{experiment, {}, {.charts = openingCharts(*experiment)}}};
}

/// The formulas of `--plot` take the place of the scene's own. They follow the charts that were named, or
/// else stand alone.
void addPlots(ExportRequest& request, const QCommandLineParser& arguments) {
    auto& [experiment, cursor, views] = request.bookmark;
    Scene scene = experiment->scene();
    scene.plots = arguments.values("plot");
    experiment = compile(scene);
    if (request.beat) {
        request.beat->bookmark.experiment = experiment;
    }
    QStringList ids = arguments.value("charts").split(u',', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < scene.plots.size(); ++i) {
        ids << plotId(i);
    }
    chooseCharts(views, ids, *experiment);
    views.enlarged = {};
}

ExportRequest requestOf(const QCommandLineParser& arguments) {
    ExportRequest request = requestInFile(arguments);
    auto& [experiment, cursor, views] = request.bookmark;
    if (const std::optional<qint64> frame = countOption(arguments, "frame", 0, maxFrames)) {
        cursor = {*frame};
    }
    if (arguments.isSet("plot")) {
        addPlots(request, arguments);
    } else if (arguments.isSet("charts")) {
        chooseCharts(views, arguments.value("charts").split(u','), *experiment);
        views.enlarged = {};
    }
    views.view =
        arguments.isSet("view") ? static_cast<View>(choiceOption(arguments, "view", viewIds())) : views.view;
    views.showsTheory = views.showsTheory || arguments.isSet("theory");
    views.isOverlaid = views.isOverlaid || arguments.isSet("overlay");
    views.showsFuture = views.showsFuture || arguments.isSet("future");
    views.showsCode = views.showsCode && !arguments.isSet("no-code");
    views.camera.follows = views.camera.follows || arguments.isSet("follow");
    if (arguments.isSet("part")) {
        views.enlarged = partById(arguments.value("part"), views, *experiment);
        request.beat.reset();
    }
    request.firstFrame = countOption(arguments, "from", 0, maxFrames).value_or(request.firstFrame);
    request.speed = arguments.isSet("speed") ? arguments.value("speed").toDouble() : request.speed;
    if (!(request.speed >= 1e-3 && request.speed <= 1e6)) {
        throw InputError(Tr::tr("--speed must be a number from 0.001 to the limit of 1000000, not %1")
                             .arg(quoted(arguments.value("speed"))));
    }
    request.style = static_cast<FigureStyle>(choiceOption(arguments, "style", figureStyleIds()));
    request.size =
        readSize(arguments.isSet("size") ? arguments.value("size")
                                         : (request.style == FigureStyle::Paper ? "8.6x6cm" : "1280x720"));
    // One column has room for one chart, unless more were asked for.
    if (request.style == FigureStyle::Paper && views.enlarged == Part() && views.shelf == Shelf::Charts &&
        !arguments.isSet("charts") && !arguments.isSet("plot") &&
        request.size.pixels.width() * request.size.pixels.height() < printDensity * printDensity * 10) {
        views.charts.resize(1);
    }
    request.backend = backendById(arguments.value("device"));
    request.path = outputPath(arguments);
    formatOf(request.path);
    return request;
}

std::unique_ptr<Export> startPicture(RhiSource& source, const QCommandLineParser& arguments) {
    const ExportRequest request = requestOf(arguments);
    if (request.backend) {
        openDeviceFor(source, request.backend, *request.bookmark.experiment);
    }
    return std::make_unique<ExportJob>(source, request);
}

std::unique_ptr<Export> startHandout(RhiSource& source, const QCommandLineParser& arguments) {
    for (const QString& option : arguments.optionNames()) {
        if (!QStringList{"handout", "answers", "o", "output", "size", "device", "language"}.contains(
                option)) {
            throw InputError(Tr::tr("--%1 does not apply to a handout").arg(option));
        }
    }
    const TextFile file = inputFile(pathOperand(arguments));
    if (!isLesson(file)) {
        throw InputError(Tr::tr("--handout needs a lesson, and %1 is not one").arg(file.path));
    }
    const HandoutRequest request{file.parsedBy(readLesson), backendById(arguments.value("device")),
                                 readSize(arguments.isSet("size") ? arguments.value("size") : "21x29.7cm"),
                                 arguments.isSet("answers"), outputPath(arguments)};
    if (request.backend) {
        openDevice(source, request.backend, {});
    }
    return std::make_unique<HandoutJob>(source, request);
}

ExitStatus render(const QCommandLineParser& arguments) {
    QStringList codes;
    std::ranges::transform(languages(), std::back_inserter(codes), &Language::code);
    applyLanguage(codes.at(choiceOption(arguments, "language", codes)));
    applyTheme(static_cast<Theme>(choiceOption(arguments, "theme", themeIds())));
    const BackendChoice backend = backendById(arguments.value("device"));
    RhiSource source;
    const std::unique_ptr<Export> started = arguments.isSet("handout") || arguments.isSet("answers")
                                                ? startHandout(source, arguments)
                                                : startPicture(source, arguments);
    Export& job = *started;
    std::optional<std::pair<QString, Precision>> reported;
    QEventLoop loop;
    QTimer progress;
    QString failure;
    QObject::connect(&progress, &QTimer::timeout,
                     [&] { printError(percentText(job.progress()).remove(u'+')); });
    QObject::connect(&job, &Export::failed, &loop, [&](const QString& reason) {
        failure = reason;
        loop.quit();
    });
    QObject::connect(&job, &Export::finished, &loop, [&](const QString& path) {
        std::ranges::for_each(job.runWarnings() + job.warnings(), printWarning);
        if (path != outputPath(arguments)) {
            printError(Tr::tr("ffmpeg is not installed, so the clip is numbered pictures in %1").arg(path));
            printError(ClipWriter::howToGetFfmpeg());
        }
        loop.quit();
    });
    QObject::connect(&job, &Export::deviceChosen, &loop, [&](const DeviceStatus& status) {
        if (backend && status.hasFailed) {
            failure = status.notice;
            loop.quit();
        } else if (const std::pair now(status.device.name, status.precision);
                   std::exchange(reported, now) != now) {
            reportDevice(status.device, status.precision, status.notice);
        }
    });
    progress.start(2000);
    loop.exec();
    if (!failure.isEmpty()) {
        throw OutputError(failure);
    }
    return ExitStatus::Done;
}

} // namespace

Command renderCommand() {
    return {.name = "render",
            .usage =
                "render FILE [--frame N | --beat N] -o OUT.png|svg|pdf|csv|mp4|gif [--size WxH] [OPTIONS]",
            .summary = Tr::tr("Write a picture, a clip or the charts' numbers, of a scene or a lesson."),
            .operands = {"FILE"},
            .options =
                {{"frame", Tr::tr("The frame to draw, or the last of a clip or table (default 0)."), "N"},
                 {"beat", Tr::tr("The beat of a lesson to draw, with its words (default 1)."), "N"},
                 {{"o", "output"}, Tr::tr("The file to write; its ending gives the format."), "OUT"},
                 {"size", Tr::tr("In pixels (default 1280x720), or as in 8.6x5cm or 3.5x2in."), "WxH"},
                 {"style", Tr::tr("screen (default), or paper for a figure to print."), "S", "screen"},
                 {"handout", Tr::tr("Write all of a lesson as one PDF, without its answers.")},
                 {"answers", Tr::tr("The same, with them.")},
                 {"charts", Tr::tr("Up to three charts, or none."), "A,B"},
                 {"plot", Tr::tr("Chart a formula in x, v, t and the parameters. It may be repeated."),
                  "FORMULA"},
                 {"view",
                  Tr::tr("What the panes show: motion (default), step, phase, stability, region or section."),
                  "V"},
                 {"overlay", Tr::tr("Draw all the panes in one picture.")},
                 {"follow", Tr::tr("Centre each picture on its body.")},
                 {"no-code", Tr::tr("Leave out the lines of the rules.")},
                 {"future", Tr::tr("In a still picture, show the charts' curves beyond the frame, paler.")},
                 {"theory", Tr::tr("Lay theory over the energy charts.")},
                 {"part", Tr::tr("Only one part, as in pane-2, chart-1 or picture."), "P"},
                 {"from", Tr::tr("The first frame of a clip or table (default 0)."), "N"},
                 {"speed", Tr::tr("Of a clip (default 1)."), "S"},
                 {"theme", Tr::tr("light (default), dark or high-contrast."), "T", "light"},
                 {"language", Tr::tr("en (default), es or ja."), "L", "en"},
                 deviceOption(),
                 precisionOption()},
            .run = render};
}

} // namespace driftlab
