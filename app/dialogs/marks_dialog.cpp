#include "app/dialogs/marks_dialog.h"

#include "core/base/file_names.h"
#include "core/base/words.h"
#include "core/diagnosis/homework/candidate.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace driftlab {
namespace {

constexpr int verdictColumn = 1;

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
        row.setText(verdictColumn + column, cells[column]);
        row.setToolTip(verdictColumn + column, Qt::convertFromPlainText(message, Qt::WhiteSpaceNormal));
    }
    row.setForeground(verdictColumn,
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
        // A download's own names are long, and the student is what a teacher looks for.
        const QString file = QDir::toNativeSeparators(readablePath(QDir(folder).relativeFilePath(path)));
        const QString student = studentOf(path);
        const bool isDownload = student != QFileInfo(file).completeBaseName();
        auto* row = new QTreeWidgetItem(QStringList(isDownload ? student : file));
        row->setToolTip(0, Qt::convertFromPlainText(file, Qt::WhiteSpaceNormal));
        rows_->addTopLevelItem(row);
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
    connect(&workbench.lesson, &LessonPlayer::changed, this, &MarksDialog::showMarks);
    connect(&workbench.document, &Document::titleChanged, this, &MarksDialog::showMarks);
    // To the right, where it leaves the first pane in view.
    resize(window.width() * 11 / 20, window.height() * 9 / 20);
    move(window.geometry().topRight() + QPoint(-width(), window.height() / 10));
}

void MarksDialog::showMarks() {
    const std::vector<MarkedFile>& marks = marking_.marks();
    const bool isDone = std::ssize(marks) == marking_.paths().size();
    for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *rows_->topLevelItem(index);
        if (index < std::ssize(marks) && (isDone || row.text(verdictColumn).isEmpty())) {
            fillRow(row, marks[index]);
        }
        for (int column = verdictColumn; column < rows_->columnCount() && marks.empty(); ++column) {
            row.setText(column, {});
        }
    }
    save_->setEnabled(isDone);
    summary_->setText(
        assignmentText() + u' ' +
        (isDone ? marksSummary(marks) + u' ' + Tr::tr("Click a row to see its first wrong step.")
                : Tr::tr("Checking %1 of %2…").arg(marks.size() + 1).arg(marking_.paths().size())));
}

QString MarksDialog::assignmentText() const {
    const Document& document = workbench_.document;
    const LessonPlayer& lesson = workbench_.lesson;
    const Experiment& experiment = *marking_.experiment();
    const Scene& scene = experiment.scene();
    QString name = Tr::tr("“%1”").arg(document.name());
    bool isEdited = document.isModified();
    if (lesson.isOpen() && document.path().isEmpty() &&
        (lesson.beat().bookmark.experiment->scene() == scene ||
         lesson.beat().bookmark.experiment->scene().identity.isSameAs(scene.identity))) {
        name = Tr::tr("beat %1 of “%2”")
                   .arg(QString::number(lesson.beatIndex() + 1), translated(lesson.lesson().title));
        isEdited = lesson.beat().bookmark.experiment->scene() != scene;
    } else if (!document.hasNamedScene()) {
        // One that was found in a table has that file's name as its title.
        name = scene.title.isEmpty() ? Tr::tr("a scene with no file")
                                     : Tr::tr("the scene of “%1”").arg(scene.title);
    }
    QStringList accepted;
    for (const std::size_t pane : scene.homework.accepted) {
        accepted << experiment.distinctTitle(pane);
    }
    return Tr::tr("Against %1 (%2, frames of %3). Accepted: %4.")
        .arg(isEdited ? Tr::tr("%1 with your unsaved edits").arg(name) : name,
             translated(experiment.system().name), readableText(scene.frame, 6), accepted.join("; "));
}

} // namespace driftlab
