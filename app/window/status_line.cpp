#include "app/window/status_line.h"

#include "app/look/look.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace driftlab {

StatusLine::StatusLine(Workbench& workbench)
    : workbench_(workbench), device_(new QLabel),
      behind_(new QLabel(Tr::tr("Running slower than real time"))), progress_(new QProgressBar),
      cancel_(new QToolButton), invitation_(new QToolButton) {
    setSizeGripEnabled(false);
    device_->setObjectName("device");
    device_->setTextFormat(Qt::PlainText);
    device_->setForegroundRole(QPalette::PlaceholderText);
    device_->setContentsMargins(8, 0, 0, 0);
    device_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    behind_->setObjectName("behind");
    behind_->setContentsMargins(8, 0, 8, 0);
    highlight(*behind_);
    cancel_->setText(Tr::tr("Cancel"));
    // Permanent widgets stay when a menu shows a status tip.
    addPermanentWidget(device_, 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{behind_, progress_, cancel_}) {
        // They come and go without changing the height of the bar.
        widget->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        addPermanentWidget(widget, widget == progress_ ? 1 : 0);
        widget->hide();
    }

    invitation_->setObjectName("invitation");
    invitation_->setText(Tr::tr("New here? Start with lesson 1 →"));
    invitation_->setAutoRaise(true);
    invitation_->setCursor(Qt::PointingHandCursor);
    invitation_->setFocusPolicy(Qt::TabFocus);
    QFont bold;
    bold.setBold(true);
    invitation_->setFont(bold);

    QPalette accented = palette();
    accented.setColor(QPalette::ButtonText, colours::accent);
    invitation_->setPalette(accented);
    addPermanentWidget(invitation_);

    connect(invitation_, &QToolButton::clicked, this, &StatusLine::invitationAccepted);
    connect(cancel_, &QToolButton::clicked, &workbench.timeline, &Timeline::stopComputing);
    connect(&workbench.timeline, &Timeline::deviceChanged, this, &StatusLine::showDevice);
    connect(&workbench.timeline, &Timeline::changed, this, &StatusLine::showProgress);
    connect(&workbench.timeline.swarm(), &SwarmFrames::arrived, this, &StatusLine::showDevice);
    connect(&workbench.player, &Player::changed, this,
            [this] { behind_->setVisible(workbench_.player.isBehind()); });
    showDevice();
}

void StatusLine::setInviting(bool inviting) {
    invitation_->setVisible(inviting);
}

void StatusLine::showDevice() {
    const std::optional<DeviceStatus>& status = workbench_.timeline.deviceStatus();
    const std::shared_ptr<const SwarmMoment>& swarm = workbench_.timeline.swarm().moment();
    device_->setText(
        status ? status->device.describe(status->precision) +
                     (swarm ? " · " + Tr::tr("swarm in %1").arg(precisionName(swarm->precision)) : "") +
                     (status->notice.isEmpty() ? "" : " · " + status->notice)
               : Tr::tr("Looking for a GPU…"));
}

void StatusLine::showProgress() {
    const Timeline& timeline = workbench_.timeline;
    progress_->setVisible(timeline.isOverdue());
    cancel_->setVisible(timeline.isOverdue());
    if (timeline.isOverdue()) {
        progress_->setFormat(Tr::tr("Computing to frame %1: %p %").arg(countText(timeline.cursor().frame)));
        progress_->setValue(static_cast<int>(100 * timeline.progress()));
    }
}

} // namespace driftlab
