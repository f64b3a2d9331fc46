#pragma once

#include "app/workbench/workbench.h"

#include <QSlider>

namespace driftlab {

/// The whole run as a slider. Playback waits during a drag.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimelineSlider(Workbench& workbench);

private:
    void follow();

    Workbench& workbench_;
    bool playsAfterDrag_ = false;
};

} // namespace driftlab
