#include "app/look/look.h"
#include "core/base/output_file.h"
#include "core/base/text_file.h"
#include "tests/support/program.h"
#include "tests/support/system.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

struct WithSpring : Executable {
    WithSpring() { write("spring.toml", "frames = 100\n[system]\nkind = 'spring'"); }
};

QString column(const QStringList& rows, int index) {
    QStringList cells;
    for (const QString& row : rows.mid(1)) {
        cells << row.section(',', index, index);
    }
    return cells.join(' ');
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void simulateWritesTheSameCsvOnEveryDevice() {
        const WithSpring program;
        for (const Backend backend : backendsUnderTest(Precision::Float64)) {
            const auto outcome =
                program.run("simulate spring.toml --every 40 --device " + backendId(backend));
            QCOMPARE(outcome.status, 0);
            QVERIFY2(outcome.errors.startsWith(backendName(backend)) && outcome.errors.contains("float64"),
                     qPrintable(outcome.errors));
            const QStringList rows = outcome.lines();
            QCOMPARE(rows[0], "pane,method,substeps,frame,t,x,y,z,vx,vy,vz,energy,amplitude,status");
            QCOMPARE(rows[1], "1,explicit-euler,1,0,0,1,0,0,0,0,0,0.5,1,ok");
            QCOMPARE(column(rows, 3), "0 0 0 40 40 40 80 80 80 100 100 100");
            COMPARE_NEAR(rows.back().section(',', 5, 5).toDouble(), -0.83679492711, 1e-11);
        }
    }

    void aDivergedPaneGetsOneLastRowUntilARestart() {
        const Executable program;
        program.write("s.toml", "frame = 1\nframes = 300\nrestart_every = 220\n[system]\nkind = 'spring'\n" +
                                    pane("explicit-euler") + pane("x += v*h"));
        const QStringList rows = program.run("simulate s.toml --every 110 --precision f32").lines();
        QCOMPARE(column(rows, 3), "0 0 100 110 220 220 300 300");
        QCOMPARE(rows[3], "1,explicit-euler,1,100,100,,,,,,,,,diverged");
        QCOMPARE(rows[5], "1,explicit-euler,1,220,220,1,0,0,0,0,0,0.5,1,ok");
        QVERIFY(rows[6].startsWith("2,custom,1,220,"));
    }

    void worksWithNoDisplayAndInAnyLocale() {
        SKIP_UNLESS(isLinux, "Windows and macOS always have a display");
        WithSpring program;
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            program.environment.remove(name);
        }
        program.environment.insert("LC_ALL", "de_DE.UTF-8");
        const auto outcome = program.run("simulate spring.toml --frames 1 -o out.csv");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out, QString());
        VERIFY_CONTAINS(outcome.errors, "CPU");
        VERIFY_CONTAINS(readTextFile(program.path("out.csv")).text,
                        "\n2,symplectic-euler,1,1,0.1,0.99,0,0,-0.1,");
        QCOMPARE(program.run("simulate spring.toml --device vulkan").status, 3);
        QCOMPARE(program.run("render spring.toml --frame 5 -o a.png").status, 0);
        VERIFY_CONTAINS(program.run("devices").out, "chooses cpu");
        VERIFY_CONTAINS(program.run("").errors, "no display");
    }

    void aFileInAnotherEncodingComputesWithOneWarning() {
        const Executable program;
        const QString text = "title = 'café'\nframes = 3\n[system]\nkind = 'spring'\n" +
                             pane("accél = accel(x, v); v += accél*h; x += v*h");
        program.write("utf8.toml", text);
        writeFile(program.path("latin.toml"), text.toLatin1());
        const auto latin = program.run("simulate latin.toml --device cpu");
        QCOMPARE(latin.lines().size(), 5);
        QCOMPARE(latin.out, program.run("simulate utf8.toml --device cpu").out);
        QCOMPARE(latin.errors.count("Save it as UTF-8"), 1);
    }

    void aNameMayStartWithAColon() {
        SKIP_UNLESS(!isWindows, "Windows allows no colon in a name");
        const Executable program;
        program.write("./:a.toml", "[system]\nkind = 'spring'");
        QCOMPARE(program.run("simulate :a.toml --device cpu -o :a.csv").status, 0);
        QCOMPARE(program.run("compare :a.toml :a.csv").status, 0);
        QCOMPARE(program.run("render :a.toml --device cpu -o :a.png").status, 0);
        QCOMPARE(program.run("render :a.png --device cpu -o :a.svg").status, 0);
    }

    // Frame 167 alone takes seven billion steps.
    void aFrameDoesNotWaitForDearerOnesAfterIt() {
        const Executable program;
        program.write("a.toml", "frame = 1\n[system]\nkind = 'spring'\n" + pane("rk4", 4096) +
                                    "loop = { step = 0.0001, step_cost = 1 }");
        for (const char* options : {"--frame 0 --charts none", "--frame 0", "--frame 166"}) {
            QCOMPARE(program.run(QString("render a.toml --device cpu -o a.png ") + options).status, 0);
        }
    }

    void theEndOfAReferenceIsSaid() {
        const Executable program;
        program.write("a.toml", "[system]\nkind = 'custom'\nacceleration = 'x - x^3 - 0.25*v + "
                                "0.3*cos(t)'\npotential = 'x^4/4 - x^2/2'");
        for (const char* view : {"motion", "phase"}) {
            QCOMPARE(program.run(QString("render a.toml --frame 5000 --device cpu -o a.svg --view ") + view)
                         .status,
                     0);
            const QString drawing = readTextFile(program.path("a.svg"), 10).text;
            QVERIFY(drawing.contains("The reference ends") && !drawing.contains("energy error") &&
                    !drawing.contains("true energy"));
            QVERIFY(drawing.contains(QRegularExpression(R"(>energy −?\d)")));
        }
        VERIFY_CONTAINS(program.run("render a.toml --frame 5000 --device cpu -o a.csv").errors,
                        "The reference ends");
    }

    void renderDrawsEveryPane() {
        const WithSpring program;
        QCOMPARE(program.run("render spring.toml --frame 100 -o a.png --size 900x600").status, 0);
        const QImage image(program.path("a.png"));
        QCOMPARE(image.size(), QSize(900, 600));
        for (int pane = 0; pane < 3; ++pane) {
            int coloured = 0;
            for (int y = 80; y < 280; ++y) {
                for (int x = 300 * pane; x < 300 * (pane + 1); ++x) {
                    coloured += image.pixelColor(x, y) == paletteColour(pane) ? 1 : 0;
                }
            }
            QVERIFY(coloured > 200);
        }
    }

    void analyseMeasuresTheRule() {
        const Executable program;
        const auto report = [&](const QString& arguments) {
            return QJsonDocument::fromJson(program.run("analyse " + arguments).out.toUtf8());
        };
        const QJsonDocument rk4 = report("--method RK4");
        COMPARE_NEAR(rk4["order"].toDouble(), 4, 0.1);
        COMPARE_NEAR(rk4["stability_limit"].toDouble(), 2 * std::sqrt(2), 1e-9);
        QCOMPARE(rk4["force_evaluations"].toInt(), 4);
        const QJsonDocument euler = report("--method explicit-euler");
        QCOMPARE(euler["area_factor"].toDouble(), 1.01);
        QCOMPARE(euler["stability_limit"], QJsonValue(0));
        QCOMPARE(euler["time_reversible"], QJsonValue(false));
        QCOMPARE(report("--method verlet")["time_reversible"], QJsonValue(true));

        program.write("own.txt", "v += -k*x*h\nx += v*h");
        QCOMPARE(report("--rule own.txt")["stability_limit"].toDouble(), 2.0);
        QCOMPARE(report("--rule own.txt")["order_measured_on"].toString(), "spring");
        program.write("own.txt", "\nx += vel*h");
        VERIFY_CONTAINS(program.run("analyse --rule own.txt").errors, "own.txt: line 2, column 6");
        program.write("own.txt", "v += accel(x, v)*h\nv = v*keep\nx += v*h");
        program.write("home.toml", "[system]\nkind = 'custom'\nacceleration = '-x'\nparameters.keep = 1");
        COMPARE_NEAR(report("--rule own.txt --scene home.toml")["order"].toDouble(), 1, 0.1);
        COMPARE_NEAR(rk4["order_with_drag"].toDouble(), 4, 0.1);
    }

    void compareReadsWhatSimulateWrote() {
        const WithSpring program;
        program.write("verlet.toml", "[system]\nkind = 'spring'\n" + pane("verlet"));
        QCOMPARE(program.run("simulate spring.toml --every 3 -o run.csv").status, 0);
        const auto same = program.run("compare spring.toml run.csv");
        QCOMPARE(same.status, 0);
        QVERIFY(QJsonDocument::fromJson(same.out.toUtf8())["first_difference"].isNull());
        const auto other = program.run("compare verlet.toml run.csv");
        const QJsonDocument result = QJsonDocument::fromJson(other.out.toUtf8());
        QCOMPARE(other.status, 1);
        QCOMPARE(result["best_method"].toString(), "explicit-euler");
        QCOMPARE(result["matches"], QJsonValue(true));
        QCOMPARE(result["candidates"][0].toString(), "explicit-euler");
        QCOMPARE(result["first_difference"].toInt(), 3);
        QCOMPARE(program.run("compare spring.toml spring.toml").status, 2);
    }

    void compareNeedsNoScene() {
        const WithSpring program;
        QCOMPARE(program.run("simulate spring.toml -o run.csv").status, 0);
        const auto found = program.run("compare run.csv");
        const QJsonDocument result = QJsonDocument::fromJson(found.out.toUtf8());
        QCOMPARE(found.status, 0);
        QCOMPARE(result["system"].toString(), "spring");
        QCOMPARE(result["fitted"]["k"].toDouble(), 1);
    }

    void markWritesARowForEachFile() {
        const WithSpring program;
        QCOMPARE(program.run("simulate spring.toml -o good.csv").status, 0);
        program.write("=1+1.csv", "");
        const auto marks = program.run("mark spring.toml =1+1.csv good.csv");
        QCOMPARE(marks.status, 0);
        QVERIFY(marks.lines().at(0).endsWith("file,verdict,method,causes,first_difference,message,student"));
        VERIFY_CONTAINS(marks.lines().at(1), "'=1+1.csv");
        VERIFY_CONTAINS(marks.lines().at(1), ",error,");
        QVERIFY(marks.lines().at(2).startsWith(R"("good.csv",pass,"explicit-euler",,,)"));
        VERIFY_CONTAINS(program.run("mark spring.toml g*.csv").out, "good.csv\",pass,");
    }

    void markReplacesOnlyEarlierMarks() {
        const Executable program;
        const QString table = "t,x\n0,1\n0.1,0.995\n";
        program.write("spring.toml", "[system]\nkind = 'spring'");
        program.write("ana.csv", table);
        program.write("ben.csv", table);
        program.write("empty.csv", {});
        // This is what a shell makes of `-o *.csv`.
        for (const QString first : {"ana.csv", "empty.csv"}) {
            const Executable::Outcome outcome = program.run("mark spring.toml -o " + first + " ben.csv");
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, first + ": the output would overwrite");
        }
        QCOMPARE(readTextFile(program.path("ana.csv")).text, table);
        QCOMPARE(program.run("mark spring.toml ben.csv -o marks.csv").status, 0);
        QCOMPARE(program.run("mark spring.toml . -o marks.csv").status, 0);
        QCOMPARE(readTextFile(program.path("marks.csv")).text.count(".csv\","), 3);
        program.write("old.csv", "file,verdict,method,causes,first_difference,message\n");
        QCOMPARE(program.run("mark spring.toml ben.csv -o old.csv").status, 0);
    }

    void markKeepsWhatWasAddedToEarlierMarks() {
        const Executable program;
        program.write("spring.toml", "[system]\nkind = 'spring'");
        program.write("=a, b.csv", "t,x\n0,1\n0.1,0.995\n");
        const auto marks = [&] { return readTextFile(program.path("marks.csv")).text; };
        QCOMPARE(program.run("mark spring.toml . -o marks.csv").status, 0);
        const QString added = "on paper,pass,,,,\"Late,\nbut right\",Zoë\n";
        program.write("marks.csv", marks() + added);
        const Executable::Outcome again = program.run(R"(mark spring.toml "=a, b.csv" -o marks.csv)");
        VERIFY_CONTAINS(again.errors, "kept at the end: 1.");
        QVERIFY(marks().endsWith(added));
        QCOMPARE(marks().count(u'\n'), 4);

        const QString graded = marks().replace(",student\n", ",student,grade\n");
        program.write("marks.csv", graded);
        QCOMPARE(program.run("mark spring.toml . -o marks.csv").status, 2);
        QCOMPARE(marks(), graded);
    }

    void markAndCompareTakeALesson() {
        const WithSpring program;
        QCOMPARE(program.run("simulate spring.toml -o ana.csv").status, 0);
        const QString beat = "[[beat]]\ntext = 'Try'\n[beat.scene]\nsystem = {kind = 'spring'}\n"
                             "pane = [{method = 'verlet'}, {method = 'explicit-euler'}]\n";
        program.write("lesson.toml", "title = 'Springs'\n" + beat + beat + "homework = {accept = [2]}\n");
        VERIFY_CONTAINS(program.run("mark lesson.toml ana.csv").out, "ana.csv\",fail,");
        VERIFY_CONTAINS(program.run("mark lesson.toml --beat 2 ana.csv").out, "ana.csv\",pass,");
        QCOMPARE(program.run("compare lesson.toml --beat 2 ana.csv").status, 0);
        VERIFY_CONTAINS(program.run("mark spring.toml --beat 2 ana.csv").errors, "--beat needs a lesson");
    }

    void analyseTranslatesCode() {
        const Executable program;
        program.write("step.js", "q += -k * p * dt;\np += q * dt;");
        const auto told = program.run("analyse --code step.js --names p=position,q=velocity");
        const QJsonDocument result = QJsonDocument::fromJson(told.out.toUtf8());
        QCOMPARE(result["behaves_as"].toString(), "symplectic-euler");
        QCOMPARE(result["rule"].toString(), "v += -k*x*h\nx += v*h");
        QCOMPARE(result["language"].toString(), "JavaScript");
        QVERIFY(result["faults"].isArray() && result["faults"][0].isUndefined());
        QCOMPARE(program.run("analyse --code step.js --names z=position").status, 2);

        program.write("half.txt", "v += -x*dt;\nx += 2*(1/2)*v*dt;");
        const auto lineOfFault = [&](const QString& language) {
            const auto run = program.run("analyse --code half.txt --language " + language);
            return QJsonDocument::fromJson(run.out.toUtf8())["faults"][0]["line"].toInt();
        };
        QCOMPARE(lineOfFault("java"), 2);
        QCOMPARE(lineOfFault("javascript"), 0);
        QCOMPARE(program.run("analyse --code half.txt --language cobol").status, 2);

        const auto rateOf = [&](const char* more) {
            program.write("game.js", QByteArray("function update(dt) { vy += g*dt; y += vy*dt; }\n") + more);
            const auto run = program.run("analyse --code game.js");
            return QJsonDocument::fromJson(run.out.toUtf8())["depends_on_frame_rate"];
        };
        QCOMPARE(rateOf(""), QJsonValue(false));
        QVERIFY(rateOf("function onKey() { y += 5; }").isNull());

        program.write("step.c", "v += a*dt;\nx += v^2;");
        const auto refused = program.run("analyse --code step.c");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "    x += v^2;\n         ^^^");
        QCOMPARE(QJsonDocument::fromJson(refused.out.toUtf8())["faults"][0]["line"].toInt(), 2);
    }

    void failsWithACauseAndAStatus_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("simulate") << 2 << "SCENE is missing";
        QTest::newRow("simualte spring.toml") << 2 << "did you mean `simulate`?";
        QTest::newRow("simulate none.toml") << 2 << "none.toml: cannot be read";
        QTest::newRow("none.toml") << 2 << "none.toml: cannot be read";
        QTest::newRow("simulate spring.toml --every 0") << 2 << "--every must be";
        QTest::newRow("simulate spring.toml --frames 2e9") << 2 << "limit of 1000000000";
        QTest::newRow("simulate spring.toml --fast") << 2 << "fast";
        QTest::newRow("simulate spring.toml --device vulcan") << 2 << "did you mean `vulkan`?";
        QTest::newRow("simulate spring.toml --precision f16") << 2 << "f16";
        QTest::newRow("simulate spring.toml -o spring.toml") << 2 << "overwrite the scene";
        if (!isMac) {
            QTest::newRow("simulate spring.toml --device metal") << 3 << "Metal is not available";
        }
        if (!isWindows) {
            QTest::newRow("--device d3d11") << 3 << "Direct3D 11 is not available";
        }
        QTest::newRow("simulate spring.toml -o no/such.csv") << 3 << "no/such.csv: cannot be written";
        if (isLinux) {
            QTest::newRow("simulate spring.toml -o /dev/full") << 3 << "/dev/full: cannot be written";
        }
        QTest::newRow("render spring.toml --frame 1 -o a.bmp") << 2 << ".png";
        QTest::newRow("render spring.toml --frame 1 -o a.png --size big")
            << 2 << "driftlab: the size must be WxH, each from 200";
    }
    void failsWithACauseAndAStatus() {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const auto outcome = WithSpring().run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        VERIFY_CONTAINS(outcome.errors, cause);
    }

    void describesItself() {
        const Executable program;
        VERIFY_CONTAINS(program.run("--help").out, "driftlab simulate SCENE");
        VERIFY_CONTAINS(program.run("simulate --help").out, "--every K");
        QVERIFY(program.run("--version").out.startsWith("driftlab 0."));
        VERIFY_CONTAINS(program.run("devices").out, device(backendsUnderTest().front()).info().name);
    }
};

DRIFTLAB_TEST(CommandLineTest)
#include "command_line_test.moc"
