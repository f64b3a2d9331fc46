#pragma once

#include "app/workbench/workbench.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace driftlab {

/// Names the device and precision, says when playback falls behind, and shows a long computation.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workbench& workbench);

    /// Whether it invites a newcomer to the first lesson.
    void setInviting(bool inviting);

Q_SIGNALS:
    void invitationAccepted();

private:
    void showDevice();
    void showProgress();

    Workbench& workbench_;
    QLabel* device_;
    QLabel* behind_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QToolButton* invitation_;
};

} // namespace driftlab
