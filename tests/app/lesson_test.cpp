#include "app/lecture/lesson_panel.h"
#include "app/look/language.h"
#include "app/look/markdown.h"
#include "core/base/output_file.h"
#include "core/base/text_file.h"
#include "core/base/words.h"
#include "core/io/examples.h"
#include "core/language/printer.h"
#include "core/lesson/lesson_text.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include "app/dialogs/thumbnails.h"
#include <QDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;
using Phase = LessonPlayer::Phase;

namespace {

constexpr const char* fixture = "data/format-1-lesson.toml";

void awaitPause(WindowDriver& ui) {
    if (!QTest::qWaitFor([&] { return ui.bench.lesson.phase() != Phase::Running; }, 120'000)) {
        qFatal("a beat never ended");
    }
    ui.settle();
}

QStringList blanksOf(const QString& text) {
    QStringList blanks;
    for (const Blank& blank : blanksIn(text)) {
        blanks << (blank.formula ? print(*blank.formula) : QString()) + ':' + blank.style;
    }
    blanks.sort();
    return blanks;
}

/// What is wrong with the present words in any language: beside a window of 1280×720, or under it.
QStringList faultsOfLayout(LessonPlayer& lesson) {
    QStringList faults;
    for (const Language& language : languages()) {
        applyLanguage(language.code);
        for (const bool isBand : {false, true}) {
            QWidget parent;
            LessonPanel panel(lesson, &parent);
            panel.setFont((isBand ? Look::forProjector({1280, 720}) : Look::forSize({1280, 720})).font());
            panel.setForm(isBand ? LessonPanel::Form::Band : LessonPanel::Form::Column);
            panel.fitBandTo({1280, 720});
            panel.resize(isBand ? QSize(1264, panel.sizeHint().height())
                                : QSize(panel.sizeHint().width(), 620));
            panel.setForm(isBand ? LessonPanel::Form::Band : LessonPanel::Form::Column);
            Markdown shown;
            shown.layOut(panel.words(), panel.font(), 100);
            if (!panel.fits() || shown.toPlainText().contains("**")) {
                faults << language.code + (isBand ? " band: " : " column: ") + shown.toPlainText();
            }
        }
    }
    applyLanguage("en");
    return faults;
}

/// DRIFTLAB_PICTURES names a folder for a picture of every pause, to be looked through.
/// With DRIFTLAB_PICTURES_UNPRESENTED they are of the ordinary window.
void photograph(WindowDriver& ui, const QString& scenery) {
    if (const QString folder = qEnvironmentVariable("DRIFTLAB_PICTURES"); !folder.isEmpty()) {
        const LessonPlayer& lesson = ui.bench.lesson;
        ui.window.grab().save(QString("%1/%2-%3-%4.png")
                                  .arg(folder, lesson.path().section('/', -1).left(2))
                                  .arg(lesson.beatIndex() + 1)
                                  .arg(scenery));
    }
}

QString errorIn(const QString& beat) {
    return errorFrom([&] {
        readLesson("title = 'T'\n[scenes.one.system]\nkind = 'spring'\n[[beat]]\nscene = 'one'\n" + beat,
                   "l.toml");
    });
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickerPlaysEveryLessonAndEveryClaimHolds() {
        WindowDriver ui;
        LessonPlayer& lesson = ui.bench.lesson;
        ui.click(ui.find<QToolButton>("invitation"), {5, 5});
        if (!qEnvironmentVariableIsSet("DRIFTLAB_PICTURES_UNPRESENTED")) {
            ui.press(Qt::Key_F5);
        }
        QCOMPARE(stockLessons().size(), 19U);
        QStringList faults;
        for (const Example& stock : stockLessons()) {
            for (std::size_t beat = 0; beat < loadLesson(stock.path).beats.size(); ++beat) {
                QVERIFY(lesson.path() == stock.path && lesson.beatIndex() == beat);
                const QString place = QString("%1, beat %2: ").arg(stock.title).arg(beat + 1);
                QStringList found;
                if (lesson.isAsking()) {
                    ui.settle();
                    QCOMPARE(ui.shown().cursor.frame, lesson.beat().from);
                    photograph(ui, "asking");
                    found << faultsOfLayout(lesson);
                    QTest::keyClick(ui.window.windowHandle(), Qt::Key_PageDown);
                }
                while (lesson.phase() == Phase::Running &&
                       (ui.bench.timeline.cursor() != lesson.beat().bookmark.cursor ||
                        (lesson.beat().advance == Beat::Advance::Line &&
                         ui.bench.explainer.views() != lesson.beat().bookmark.views))) {
                    QTest::keyClick(ui.window.windowHandle(), Qt::Key_PageDown);
                }
                awaitPause(ui);
                photograph(ui, "done");
                QVERIFY2(ui.shown().cursor == lesson.beat().bookmark.cursor && !lesson.isOffScript(),
                         qPrintable(place));
                QVERIFY2(!lesson.beat().checks.empty(), qPrintable(place + "no check"));
                found << lesson.beat().faults(lesson.measurements()) << faultsOfLayout(lesson);
                faults << found.replaceInStrings(QRegularExpression("^"), place);
                QTest::keyClick(ui.window.windowHandle(), Qt::Key_PageDown);
            }
        }
        std::ranges::for_each(faults, [](const QString& fault) { qWarning("%s", qUtf8Printable(fault)); });
        QVERIFY(faults.isEmpty());
    }

    void everyTextIsTranslatedWithItsNumbers() {
        QCOMPARE(languages().size(), 3U);
        for (const char* code : {"es", "ja"}) {
            applyLanguage(code);
            for (const Example& stock : stockLessons()) {
                for (const Beat& beat : loadLesson(stock.path).beats) {
                    for (const QString& text : beat.texts()) {
                        // A bare number or formula may well be the same.
                        QVERIFY2(translated(text) != text || text.size() < 40,
                                 qPrintable(code + (": " + text)));
                        QVERIFY2(blanksOf(translated(text)) == blanksOf(text),
                                 qPrintable(code + (": " + text)));
                    }
                }
            }
        }
        applyLanguage("en");
    }

    void aRunPausesOnItsFrameAndTheAnswerIsJudgedByIt() {
        WindowDriver ui(realDevices(), fixture);
        const LessonPanel& panel = *ui.find<LessonPanel>();
        QVERIFY(!panel.words().contains("times"));
        const int ahead = pixelsOf(ui.find<ChartCanvas>(), paletteColour(0));
        ui.press(Qt::Key_1);
        awaitPause(ui);
        QVERIFY(!ui.bench.player.isPlaying() && ui.shown().cursor.frame == 100);
        VERIFY_CONTAINS(panel.words(), "Not quite.** It does not.");
        QVERIFY(panel.words().startsWith("The step is") &&
                panel.words().contains(ui.bench.lesson.beat().question));
        QVERIFY(ui.find<AnswerButton>({}, 0)->accessibleName().startsWith(u'✗') &&
                ui.find<AnswerButton>({}, 1)->accessibleName().startsWith(u'✓'));
        VERIFY_CONTAINS(panel.words(), "2.705 times the energy, or +170\u00a0%");
        QVERIFY(pixelsOf(ui.find<ChartCanvas>(), paletteColour(0)) > 5 * ahead);
        ui.press(Qt::Key_PageUp);
        ui.click(ui.find<AnswerButton>({}, 1), {5, 5});
        awaitPause(ui);
        VERIFY_CONTAINS(panel.words(), "Right.");
    }

    void aClickerStepsFramesAndLinesWithinABeat() {
        const Executable folder;
        folder.write("l.toml", "title = 'T'\n[[beat]]\nscene.system.kind = 'spring'\nframe = 2\nadvance = "
                               "'frame'\n[[beat]]\nframe = 3\nline = 1\nadvance = 'line'\n[[beat]]");
        WindowDriver ui(realDevices(), folder.path("l.toml"));
        QStringList places;
        for (const char click : std::string_view("++--+++++-+++++")) {
            ui.press(click == '+' ? Qt::Key_PageDown : Qt::Key_PageUp);
            QVERIFY(!ui.bench.lesson.isOffScript() && !ui.bench.player.isPlaying());
            const std::optional<std::size_t> line = ui.bench.explainer.views().linesWalked;
            places << QString::number(ui.shown().cursor.frame) +
                          (line ? ':' + QString::number(*line) : QString());
        }
        QCOMPARE(places.join(' '), "1 2 1 0 1 2 2:0 2:1 2:2 2:1 2:2 2:3 2:4 3:1 3");
    }

    void marksAreDrawnKeptAndHiddenWhileTheyWouldTell() {
        WindowDriver ui(realDevices(), stockLessons().at(2).path);
        while (ui.bench.lesson.beatIndex() < 2) {
            ui.press(Qt::Key_PageDown);
        }
        const Views views = ui.bench.explainer.views();
        const int shaded = pixelsOf(ui.find<PaneCanvas>(), colours::accent);
        QVERIFY(readBookmark(writeBookmark({ui.shown().experiment, {}, views}), "saved").views == views);
        ui.bench.explainer.set(&Views::marks, {});
        QVERIFY(pixelsOf(ui.find<PaneCanvas>(), colours::accent) < shaded - 300);

        ui.bench.prepareToOpen(stockLessons().at(0).path)();
        while (ui.bench.lesson.beatIndex() < 5) {
            QTest::keyClick(ui.window.windowHandle(), Qt::Key_PageDown);
            QCoreApplication::processEvents();
        }
        QVERIFY(ui.bench.explainer.views().marks.empty());
        ui.press(Qt::Key_1);
        QCOMPARE(ui.bench.explainer.views().marks.size(), 2U);
    }

    void oneKeyReturnsFromAWhatIfAndUndoBringsItBack() {
        WindowDriver ui(realDevices(), fixture);
        ui.press(Qt::Key_PageDown);
        awaitPause(ui);
        const QString words = ui.find<LessonPanel>()->words();
        ui.press(Qt::Key_F9);
        ui.type("k", "4");
        ui.press(Qt::Key_P);
        QVERIFY(ui.bench.lesson.isOffScript());
        QTRY_VERIFY(ui.find<LessonPanel>()->words().contains("50.5 times the energy"));
        ui.press(Qt::Key_Backspace);
        QTRY_COMPARE(ui.find<LessonPanel>()->words(), words);
        QVERIFY(!ui.bench.lesson.isOffScript() && ui.bench.explainer.views().view == View::Motion &&
                !ui.window.isWindowModified());
        QCOMPARE(ui.scene().system.parameters.at("k"), 1.0);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.scene().system.parameters.at("k"), 4.0);
    }

    void aWhatIfPlaysOnAndSurvivesTheTurnToAnotherLesson() {
        WindowDriver ui(realDevices(), stockLessons().at(1).path);
        ui.bench.lesson.previous();
        ui.bench.lesson.next();
        QVERIFY(ui.bench.lesson.path() == stockLessons().at(1).path);
        ui.bench.document.edit({}, [](Scene& scene) { scene.system.parameters["k"] = 3; });
        ui.press(Qt::Key_Space);
        QTRY_VERIFY(ui.shown().cursor.frame > 3);
        ui.press(Qt::Key_PageUp);
        QVERIFY(ui.bench.lesson.path() == stockLessons().at(0).path);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.scene().system.parameters.at("k"), 3.0);
    }

