#pragma once

#include "app/lecture/lesson_audit.h"
#include "app/lecture/lesson_history.h"

#include <QListWidget>

namespace driftlab {

/// The beats of the open lesson, to turn to, to drag into another order, and to delete.
class BeatList : public QListWidget {
    Q_OBJECT

public:
    BeatList(LessonPlayer& player, LessonHistory& history);

    /// With a warning on each beat that has a mistake, or of which the audit has found something false.
    void refresh(const LessonAudit& audit);

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LessonPlayer& player_;
    LessonHistory& history_;
};

} // namespace driftlab
