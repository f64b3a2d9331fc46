#pragma once

#include "app/lecture/lesson_history.h"

#include <QListWidget>

namespace driftlab {

/// The beats of the open lesson, to turn to, to drag into another order, and to delete.
class BeatList : public QListWidget {
    Q_OBJECT

public:
    BeatList(LessonPlayer& player, LessonHistory& history);

    void refresh();

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LessonPlayer& player_;
    LessonHistory& history_;
};

} // namespace driftlab
