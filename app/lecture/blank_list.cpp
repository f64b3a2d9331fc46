#include "app/lecture/blank_list.h"

#include "app/look/theme.h"
#include "core/base/words.h"
#include "core/lesson/lesson_text.h"

#include "app/lecture/words_field.h"
#include "app/panes/pane_title.h"
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace driftlab {
namespace {

QString usualStyleOf(const QString& name) {
    if (name.contains("energy_error") || name.contains("amplitude_error")) {
        return name.contains("size") ? ":%" : ":+%";
    }
    return name == u"frame" || name == u"particles" || name.startsWith("steps") || name.startsWith("alive")
               ? ":n"
               : "";
}

QString ownerOf(const QString& name, const Experiment& experiment) {
    if (name.startsWith("true_")) {
        return experiment.truthName();
    }
    const bool isOfPane = name.back().isDigit() && !experiment.scene().system.parameters.contains(name);
    if (!isOfPane) {
        return Tr::tr("the scene");
    }
    const QString title = paneName(experiment, name.back().digitValue() - 1);
    const bool isDistance = name.chopped(1).endsWith(u"distance") || name.chopped(1).endsWith(u"gap");
    return isDistance && experiment.dynamics().hasVelocity() ? Tr::tr("in (x, v)") + " · " + title : title;
}

/// What lessons speak of most comes first, and the ranges of a run last.
int rankOf(const QString& name) {
    const auto place = static_cast<int>(
        QStringList{"energy_error", "energy", "x", "v", "h", "frame", "t", "start_energy"}.indexOf(
            name.back().isDigit() ? name.chopped(1) : name));
    return place >= 0 ? place
                      : 100 + int{name.back().isDigit() || name.startsWith("true_")} +
                            int{name.startsWith("min_") || name.startsWith("max_")};
}

} // namespace

BlankList::BlankList() : search_(new QLineEdit), rows_(new QTreeWidget) {
    search_->setObjectName("Find a number");
    search_->setAccessibleName(Tr::tr("Find a number"));
    search_->setPlaceholderText(Tr::tr("Insert a number from the run (%1)")
                                    .arg(WordsField::blankKeys().front().toString(QKeySequence::NativeText)));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    setFocusProxy(search_);
    rows_->setAccessibleName(Tr::tr("Numbers from the run"));
    rows_->setColumnCount(3);
    rows_->setHeaderHidden(true);
    rows_->setRootIsDecorated(false);
    rows_->setUniformRowHeights(true);
    rows_->setFocusPolicy(Qt::NoFocus);
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    rows_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(search_);
    column->addWidget(rows_, 1);
    connect(search_, &QLineEdit::textChanged, this, &BlankList::filter);
    connect(rows_, &QTreeWidget::itemClicked, this, &BlankList::pick);
}

void BlankList::showValues(const Experiment& experiment, const Measurements& measurements) {
    const Measurements known = Measurements::namesFor(experiment);
    QStringList names;
    for (const auto& entry : known.all()) {
        const auto found = measurements.all().find(entry.first);
        // What this scene does not have is NaN.
        names << (found != measurements.all().end() && std::isnan(found->second) ? QStringList()
                                                                                 : QStringList(entry.first));
    }
    std::ranges::stable_sort(names, {}, rankOf);
    while (rows_->topLevelItemCount() > names.size()) {
        delete rows_->takeTopLevelItem(rows_->topLevelItemCount() - 1);
    }
    for (int index = 0; index < names.size(); ++index) {
        QTreeWidgetItem* row =
            index < rows_->topLevelItemCount() ? rows_->topLevelItem(index) : new QTreeWidgetItem(rows_);
        const QString& name = names[index];
        row->setText(0, name);
        row->setText(1, filledIn(u'{' + name + usualStyleOf(name) + u'}', measurements));
        row->setText(2, ownerOf(name, experiment));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setForeground(2, colours::muted);
    }
    filter();
}

void BlankList::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    for (int index = 0; index < rows_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = rows_->topLevelItem(index);
        const QString text = row->text(0) + u' ' + row->text(2);
        row->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        best = !row->isHidden() && (best == nullptr || row->text(0) == search_->text()) ? row : best;
    }
    if (!words.isEmpty()) {
        rows_->setCurrentItem(best);
    }
}

void BlankList::pick() {
    if (const QTreeWidgetItem* row = rows_->currentItem()) {
        const QString name = row->text(0);
        search_->clear();
        Q_EMIT picked(name, usualStyleOf(name));
    }
}

bool BlankList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                        ? static_cast<QKeyEvent*>(event)->key()
                        : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        key == Qt::Key_Up || key == Qt::Key_Down ? void(QCoreApplication::sendEvent(rows_, event)) : pick();
    }
    event->accept();
    return true;
}

} // namespace driftlab
