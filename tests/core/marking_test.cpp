#include "core/base/file_names.h"
#include "core/base/text_file.h"
#include "core/diagnosis/homework/marking.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/scene/scene_edits.h"
#include "tests/support/printing_loop.h"
#include "tests/support/system.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <fstream>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

using Grade = MarkedFile::Verdict;

ExperimentPtr orbitHomework(const QString& rest = pane("verlet")) {
    return scene("frame = 0.01", "kind = 'orbit'\nvelocity = [0.0, 1.2]", rest);
}

PrintingLoop orbitProgram(const QString& method = "verlet", int rows = 101) {
    return {.step = textbookMethod(method),
            .force = orbitForce(1),
            .x = {1, 0},
            .v = {0, 1.2},
            .h = 0.01,
            .rows = rows,
            .header = "t x y vx vy"};
}

/// A folder of students' files.
class ClassFolder {
public:
    QString add(const QString& name, const QString& text) {
        const std::filesystem::path path = nativePath(folder_.filePath(name));
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << text.toStdString();
        return folder_.filePath(name);
    }
    MarkedFile mark(const QString& text, const ExperimentPtr& experiment = orbitHomework()) {
        return markFile(experiment, add("one.txt", text));
    }
    [[nodiscard]] QString path() const { return folder_.path(); }

private:
    QTemporaryDir folder_;
};

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void damageNeverPasses_data() {
        QTest::addColumn<QString>("text");
        const QString right = orbitProgram("verlet", 20).table();
        const QString python =
            "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\n    r = 1 / 0\n"
            "ZeroDivisionError: division by zero\n";
        QTest::newRow("line 22 says `Traceback") << right + python;
        QTest::newRow("line 1 says `Traceback") << python + right;
        QTest::newRow("`Exception in thread")
            << right + "Exception in thread \"main\" java.lang.ArithmeticException\n";
        QTest::newRow("`Segmentation fault") << right + "Segmentation fault (core dumped)\n";
        QTest::newRow("`TypeError: v is") << right + "TypeError: v is undefined\n";
        QTest::newRow("22: this row is damaged: `0.2 ****")
            << right + "0.2 ******* ******* ******* *******\n";
        QTest::newRow("22: this row is damaged: `0.20***") << right + "0.20****************\n";
        QTest::newRow("22: this row is damaged: `0.2 None") << right + "0.2 None None None None\n";
        QTest::newRow("22: this row ends before") << right + "0.2 0.98\n";
        QTest::newRow("3: this row is damaged: `t=0.02 x=None")
            << "t=0 x=1 y=0\nt=0.01 x=0.99995 y=0.012\nt=0.02 x=None y=None\n";
    }
    void damageNeverPasses() {
        QFETCH(const QString, text);
        const MarkedFile mark = ClassFolder().mark(text);
        QCOMPARE(mark.verdict, Grade::Error);
        VERIFY_CONTAINS(mark.message, QTest::currentDataTag());
    }

    void aSummaryIsNoDamage() {
        for (const char* summary : {"Error: 0.001", "MaxError: 1e-5", "100 steps done in 2 s",
                                    "Energy error: small", "**********", "12:30:01"}) {
            const MarkedFile mark = ClassFolder().mark(orbitProgram().table() + summary);
            QVERIFY2(mark.verdict == Grade::Pass, qPrintable(mark.message));
        }
    }

    void aRightTablePassesHoweverItsDigitsEnd() {
        PrintingLoop cut = orbitProgram("verlet", 1001);
        cut.format = "%.4f";
        cut.shown = [](double value) { return std::trunc(value * 1e4) / 1e4; };
        QCOMPARE(ClassFolder().mark(cut.table()).verdict, Grade::Pass);
        cut.step = textbookMethod("midpoint");
        QCOMPARE(ClassFolder().mark(cut.table()).verdict, Grade::Fail);

        const MarkedFile exact = ClassFolder().mark(orbitProgram("rk4").table(), orbitHomework(pane("rk4")));
        QCOMPARE(exact.verdict, Grade::Pass);
        VERIFY_CONTAINS(exact.message, "true motion");
    }

    void homeworkAcceptsPanesAndAsksForALength() {
        const ExperimentPtr set = orbitHomework(pane("explicit-euler") + pane("verlet") + pane("rk4", 2) +
                                                "[homework]\naccept = [2, 3]\nframes = 100");
        ClassFolder folder;
        QCOMPARE(folder.mark(orbitProgram("verlet").table(), set).verdict, Grade::Pass);
        PrintingLoop finer = orbitProgram("rk4", 201);
        finer.h /= 2;
        const MarkedFile third = folder.mark(finer.table(), set);
        QVERIFY(third.verdict == Grade::Pass && !third.firstDifference);
        VERIFY_CONTAINS(third.message, "agree with pane 3");

        const MarkedFile first = folder.mark(orbitProgram("explicit-euler").table(), set);
        QVERIFY(first.verdict == Grade::Fail && first.method == u"explicit-euler" &&
                first.firstDifference == 1);
        const MarkedFile brief = folder.mark(orbitProgram("verlet", 100).table(), set);
        QCOMPARE(brief.verdict, Grade::Fail);
        VERIFY_CONTAINS(brief.message, "ends at frame 99, and the homework asks for frame 100");
    }

    void homeworkIsSavedAndFollowsItsPanes() {
        const QString text = "[system]\nkind = 'spring'\n" + pane("heun") + pane("verlet") + pane("rk4") +
                             "[homework]\naccept = [1, 3] # Either will do.\nframes = 50\n";
        Scene edited = readScene(text, "a.toml")->scene();
        QVERIFY(readScene(writeScene(edited), "a.toml")->scene().homework == (Homework{{0, 2}, 50}));
        erasePane(edited, 1);
        const QString saved = rewriteScene(text, edited, nullptr);
        QVERIFY(readScene(saved, "a.toml")->scene().homework == (Homework{{0, 1}, 50}));
        VERIFY_CONTAINS(saved, "# Either will do.");

        VERIFY_CONTAINS(errorFrom([] { orbitHomework(pane("verlet") + "[homework]\naccept = [2]"); }),
                        "from 1 to 1, and 2 is not");
        VERIFY_CONTAINS(errorFrom([] { orbitHomework(pane("verlet") + "[homework]\naccept = []"); }),
                        "at least one pane");
    }

    void aTableFarShorterThanTheClasssIsUnsure() {
        ClassFolder folder;
        PrintingLoop sparse = orbitProgram("verlet", 11);
        sparse.stepsInRow = 10;
        std::vector<MarkedFile> marks{
            folder.mark(orbitProgram("verlet", 50).table()), folder.mark(sparse.table()),
            folder.mark(orbitProgram("verlet", 51).table()), folder.mark(orbitProgram().table())};
        doubtShortTables(marks, {});
        QCOMPARE(marks[0].verdict, Grade::Pass);
        marks.push_back(marks.back());
        doubtShortTables(marks, {.frames = 40});
        QCOMPARE(marks[0].verdict, Grade::Pass);
        doubtShortTables(marks, {});
        QCOMPARE(marks[0].verdict, Grade::Unsure);
        VERIFY_CONTAINS(marks[0].message, "frame 49, under half the class's median of 100");
        QCOMPARE(std::ranges::count(marks, Grade::Pass, &MarkedFile::verdict), 4);
    }

    void aNameThatIsNotUtf8GetsItsRow() {
        SKIP_UNLESS(isLinux, "Only Linux stores such names.");
        ClassFolder folder;
        folder.add(pathFrom("Jos\xE9.csv"), orbitProgram().table());
        folder.add(pathFrom("Jos\xE8.csv"), orbitProgram("heun").table());
        folder.add(pathFrom("Mu\xF1oz/.out.csv"), orbitProgram().table());
        folder.add(".git/index.txt", "no table");
        QStringList rows;
        for (const QString& path : tablesIn({folder.path()})) {
            rows << readablePath(path).mid(folder.path().size() + 1) +
                        (markFile(orbitHomework(), path).verdict == Grade::Pass ? " passes" : " fails");
        }
        QCOMPARE(rows, QStringList({"Josè.csv fails", "José.csv passes", "Muñoz/.out.csv passes"}));
        // This is how such a name arrives from a shell.
        QCOMPARE(filesMeantBy(folder.path() + "/Jos" + QChar(QChar::ReplacementCharacter) + ".csv").size(),
                 2);
    }

    void studentsAreNamedAsMoodleAndCanvasDo() {
        QCOMPARE(studentOf("class/José Ruiz_40721_assignsubmission_file_/out.csv"), "José Ruiz");
        QCOMPARE(studentOf("Ana_Li_7_assignsubmission_file_run_1.csv"), "Ana_Li");
        QCOMPARE(studentOf("class/ruizjose_1234_567890_out.csv"), "ruizjose");
        QCOMPARE(studentOf("liana_LATE_1234_567890_out-1.csv"), "liana");
        QCOMPARE(studentOf("class/ben_run_1_2.csv"), "ben_run_1_2");
    }

    void noSpreadsheetFindsAFormula() {
        const std::vector<MarkedFile> marks{{.path = "a;=1+1;.csv", .message = "x; \"@A1;-2"},
                                            {.path = "=José.csv"}};
        const QByteArray csv = marksCsv(marks);
        QVERIFY(csv.startsWith("\xEF\xBB\xBF"
                               "file,") &&
                csv.contains("José"));
        for (const char separator : {',', ';'}) {
            for (const QString& cell : QString::fromUtf8(csv).replace(u'\n', separator).split(separator)) {
                const QString bare = QString(cell).remove(u'"').trimmed();
                QVERIFY2(bare.isEmpty() || !QString("=+-@").contains(bare.front()), qPrintable(cell));
            }
        }
        QVERIFY(holdsMarks(decodeText(csv).text));
        QVERIFY(holdsMarks(
            "file,verdict,method,causes,first_difference,message\n\"a.csv\",pass,\"verlet\",,,\"\"\n"));
        QVERIFY(!holdsMarks("t,x\n0,1\n"));
    }
};

DRIFTLAB_TEST(MarkingTest)
#include "marking_test.moc"
