#include "app/lecture/beat_list.h"

#include "app/look/theme.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QDropEvent>
#include <QTextDocument>
#include <QTimer>

namespace driftlab {

BeatList::BeatList(LessonPlayer& player, LessonHistory& history) : player_(player), history_(history) {
    setAccessibleName(Tr::tr("Beats"));
    setDragDropMode(QAbstractItemView::InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && std::cmp_less(row, player_.lesson().beats.size())) {
            player_.goTo(row, true);
        }
    });
}

void BeatList::refresh(const LessonAudit& audit) {
    const QSignalBlocker quiet(this);
    const std::vector<Beat>& beats = player_.lesson().beats;
    while (count() > std::ssize(beats)) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < std::ssize(beats); ++row) {
        const Beat& beat = beats[row];
        const QString words = (beat.words.question.isEmpty() ? beat.words.text + u' ' + beat.words.result
                                                             : "? " + beat.words.question)
                                  .left(120)
                                  .remove(u'*')
                                  .remove(u'`')
                                  .remove(u'$')
                                  .simplified();
        const QString fault =
            beat.mistakes.empty() ? audit.faultsOf(row).value(0) : beat.mistakes.front().reason;
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        line->setText(
            QString::number(row + 1) + (fault.isEmpty() ? "  " : " ⚠ ") +
            (words.isEmpty() ? Tr::tr("frame %1").arg(countText(beat.bookmark.cursor.frame)) : words));
        line->setToolTip(fault.isEmpty() ? fault : Qt::convertFromPlainText(fault));
        line->setForeground(words.isEmpty() ? colours::muted : colours::ink);
    }
    setCurrentRow(static_cast<int>(player_.beatIndex()));
}

void BeatList::dropEvent(QDropEvent* event) {
    const QModelIndex under = indexAt(event->position().toPoint());
    const int gap = under.isValid() ? under.row() + int{dropIndicatorPosition() == BelowItem} : count();
    const int to = gap - int{gap > currentRow()};
    // The rows follow the lesson, so Qt must not move one itself.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    QTimer::singleShot(0, this, [this, to] { history_.moveBeat(to); });
}

void BeatList::keyPressEvent(QKeyEvent* event) {
    // A Mac's delete key is Backspace.
    const bool deletes =
        event->matches(QKeySequence::Delete) || event->keyCombination() == (Qt::CTRL | Qt::Key_Backspace);
    deletes&& count() > 1 ? history_.removeBeat() : QListWidget::keyPressEvent(event);
}

} // namespace driftlab