    void theWindowFollowsTheFileAndKeepsItsPlace() {
        const Executable program;
        const QString source = readTextFile(fixture).text;
        const QString path = program.path("mine.toml");
        writeFile(path, source.toUtf8());
        WindowDriver ui(realDevices(), path);
        const LessonPlayer& lesson = ui.bench.lesson;
        while (lesson.beatIndex() == 0) {
            ui.press(Qt::Key_PageDown);
        }
        const std::size_t beats = lesson.lesson().beats.size();

        writeFile(path, (source + "\n[[beat]]\ntext = '{enrgy1}'\n").toUtf8());
        QTRY_VERIFY(ui.message().contains("enrgy1"));
        QVERIFY(lesson.lesson().source == source && lesson.file().isAhead());

        // In place this time, and to the file that took the first one's name.
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write((source + "\n[[beat]]\ntext = '{energy1}'\n").toUtf8());
        file.close();
        QTRY_COMPARE(lesson.lesson().beats.size(), beats + 1);
        QVERIFY(lesson.beatIndex() == 1 && !lesson.isModified() && !lesson.file().isAhead());
        QCOMPARE(ui.message(), QString());

        program.write("mine.toml", "title = 'T'\n[[beat]]\nscene.system.kind = 'orbit'\n");
        QTRY_COMPARE(lesson.lesson().title, "T");
        QCOMPARE(lesson.beatIndex(), 0U);
    }

