#include "app/window/help.h"

#include "app/look/look.h"
#include "app/window/actions.h"
#include "core/base/words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextEdit>

namespace driftlab {
namespace {

QString keyTable(const QMainWindow& window) {
    QStringList cells;
    for (const QAction* action : window.actions()) {
        if (!action->shortcut().isEmpty() && !action->data().isValid()) {
            cells << QStringLiteral("<td><b>%1</b></td><td>%2</td>")
                         .arg(action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped(),
                              action->iconText().toHtmlEscaped());
        }
    }
    cells << QStringLiteral("<td><b>1 … 8</b></td><td>%1</td>")
                 .arg(Tr::tr("Select a pane, or answer a question"));
    const qsizetype rows = (cells.size() + 2) / 3;
    QString table = "<table width=100% cellspacing=3>";
    for (qsizetype row = 0; row < rows; ++row) {
        table += "<tr>" + cells[row] + "<td width=12></td>" + cells.value(row + rows) + "<td width=12></td>" +
                 cells.value(row + 2 * rows) + "</tr>";
    }
    return table + "</table><p>" +
           Tr::tr("In a pane, drag the body or the tip of its arrow to set the start. The dashed ghost is "
                  "the true motion.") +
           "<p>" +
           Tr::tr("Click a pane's lines to edit them; drag one, or press Alt+Up or Alt+Down, to move it.") +
           "<p>" +
           Tr::tr("On a chart, click to go there, drag or scroll to zoom, and right-click to zoom out.") +
           u' ' + Tr::tr("Double-click a heading to enlarge its pane or chart.");
}

void showKeys(QMainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("Keys and mouse"));
    dialog.setFont(window.font());
    auto* text = new QTextEdit;
    text->setAccessibleName(dialog.windowTitle());
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(Look(window.font()).px(10));
    text->setHtml(keyTable(window));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog.resize(window.size() * 0.92);
    dialog.exec();
}

} // namespace

void addHelpMenu(QMainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, window, Tr::tr("&Keys and Mouse"), {Qt::Key_F1, Qt::Key_Question},
               [&window] { showKeys(window); });
    addCommand(menu, window, Tr::tr("&About Driftlab"), {}, [&window] {
        QMessageBox::about(&window, Tr::tr("About Driftlab"),
                           Tr::tr("Driftlab %1 shows why simulations drift.\n\nIt runs on Qt %2, and uses Qt "
                                  "Charts under the GNU GPL, version 3.")
                               .arg(QApplication::applicationVersion(), qVersion()));
    });
}

} // namespace driftlab
