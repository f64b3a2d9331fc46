#include "app/look/theme.h"
#include "app/menus/export_commands.h"
#include "app/menus/file_commands.h"
#include "core/base/text_file.h"
#include "tests/support/program.h"
#include "tests/support/system.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <csignal>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The fraction of pixels that differ much, once both are blurred.
double difference(const QImage& one, const QImage& other) {
    const auto blurred = [](const QImage& image) {
        return image.scaledToWidth(image.width() / 3, Qt::SmoothTransformation);
    };
    const QImage a = blurred(one);
    const QImage b = blurred(other);
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    return count / static_cast<double>(a.width() * a.height());
}

QString probe(const QString& path, const QString& entries) {
    return outputOf("ffprobe", {"-v", "error", "-count_frames", "-show_entries", "stream=" + entries, "-of",
                                "csv=p=0", path})
        .trimmed();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawingsAreVectorsAndMatchThePicture() {
        const Executable program;
        for (const char* suffix : {"png", "svg", "pdf"}) {
            QCOMPARE(program
                         .run(QString("render :/lessons/examples/04-eccentric-orbit.toml --frame 300 -o a.") +
                              suffix)
                         .status,
                     0);
        }
        const QByteArray svg = bytesOf(program.path("a.svg"));
        QVERIFY(svg.contains(">Explicit Euler</text>") && !svg.contains("<image"));
        const QImage drawn =
            imageOf({1280, 720}, [&](QPainter& painter) { QSvgRenderer(svg).render(&painter); });
        // Windows fits the picture's letters to its pixels, and not the drawing's.
        COMPARE_NEAR(difference(drawn, QImage(program.path("a.png"))), 0, isWindows ? 0.008 : 0.002);
        const QByteArray pdf = bytesOf(program.path("a.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile") && !pdf.contains("/Subtype /Image"));
    }

    void anyTitleMakesValidSvg() {
        const Executable program;
        program.write("a.toml",
                      "title = \"a\\u0001\\u0000\\u001b\\ufffe <&]]> b\"\n[system]\nkind = 'spring'");
        QCOMPARE(program.run("render a.toml --device cpu -o a.svg").status, 0);
        QXmlStreamReader reader(bytesOf(program.path("a.svg")));
        while (!reader.atEnd()) {
            reader.readNext();
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
    }

    void popplerDrawsThePdfAsThePicture_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("04-eccentric-orbit") << "--part pane-3";
        QTest::newRow("14-fountain") << "--view phase";
        QTest::newRow("15-frame-rates") << "--view motion";
    }

    void popplerDrawsThePdfAsThePicture() {
        QFETCH(const QString, options);
        const Executable program;
        for (const char* suffix : {"png", "pdf"}) {
            const QString command("render :/lessons/examples/%1.toml --frame 30 --device cpu %2 -o a.%3");
            QCOMPARE(program.run(command.arg(QTest::currentDataTag(), options, suffix)).status, 0);
        }
        QCOMPARE(outputOf("pdftoppm", {"-r", "72", "-singlefile", program.path("a.pdf"), program.path("a")}),
                 "");
        const QImage drawn(program.path("a.ppm"));
        const QImage expected(program.path("a.png"));
        applyTheme();
        COMPARE_NEAR(pixelsOf(drawn, colours::star), pixelsOf(expected, colours::star), 300);
    }

    void aPictureReopensItsExperiment() {
        const Executable folder;
        WindowDriver ui;
        ui.bench.document.edit({}, [](Scene& scene) {
            scene.panes[1] = {.rule = "v += accel(x, v)*h # 先\nx += v*h", .label = "ばね  ñ", .substeps = 3};
        });
        ui.type("Frame", "42");
        for (const QKeySequence& keys :
             {QKeySequence(Qt::Key_2), QKeySequence(Qt::SHIFT | Qt::Key_Right), QKeySequence(Qt::Key_P)}) {
            ui.press(keys);
        }
        auto* exports = ui.window.findChild<ExportCommands*>();
        ExportRequest request = exports->shown();
        request.path = folder.path("view.png");
        exports->start(request);
        QTRY_VERIFY_WITH_TIMEOUT(!exports->isBusy(), 60'000);

        WindowDriver other;
        other.window.findChild<FileCommands*>()->open(request.path);
        other.settle();
        QVERIFY(other.scene() == ui.scene() && other.shown().cursor == (Cursor{42, 1, 3}) &&
                other.bench.explainer.views().view == View::Phase);
        QVERIFY(other.bench.document.path().isEmpty());
        QVERIFY(QImage(8, 8, QImage::Format_RGB32).save(folder.path("plain.png")));
        other.window.findChild<FileCommands*>()->open(folder.path("plain.png"));
        VERIFY_CONTAINS(other.message(), "carries no scene");
    }

    void aPartOrABeatIsRenderedAlone() {
        const Executable program;
        program.write("lesson.toml", readTextFile("data/format-1-lesson.toml").text);
        QCOMPARE(program.run("render lesson.toml --beat 1 -o beat.svg").status, 0);
        QVERIFY(bytesOf(program.path("beat.svg")).contains("2.705 times"));
        QCOMPARE(program.run("render lesson.toml --part pane-2 -o pane.svg").status, 0);
        const QByteArray pane = bytesOf(program.path("pane.svg"));
        QVERIFY(pane.contains("Symplectic Euler") && !pane.contains("Explicit Euler") &&
                !pane.contains("time t"));
        QCOMPARE(program.run("render lesson.toml --beat 3 -o swarm.svg --language ja --theme dark").status,
                 0);
        QVERIFY(bytesOf(program.path("swarm.svg")).contains("<image"));
        VERIFY_CONTAINS(program.run("render lesson.toml --beat 4 -o a.png").errors, "limit of 3");
    }

    void labelsStayTextInASpreadsheet() {
        Executable program;
        program.environment.insert("LC_ALL", "es_ES.UTF-8");
        program.write("a.toml", "[system]\nkind = 'spring'\n" + pane("explicit-euler") +
                                    "label = ' =1+1,\"a\"'\n[swarm]\ncount = 10");
        QCOMPARE(program.run("render a.toml --frame 100 --charts energy,area --language es -o a.csv").status,
                 0);
        const QStringList lines = readTextFile(program.path("a.csv")).text.trimmed().split('\n');
        QCOMPARE(lines.size(), 102);
        QCOMPARE(lines[0], R"(frame,t,"'=1+1,""a"" (1): energy","true: energy","'=1+1,""a"" (1): area")");
        COMPARE_NEAR(lines[101].section(',', 2, 2).toDouble(), 2.704813829 / 2, 1e-9);
        COMPARE_NEAR(lines[101].section(',', 4, 4).toDouble(), 2.704813829, 1e-3);
    }

    void aTableHoldsOneWholeRunOfASceneThatRestarts() {
        const Executable program;
        QCOMPARE(
            program.run("render :/lessons/examples/05-plucked-explicit.toml --frame 220 -o a.csv").status, 0);
        QCOMPARE(readTextFile(program.path("a.csv")).text.count('\n'), 221);
    }

    void aTableCanBeOfOnePaneAndSomeFrames() {
        const Executable program;
        program.write("a.toml", "frame = 0.01\n[system]\nkind = 'spring'\n" + pane("explicit-euler") +
                                    pane("verlet") + "[swarm]\ncount = 10");
        const auto table = [&](const QString& options) {
            const auto outcome = program.run("render a.toml --device cpu -o a.csv " + options);
            return (outcome.status == 0 ? readTextFile(program.path("a.csv")).text : outcome.errors)
                .trimmed()
                .split('\n');
        };
        const QStringList whole = table("--charts energy --frame 9000");
        QCOMPARE(table("--charts energy --from 8990 --frame 9000"), whole.first(1) + whole.last(11));
        const QStringList one = table("--charts energy,area --from 100 --frame 100 --part pane-1");
        QCOMPARE(one.size(), 2);
        QCOMPARE(one[0], R"(frame,t,"explicit-euler (1): energy","true: energy","explicit-euler (1): area")");
        COMPARE_NEAR(one[1].section(',', 4, 4).toDouble(), std::pow(1.0001, 100), 1e-4);
        VERIFY_CONTAINS(program.run("render a.toml --from 5 --frame 4 -o a.csv").errors, "start at frame 5");
    }

    void aFormulaIsPlottedAndChartsAreChosen() {
        const Executable program;
        program.write("a.toml", "[system]\nkind = 'custom'\nacceleration = '-x'\nposition = [-2, 1]\n" +
                                    pane("verlet"));
        const auto table = [&](const QString& options) {
            const auto outcome = program.run("render a.toml --device cpu -o a.csv " + options);
            return outcome.status == 0 ? readTextFile(program.path("a.csv")).text : outcome.errors;
        };
        VERIFY_CONTAINS(
            table("--charts energy,amplitude"),
            R"x(frame,t,"verlet (1): energy","true: energy","verlet (1): amplitude","true: amplitude")x");
        QCOMPARE(table("--plot 2*x"),
                 R"x(frame,t,"verlet (1): 2*x.x","verlet (1): 2*x.y","true: 2*x.x","true: 2*x.y")x"
                 "\n0,0,-4,2,-4,2\n");
        QCOMPARE(table("--charts distance --plot t+1 --plot x.y").section('\n', 1, 1), "0,0,0,1,1,1,1");
        VERIFY_CONTAINS(table("--plot q"), "in `q`, `q` is not known");
        VERIFY_CONTAINS(table("--plot t --plot t --plot t --plot t"), "limit of 3");
        QCOMPARE(program.run("render a.toml --device cpu --frame 9 --overlay -o a.svg").status, 0);
        QVERIFY(bytesOf(program.path("a.svg")).contains(">Position</text>"));
    }

    void aClipGoesThroughFfmpegOrBecomesPictures() {
        Executable program;
        const QString render = "render :/lessons/examples/01-spring.toml --from 10 --frame 20 --speed 2 "
                               "--size 401x301 --output=";
        for (const QString name : {"-i;a.mp4", "b.gif"}) {
            QCOMPARE(program.run(render + name).status, 0);
            QCOMPARE(probe(program.path(name), "nb_read_frames"), "6");
        }
        program.environment.insert("DRIFTLAB_FFMPEG", program.path("nowhere"));
        VERIFY_CONTAINS(program.run(render + "c.mp4").errors,
                        "numbered pictures in c-frames\nTo get ffmpeg, run");
        QCOMPARE(QDir(program.path("c-frames")).entryList(QDir::Files).size(), 6);
        QVERIFY(QImage(program.path("c-frames/0001.png")) != QImage(program.path("c-frames/0006.png")));
        QCOMPARE(program.entries(), (QStringList{"-i;a.mp4", "b.gif", "c-frames"}));
    }

    void anMp4SaysWhatItsColoursAre() {
        const Executable program;
        QCOMPARE(
            program.run("render :/lessons/examples/01-spring.toml --frame 1 --part pane-1 -o a.mp4").status,
            0);
        QCOMPARE(probe(program.path("a.mp4"), "color_range,color_space,color_primaries"), "tv,bt709,bt709");
        QCOMPARE(outputOf("ffmpeg", {"-v", "error", "-i", program.path("a.mp4"), "-frames:v", "1",
                                     program.path("a.png")}),
                 "");
        QCOMPARE(
            program.run("render :/lessons/examples/01-spring.toml --frame 1 --part pane-1 -o b.png").status,
            0);
        applyTheme();
        const auto pixelsOfPane = [&](const QString& name) {
            const QImage image(program.path(name));
            const QColor wanted = paletteColour(0);
            int count = 0;
            for (int i = 0; i < image.width() * image.height(); ++i) {
                const QColor pixel = image.pixelColor(i % image.width(), i / image.width());
                count += std::hypot(pixel.red() - wanted.red(), pixel.green() - wanted.green(),
                                    pixel.blue() - wanted.blue()) < 6
                             ? 1
                             : 0;
            }
            return count;
        };
        // Video keeps colour at half the resolution, so edges and thin lines lose theirs.
        const int inVideo = pixelsOfPane("a.png");
        const int drawn = pixelsOfPane("b.png");
        QVERIFY2(inVideo > drawn / 10, qPrintable(QString("%1 of %2").arg(inVideo).arg(drawn)));
    }

    void aLongExportShowsProgressAndLeavesNothingWhenCancelled() {
        const Executable folder;
        WindowDriver ui;
        auto* exports = ui.window.findChild<ExportCommands*>();
        for (const auto& [name, frame] : {std::pair("a.gif", 8000), std::pair("a.csv", 50'000'000)}) {
            ExportRequest request = exports->shown();
            request.path = folder.path(name);
            request.size = {{400, 300}};
            request.bookmark.cursor = {frame};
            exports->start(request);
            auto* progress = ui.window.findChild<QProgressDialog*>();
            QTRY_VERIFY_WITH_TIMEOUT(progress->isVisible() && progress->value() > 0, 60'000);
            progress->findChild<QPushButton*>()->click();
            QTRY_VERIFY(ui.window.findChild<QProgressDialog*>() == nullptr);
            QVERIFY(!exports->isBusy() && folder.entries().isEmpty());
        }
    }

    void onlyAnExportToAFileDelaysASignalToStop() {
        const Executable folder;
        WindowDriver ui;
        ExportRequest request = ui.window.findChild<ExportCommands*>()->shown();
        for (const QString& path : {QString(), folder.path("a.png")}) {
            request.path = path;
            std::signal(SIGTERM, SIG_DFL);
            const ExportJob job(realDevices(), request);
            QCOMPARE(std::signal(SIGTERM, SIG_DFL) == SIG_DFL, path.isEmpty());
        }
    }

    void copyPutsPicturesOnTheClipboard() {
        WindowDriver ui;
        ui.press(QKeySequence::Copy);
        QTRY_VERIFY_WITH_TIMEOUT(ui.message().contains("clipboard"), 60'000);
        const QMimeData* data = QApplication::clipboard()->mimeData();
        QVERIFY(data->hasImage() && data->data("image/svg+xml").contains("Verlet") &&
                data->data("application/pdf").startsWith("%PDF"));
    }

    void aFullDiskKeepsTheOldFile_data() {
        QTest::addColumn<QString>("command");
        for (const char* name : {"a.png", "a.svg", "a.pdf", "a.csv", "a.mp4", "a.gif"}) {
            QTest::newRow(name) << "render s.toml --frame 20 --size 400x300 --device cpu -o ";
        }
        QTest::newRow("b.csv") << "simulate s.toml --device cpu -o ";
    }

    void aFullDiskKeepsTheOldFile() {
        SKIP_UNLESS(!isWindows, "a full disk cannot be staged on Windows");
        QFETCH(const QString, command);
        const QString name = QTest::currentDataTag();
        Executable program;
        program.write("s.toml", "[system]\nkind = 'spring'");
        program.write(name, "old");
        program.fileCap = 2000;
        const auto outcome = program.run(command + name);
        QCOMPARE(outcome.status, 3);
        VERIFY_CONTAINS(outcome.errors, name + ": cannot be written");
        VERIFY_CONTAINS(outcome.errors, "File too large");
        QCOMPARE(bytesOf(program.path(name)), "old");
        QCOMPARE(program.entries(), (QStringList{name, "s.toml"}));
    }

    void ctrlCLeavesNothingBehind() {
        const Executable program;
        program.write("s.toml", "[system]\nkind = 'spring'");
        for (const char* command :
             {"render s.toml --frame 8000 --size 400x300 -o a.mp4", "render s.toml --frame 1e9 -o a.csv",
              "simulate s.toml --frames 1e9 --every 1e9 -o a.csv"}) {
            bool wasSent = false;
            const auto outcome = program.run(command + QString(" --device cpu"), [&](QProcess& process) {
                // The first line names the device, and the second comes with work under way.
                process.setReadChannel(QProcess::StandardError);
                QByteArray said;
                while (said.count('\n') < 2 && process.waitForReadyRead()) {
                    said += process.readAll();
                }
                wasSent = interrupt(process);
                if (!wasSent) {
                    process.kill();
                }
            });
            if (!wasSent) {
                SKIP_UNLESS(!isWindows, "Ctrl+Break cannot be sent here");
            }
            QVERIFY(wasSent);
            // A signal ends it, for which Windows' C library has a status.
            QCOMPARE(outcome.status, isWindows ? 3 : -1);
            QCOMPARE(program.entries(), QStringList{"s.toml"});
        }
    }

    void aChartEndsAtTheCursorUnlessItsFutureIsAskedFor() {
        const Executable program;
        program.write("a.toml", "[system]\nkind = 'spring'");
        // The strongest colour on the right half: of the run itself, or of its paler future.
        const auto colourAhead = [&](const QString& flags) {
            const int status =
                program
                    .run("render a.toml --frame 20 --part chart-1 --size 600x300 --device cpu -o a.png" +
                         flags)
                    .status;
            const QImage ahead = QImage(program.path("a.png")).copy(300, 60, 280, 180);
            int strongest = 0;
            for (int i = 0; i < ahead.width() * ahead.height(); ++i) {
                strongest = std::max(strongest,
                                     ahead.pixelColor(i % ahead.width(), i / ahead.width()).hsvSaturation());
            }
            return status == 0 ? strongest : -1;
        };
        const int plain = colourAhead({});
        const int withFuture = colourAhead(" --future");
        QVERIFY(plain > 200);
        QVERIFY(withFuture > 45 && withFuture < 200);
    }
};

DRIFTLAB_TEST(ExportTest)
#include "export_test.moc"