    void changesMadeHereAndInAnEditorAreBothKept() {
        const Executable program;
        const QString edited = readTextFile(fixture).text + "# from the editor\n";
        program.write("mine.toml", readTextFile(fixture).text);
        WindowDriver ui(realDevices(), program.path("mine.toml"));
        ui.bench.lessonHistory.setTitle("from the window");
        program.write("mine.toml", edited);
        QTRY_VERIFY(ui.message().contains("not reloaded"));
        WindowDriver::answerNextDialog([](QWidget* dialog) { qobject_cast<QDialog*>(dialog)->accept(); });
        ui.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(readTextFile(program.path("mine.toml")).text, edited);
        VERIFY_CONTAINS(readTextFile(program.path("mine-2.toml")).text, "from the window");
    }

    void aFalseClaimFailsTheCheck() {
        const Executable program;
        program.write("true.toml", readTextFile(fixture).text);
        program.write("false.toml", readTextFile(fixture).text.replace("energy1 > 2*start_energy",
                                                                       "energy1 > 3*start_energy"));
        QCOMPARE(program.run("check true.toml").status, 0);
        const Executable::Outcome outcome = program.run("check false.toml");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.out, "FAILED: energy1 > 3*start_energy is false: energy1 = 1.352");
    }

    void mistakesNameTheirLineAndCause() {
        VERIFY_CONTAINS(errorIn("text = '{enrgy1}'"),
                        "l.toml:6: `text`: `enrgy1` is not known; did you mean `energy1`?");
        VERIFY_CONTAINS(errorIn("text = '{energy1'"), "never closed");
        VERIFY_CONTAINS(errorIn("text = '{energy1:x}'"), "the style must be");
        VERIFY_CONTAINS(errorIn("check = 'energy4 > 1'"), "energy4");
        VERIFY_CONTAINS(errorIn("charts = ['area']"), "This scene has");
        VERIFY_CONTAINS(errorIn("question = 'Why?'"), "[[beat.answer]]");
        VERIFY_CONTAINS(errorIn("frame = 3\nfrom = 4"), "l.toml:7");
        VERIFY_CONTAINS(errorIn("enlarge = 'pane 4'"), "pane-3, chart-1");
        VERIFY_CONTAINS(errorIn("[[beat]]\nscene = 'ome'"), "did you mean `one`?");
        VERIFY_CONTAINS(errorIn("mark = [{ pane = 1, lines = [4] }]"), "limit of 3, not 4");
        VERIFY_CONTAINS(errorIn("mark = [{ points = ['x'] }]"), "two or three coordinates");
        VERIFY_CONTAINS(errorIn("mark = [{ points = ['x, vv'] }]"), "`vv` is not known");
        VERIFY_CONTAINS(errorIn("bounds = [1, 0, 0, 1]"), "[left, right, bottom, top]");
        VERIFY_CONTAINS(errorIn("advance = 'line'"), "needs the `line`");
    }

    void wordsLoadNothing() {
        const Executable folder;
        QImage picture(300, 300, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(folder.path("red.png")));
        Markdown words;
        const double height =
            words.layOut(QString("![a](%1) <img src='%1'> ![b][c]\n\n[c]: %1").arg(folder.path("red.png")),
                         Look::forSize({1280, 720}).font(), 5000);
        QVERIFY(height < 100 && !words.toPlainText().contains(QChar::ObjectReplacementCharacter));
        VERIFY_CONTAINS(words.toPlainText(), "<img");
    }

    void theGalleryDrawsEveryEntry() {
        WindowDriver ui;
        auto* thumbnails = ui.window.findChild<Thumbnails*>();
        QStringList paths;
        for (const std::vector<Example>& entries : {stockLessons(), examples()}) {
            std::ranges::transform(entries, std::back_inserter(paths), &Example::path);
        }
        thumbnails->order(paths);
        QTRY_VERIFY_WITH_TIMEOUT(!thumbnails->of(paths.last()).isNull(), 120'000);
        for (const QString& path : paths) {
            QVERIFY2(!thumbnails->of(path).isNull() && !thumbnails->of(path).allGray(), qPrintable(path));
        }
    }
};

DRIFTLAB_TEST(LessonTest)
#include "lesson_test.moc"
