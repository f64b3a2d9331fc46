#include "app/dialogs/marks_dialog.h"
#include "app/editing/code_dialog.h"
#include "app/editing/code_edit.h"
#include "app/inspector/findings_panel.h"
#include "app/look/advice_label.h"
#include "app/look/theme.h"
#include "app/menus/file_commands.h"
#include "app/panes/pane_canvas.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

void drop(WindowDriver& ui, const QString& path) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent dropped({400, 300}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&ui.window, &enter);
    QApplication::sendEvent(&ui.window, &dropped);
}

QString findings(const WindowDriver& ui) {
    return ui.window.findChild<FindingsPanel*>()->words();
}

CodeDialog* answered(const WindowDriver& ui) {
    auto* dialog = ui.find<CodeDialog>();
    if (!QTest::qWaitFor([dialog] { return dialog->isReady(); }, 60'000)) {
        qFatal("the code was never diagnosed");
    }
    return dialog;
}

QAbstractButton* runButton(const CodeDialog* dialog) {
    return dialog->findChild<QDialogButtonBox*>()->buttons().front();
}

} // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedTableOpensItsOwnScene() {
        WindowDriver ui;
        ui.openExample("Circular orbit");
        drop(ui, "data/excel.csv");
        QTRY_VERIFY_WITH_TIMEOUT(findings(ui).contains("follow Symplectic Euler"), 60'000);
        ui.settle();
        QCOMPARE(ui.scene().system.kind, "spring");
        QCOMPARE(ui.scene().panes[0].method, "symplectic-euler");

        ui.type("Frame", "30");
        const int withCrosses = pixelsOf(ui.find<PaneCanvas>(), colours::ink);
        ui.trigger("Put My Simulation Away");
        QVERIFY(pixelsOf(ui.find<PaneCanvas>(), colours::ink) < withCrosses);
        QCOMPARE(findings(ui), "");

        ui.bench.explainer.checkTable({"data/excel.csv"});
        ui.settle();
        ui.window.findChild<FileCommands*>()->open("data/format-1-lesson.toml");
        ui.settle();
        QVERIFY(ui.bench.explainer.comparison() == nullptr && findings(ui).isEmpty());
    }

    void aDroppedFolderIsMarkedAndARowOpensItsFirstWrongStep() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy("data/excel.csv", folder.filePath("a.csv")));
        QVERIFY(QFile::copy("CMakeLists.txt", folder.filePath("b.txt")));
        WindowDriver ui;
        ui.type("Frame", "50");
        drop(ui, folder.path());
        QTRY_VERIFY(ui.window.findChild<MarksDialog*>() != nullptr);
        auto* rows = ui.window.findChild<MarksDialog*>()->findChild<QTreeWidget*>();
        QTRY_COMPARE_WITH_TIMEOUT(rows->topLevelItem(1)->text(1), "! error", 60'000);
        QCOMPARE(rows->topLevelItem(0)->text(1), "✗ fail");
        QCOMPARE(rows->topLevelItem(0)->text(2), "Symplectic Euler");

        rows->setCurrentItem(rows->topLevelItem(0));
        QTRY_VERIFY_WITH_TIMEOUT(findings(ui).contains("0.99"), 60'000);
        ui.settle();
        QCOMPARE(ui.scene().panes[0].method, "explicit-euler");
        QCOMPARE(ui.bench.explainer.views().view, View::Step);
        QCOMPARE(ui.shown().cursor.frame, 0);
        QVERIFY(pixelsOf(ui.find<PaneCanvas>(), colours::wrong) > 10);
    }

    void theMarksNameTheSceneThatTheyAreAgainst() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy("data/excel.csv", folder.filePath("a.csv")));
        WindowDriver ui;
        ui.openExample("Circular orbit");
        drop(ui, folder.path());
        QTRY_VERIFY(ui.window.findChild<MarksDialog*>() != nullptr);
        const auto* summary = ui.window.findChild<MarksDialog*>()->findChild<QLabel*>();
        VERIFY_CONTAINS(summary->text(), "Against “Circular orbit” (Orbit");

        drop(ui, "data/excel.csv");
        QTRY_VERIFY_WITH_TIMEOUT(summary->text().contains("Pass: 1"), 60'000);
        VERIFY_CONTAINS(
            summary->text(),
            "Against the scene of “excel.csv” (Spring, frames of 0.1). Accepted: Symplectic Euler.");
        ui.bench.document.edit("Stiffen", [](Scene& scene) { scene.system.parameters.at("k") = 2; });
        QTRY_VERIFY_WITH_TIMEOUT(summary->text().contains("Fail: 1"), 60'000);
        VERIFY_CONTAINS(summary->text(), "with your unsaved edits");

        ui.bench.prepareToOpen("data/format-1-lesson.toml")();
        ui.bench.lesson.goTo(1, false);
        QTRY_VERIFY2(summary->text().contains("Against beat 2 of"), qPrintable(summary->text()));
    }

    void pastedCodeRunsInItsPaneWithSliders() {
        WindowDriver ui;
        const Scene before = ui.scene();
        QGuiApplication::clipboard()->setText("float a = -pull * pos;\npos += vel * dt;\nvel += a * dt;");
        ui.press(Qt::Key_2);
        ui.press(Qt::Key_E);
        ui.press(QKeySequence::Paste);
        const CodeDialog* dialog = answered(ui);
        VERIFY_CONTAINS(dialog->findChild<CodeEdit*>("As a rule")->toPlainText(), "x += v*h");
        VERIFY_CONTAINS(dialog->findChild<AdviceLabel*>()->toPlainText(), "gains energy");
        runButton(dialog)->click();
        ui.settle();
        QCOMPARE(ui.scene().system.formulas["acceleration"], "-pull*x");
        QCOMPARE(ui.scene().system.parameters.at("pull"), 1);
        VERIFY_CONTAINS(ui.scene().panes[1].rule, "v += a*h");
        ui.bench.document.undoStack().undo();
        QVERIFY(ui.scene() == before);
    }

    void aNameCanBeCorrectedAndAProblemIsMarked() {
        WindowDriver ui;
        QGuiApplication::clipboard()->setText("v += -w*x*tick;\nx += v*tick;");
        ui.press(QKeySequence::Paste);
        const CodeDialog* dialog = answered(ui);
        QCOMPARE(dialog->findChild<QComboBox*>("Language")->currentText(), "C++, from the text");
        auto* role = dialog->findChild<QComboBox*>("tick");
        QCOMPARE(role->currentText(), "the step");
        Q_EMIT role->activated(role->findText("a constant"));
        VERIFY_CONTAINS(answered(ui)->findChild<CodeEdit*>("As a rule")->toPlainText(), "x*tick");

        auto* code = dialog->findChild<CodeEdit*>("Your code");
        code->appendPlainText("v += wind(x)*tick;");
        QVERIFY(!runButton(answered(ui))->isEnabled());
        QCOMPARE(code->extraSelections().at(0).cursor.selectedText(), "wind(x)");
    }
};

DRIFTLAB_TEST(CheckingTest)
#include "checking_test.moc"
