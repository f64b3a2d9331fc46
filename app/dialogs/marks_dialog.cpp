#include "app/dialogs/marks_dialog.h"

#include "core/base/words.h"
#include "core/checking/candidate.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace driftlab {
namespace {

void fillRow(QTreeWidgetItem& row, const MarkedFile& mark) {
    const auto verdict = static_cast<int>(mark.verdict);
    const QString message = withTypographicQuotes(mark.message);
    const QStringList cells{QStringList{"✓ " + Tr::tr("pass"), "✗ " + Tr::tr("fail"), "? " + Tr::tr("unsure"),
                                        "! " + Tr::tr("error")}
                                .at(verdict),
                            titleOf(mark.method), mark.causes.join(", "),
                            mark.firstDifference ? countText(*mark.firstDifference) : QString(),
                            message.simplified()};
    for (int column = 0; column < cells.size(); ++column) {
        row.setText(column + 1, cells[column]);
        row.setToolTip(column + 1, Qt::convertFromPlainText(message, Qt::WhiteSpaceNormal));
    }
    row.setForeground(1,
                      std::array{colours::right, colours::wrong, colours::ink, colours::muted}.at(verdict));
}

} // namespace

MarksDialog::MarksDialog(QWidget& window, Workbench& workbench, const QStringList& paths,
                         const QString& folder)
    : QDialog(&window), workbench_(workbench), marking_(workbench.timeline, paths), summary_(new QLabel),
      rows_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Marks for %1").arg(QDir(folder).dirName()));
    setFont(window.font());
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    rows_->setAccessibleName(Tr::tr("Marks"));
    rows_->setRootIsDecorated(false);
    rows_->setUniformRowHeights(true);
    rows_->setHeaderLabels({Tr::tr("File"), Tr::tr("Verdict"), Tr::tr("Method"), Tr::tr("Causes"),
                            Tr::tr("First wrong frame"), Tr::tr("Message")});
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows_->header()->setSectionResizeMode(rows_->columnCount() - 1, QHeaderView::Stretch);
    for (const QString& path : paths) {
        rows_->addTopLevelItem(
            new QTreeWidgetItem(QStringList(QDir::toNativeSeparators(QDir(folder).relativeFilePath(path)))));
    }
    auto* buttons = new QDialogButtonBox;
    save_ = buttons->addButton(Tr::tr("&Save as CSV…"), QDialogButtonBox::ActionRole);
    buttons->addButton(Tr::tr("Close"), QDialogButtonBox::RejectRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(summary_);
    column->addWidget(rows_, 1);
    column->addWidget(buttons);

    const auto open = [this](QTreeWidgetItem* row) {
        if (row != nullptr) {
            workbench_.explainer.checkTable({marking_.paths().at(rows_->indexOfTopLevelItem(row))});
        }
    };
    connect(rows_, &QTreeWidget::itemSelectionChanged, this,
            [this, open] { open(rows_->selectedItems().value(0)); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(save_, &QPushButton::clicked, this, [this] { Q_EMIT saveRequested(marksCsv(marking_.marks())); });
    connect(&marking_, &Analysis::changed, this, &MarksDialog::showMarks);
    marking_.setWanted(true);
    // To the right, where it leaves the first pane in view.
    resize(window.width() * 11 / 20, window.height() * 9 / 20);
    move(window.geometry().topRight() + QPoint(-width(), window.height() / 10));
}

void MarksDialog::showMarks() {
    const std::vector<MarkedFile>& marks = marking_.marks();
    for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *rows_->topLevelItem(index);
        if (index < std::ssize(marks) && row.text(1).isEmpty()) {
            fillRow(row, marks[index]);
        }
        for (int column = 1; column < rows_->columnCount() && marks.empty(); ++column) {
            row.setText(column, {});
        }
    }
    const bool isDone = std::ssize(marks) == marking_.paths().size();
    save_->setEnabled(isDone);
    summary_->setText(
        Tr::tr("Against the first pane of “%1”, %2.")
            .arg(workbench_.document.name(), workbench_.document.experiment()->panes().front().title) +
        u' ' +
        (isDone ? marksSummary(marks) + u' ' + Tr::tr("Click a row to see its first wrong step.")
                : Tr::tr("Checking %1 of %2…").arg(marks.size() + 1).arg(marking_.paths().size())));
}

} // namespace driftlab
