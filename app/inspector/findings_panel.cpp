#include "app/inspector/findings_panel.h"

#include "app/look/icons.h"
#include "core/base/file_names.h"
#include "core/base/words.h"
#include "core/diagnosis/homework/findings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace driftlab {

FindingsPanel::FindingsPanel(Explainer& explainer)
    : explainer_(explainer), headline_(new QLabel), details_(new AdviceLabel), runs_(new QComboBox),
      columns_(new QLineEdit), findScene_(new QPushButton(Tr::tr("Find its own scene"))) {
    fillWithPaper(*this);
    headline_->setTextFormat(Qt::PlainText);
    headline_->setWordWrap(true);
    QFont bold;
    bold.setBold(true);
    headline_->setFont(bold);
    runs_->setObjectName("Run");
    runs_->setAccessibleName(Tr::tr("Run of the table"));
    columns_->setObjectName("Columns");
    columns_->setAccessibleName(Tr::tr("Columns"));
    columns_->setPlaceholderText(Tr::tr("Columns, as t,x,v"));
    columns_->setToolTip(Tr::tr("Names for the table's columns, in order; `-` leaves one out.").remove(u'`'));
    columns_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    findScene_->setObjectName("Find its own scene");
    findScene_->setToolTip(Tr::tr("Work out the system, its numbers and the step from the table alone."));
    auto* putAway = new QToolButton;
    putAway->setIcon(icon(Glyph::Close));
    putAway->setText(Tr::tr("Put the table away"));
    putAway->setToolTip(putAway->text());
    putAway->setAutoRaise(true);

    auto* heading = new QHBoxLayout;
    heading->addWidget(headline_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{runs_, columns_, findScene_, putAway}) {
        heading->addWidget(control, 0, Qt::AlignTop);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 4, 4);
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(details_);

    connect(&explainer.checking(), &Analysis::changed, this, &FindingsPanel::showFindings);
    connect(&explainer.checking(), &ComparisonAnalysis::progressed, this, &FindingsPanel::showProgress);
    connect(runs_, &QComboBox::activated, this, &FindingsPanel::askAgain);
    connect(columns_, &QLineEdit::returnPressed, this, &FindingsPanel::askAgain);
    connect(findScene_, &QPushButton::clicked, this, &FindingsPanel::ownSceneRequested);
    connect(putAway, &QToolButton::clicked, this, [this] { explainer_.checkTable({}); });
    hide();
    QTimer::singleShot(0, this, &FindingsPanel::showFindings);
}

QString FindingsPanel::words() const {
    return isHidden() ? QString() : headline_->text() + u'\n' + details_->toPlainText();
}

void FindingsPanel::showFindings() {
    const ComparisonAnalysis& checking = explainer_.checking();
    const ComparisonAnalysis::Request& request = checking.request();
    const QString name = readablePath(QFileInfo(request.path).fileName());
    setVisible(!request.path.isEmpty());
    columns_->setText(request.columns.join(u','));
    runs_->clear();
    for (const QString& label : checking.runLabels()) {
        runs_->addItem((Tr::tr("Run %1 of %2").arg(runs_->count() + 1).arg(checking.runLabels().size()) +
                        u' ' + label.left(24))
                           .trimmed());
    }
    runs_->setCurrentIndex(static_cast<int>(request.run));
    runs_->setVisible(runs_->count() > 1);
    if (const ComparisonPtr& comparison = checking.result()) {
        Findings findings = findingsOf(*comparison);
        if (!comparison->recording->columns[VRole].exists() &&
            comparison->experiment->dynamics().hasVelocity()) {
            findings.notes << Tr::tr("On the charts, your velocities are estimated from your positions.");
        }
        hasOwnScene_ = !comparison->isSceneGiven;
        headline_->setText(name + ": " + findings.headline);
        details_->setAdvice({findings.description, findings.difference}, findings.advice, findings.notes);
    } else {
        hasOwnScene_ = request.against != ComparisonAnalysis::Against::Scene;
        headline_->setText(checking.isReady() ? Tr::tr("%1 could not be checked.").arg(name)
                                              : Tr::tr("Checking %1…").arg(name));
        details_->setAdvice({checking.failure()}, {}, {});
    }
    findScene_->setVisible(!hasOwnScene_);
}

void FindingsPanel::showProgress() {
    const ComparisonAnalysis& checking = explainer_.checking();
    headline_->setText(Tr::tr("Checking %1, with %2 % of the search's budget spent…")
                           .arg(readablePath(QFileInfo(checking.request().path).fileName()),
                                QString::number(checking.progress().value_or(0))));
}

void FindingsPanel::askAgain() {
    using Against = ComparisonAnalysis::Against;
    explainer_.checkTable({explainer_.checking().request().path,
                           hasOwnScene_ ? Against::OwnScene : Against::Scene, columnNamesIn(columns_->text()),
                           static_cast<std::size_t>(std::max(runs_->currentIndex(), 0))});
}

} // namespace driftlab
