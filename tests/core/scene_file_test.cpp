#include "core/base/output_file.h"
#include "core/base/text_file.h"
#include "core/io/examples.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* everyKey = R"(# Für die Vorlesung
format = 1
title = "Say \"hi\" %1 <b>"
frame = 0.30000000000000004
frames = 12
frames_per_second = 59.94
restart_every = 220
precision = "f32"

[system]
kind = "spring"
k = 1e-7
mass = 2e20
damping = 0.25
position = [1, -2.5, 3]
velocity = [0, 0, 1e-3]

[[pane]]
method = "explicit-euler"
substeps = 4096

[[pane]]
label = "=Mine"
rule = """
v += accel(x, v)*h # \\ "it's" ''' 日本
x += v*h"""
)";

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryKeyAndWritesItBack() {
        const Scene read = readScene(everyKey, "a")->scene();
        QCOMPARE(read.heading, "# Für die Vorlesung");
        QCOMPARE(read.frames, 12);
        QCOMPARE(read.restartEvery, 220);
        QCOMPARE(read.precision, Precision::Float32);
        QCOMPARE(read.system.dimension, 3);
        QCOMPARE(read.system.parameters.at("mass"), 2e20);
        QCOMPARE(read.system.initial, (State{{1, -2.5, 3}, {0, 0, 1e-3}}));
        QCOMPARE(read.panes[0].substeps, 4096);
        QCOMPARE(read.panes[1].label, "=Mine");
        QVERIFY(readScene(writeScene(read), "b")->scene() == read);
    }

    void anyTextSurvivesSaving() {
        const QStringList pieces{"\n",
                                 "\r",
                                 "\t",
                                 " ",
                                 "\"",
                                 "\"\"\"",
                                 "'",
                                 "\\",
                                 "#",
                                 "a",
                                 "é",
                                 "\U0001F600",
                                 "\x01",
                                 "\x7f",
                                 "\u0085",
                                 "\u2028",
                                 "\ufeff",
                                 "\ufffe",
                                 QString(QChar(0))};
        std::mt19937 random(1);
        Scene saved = defaultScene();
        for (int trial = 0; trial < 400; ++trial) {
            saved.title.clear();
            for (auto left = random() % 5; left > 0; --left) {
                saved.title += pieces[static_cast<int>(random() % pieces.size())];
            }
            QCOMPARE(readScene(decodeText(writeScene(saved).toUtf8()).text, "a")->scene().title, saved.title);
        }
    }

    void defaultsAreTheClassicExperiment() {
        const Scene read = scene({})->scene();
        QVERIFY(read == defaultScene());
        QCOMPARE(read.frames, 1000);
        QCOMPARE(read.framesPerSecond, 30.0);
        QCOMPARE(read.panes.size(), 3U);
        QCOMPARE(scene({}, "kind = 'spring'\nposition = 2")->scene().system.dimension, 1);
    }

    void loadsFilesAsPeopleSaveThem() {
        const Scene expected = readScene(everyKey, "a")->scene();
        const QString windows = QString(everyKey)
                                    .replace('\n', "\r\n")
                                    .replace("explicit-euler", " Explicit_EULER")
                                    .replace("\"spring\"", "'Spring'");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const TextFile file =
                decodeText(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(windows));
            QVERIFY(readScene(file.text, "b")->scene() == expected && file.warning.isEmpty());
        }
    }

    void methodsAnswerToOtherNames() {
        QVERIFY(scene({}, "kind = 'spring'", pane("Euler") + pane("euler cromer") + pane("velocity_verlet"))
                    ->scene() == defaultScene());
        QCOMPARE(methodById("semi-implicit-euler").id, "symplectic-euler");
    }

    void anotherEncodingIsNotGuessed() {
        QCOMPARE(decodeText("caf\xe9").text, "caf\ufffd");
        for (const QByteArray& bytes :
             {QByteArray("caf\xe9"), QByteArray("# \x82\xce\x82\xcb\n"), QByteArray("a\0=\0", 4)}) {
            VERIFY_CONTAINS(decodeText(bytes, "a.toml").warning, "a.toml is not in UTF-8");
        }
        QCOMPARE(decodeText("café \ufffd").warning, QString());
        const QByteArray twoNames =
            "[system]\nkind = 'spring'\n[[pane]]\nrule = '\xe1 = x; \xe2 = v; x = \xe1'";
        VERIFY_CONTAINS(errorFrom([&] { readScene(decodeText(twoNames).text, "a"); }),
                        "may stand for two names");
    }

    void refusesByName_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const QString& text, const char* message) { QTest::newRow(message) << text; };
        const QString spring = "[system]\nkind = 'spring'\n";
        row("", "test.toml:1: the scene has no [system]");
        row("[system]\n", "needs a `kind`");
        row("format = 2\nnew_key = 1\n", "test.toml:1: the file has format 2, which is newer");
        row("fame = 1\n" + spring, "test.toml:1: the key `fame` is not known; did you mean `frame`?");
        row(spring + "dampening = 1",
            "test.toml:3: the key `dampening` is not known; did you mean `damping`?");
        row("[system]\nkind = 'sping'", "test.toml:2: the kind `sping` is not known; did you mean `spring`?");
        row(spring + pane("verlett"),
            "test.toml:4: the method `verlett` is not known; did you mean `verlet`?");
        row(spring + "frame = 0.2", "test.toml:3: `frame` belongs at the top");
        row("[system]\nkind = 'pendulum'\nposition = [1, 0]", "the pendulum moves in 1 dimension, not 2");
        row(spring + "[system.wall]", "headed [[system.wall]]");
        row(spring + "[swarm]\ntolerance = 1", "The keys here are `");
        row(spring + "k = 0,5", "test.toml:3: this looks like a decimal comma");
        row(spring + "k = '0,5'", "`k`: this looks like a decimal comma");
        row(spring + "position = [1,5]\nvelocity = [0]", "is a decimal comma");
        row(spring + "k = .5", "a digit on both sides");
        row("frame = 1/50\n" + spring, "test.toml:1: a file cannot hold the fraction 1/50; write 0.02");
        row(spring + "k = '1/4'", "write 0.25");
        row("[system]\nkind = spring", "test.toml:2: text must stand in quotes");
        row("[system\n", "test.toml:1: not valid TOML");
        row(spring + "k = nan", "test.toml:3: `k` must be a finite number");
        row(spring + "position = [inf]", "`position` must be a finite number");
        row(spring + "k = 0", "test.toml:3: `k` must be greater than 0, not 0");
        row(spring + "mass = -1", "`mass` must be greater than 0, not -1");
        row(spring + "damping = -1", "`damping` must be 0 or more");
        row("frame = 0\n" + spring, "test.toml:1: `frame` must be greater than 0");
        row("frames = 1000000001\n" + spring,
            "`frames` must be a whole number from 0 to the limit of 1000000000");
        row(spring + "position = [1, 2, 3, 4]", "1 to 3 components");
        row("[system]\nkind = 'orbit'\nposition = [0, 0]",
            "test.toml:3: an orbit cannot start at the centre");
        row(spring + pane("verlet", 4097),
            "test.toml:5: `substeps` must be a whole number from 1 to the limit of 4096");
        row(spring + pane("verlet").repeated(9), "limit of 8 panes");
        row(spring + "[pane]\nmethod = 'verlet'", "double brackets");
        row(spring + "[[pane]]\nsubsteps = 2", "either a `method` or a `rule`");
        row(spring + pane("x += vv"), "test.toml:4: the rule of pane 1, line 1, column 6: `vv` is not known");
        row(QString("a.").repeated(300'000) + "a = 1", "limit of 64");
    }
    void refusesByName() {
        QFETCH(const QString, text);
        VERIFY_CONTAINS(errorFrom([&] { readScene(text, "test.toml"); }), QTest::currentDataTag());
    }

    void refusesMissingAndHugeFiles() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorFrom([&] { loadScene(folder.filePath("none.toml")); }),
                        "none.toml: cannot be read");
        VERIFY_CONTAINS(errorFrom([&] { loadScene(folder.path()); }), "it is a folder");
        writeFile(folder.filePath("big.toml"), QByteArray((64 << 20) + 1, '#'));
        VERIFY_CONTAINS(errorFrom([&] { loadScene(folder.filePath("big.toml")); }), "limit of 64 MiB");
    }

    void everyExampleOpensAndSurvivesSaving() {
        QVERIFY(examples().size() >= 6);
        for (const Example& example : examples()) {
            const Scene read = loadScene(example.path)->scene();
            QVERIFY2(readScene(writeScene(read), "saved")->scene() == read, qPrintable(example.path));
        }
    }

    void energyErrorHasAScaleWhereItCan() {
        QCOMPARE(scene({}, "kind = 'orbit'")->energyScale().divisor, 0.5);
        QCOMPARE(scene({}, "kind = 'orbit'\nvelocity = [1, 1]")->energyScale().divisor, 2.0);
        QVERIFY(!scene({}, "kind = 'spring'\nposition = 0")->energyScale().divisor);
    }
};

DRIFTLAB_TEST(SceneFileTest)
#include "scene_file_test.moc"
