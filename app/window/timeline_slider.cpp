#include "app/window/timeline_slider.h"

#include "core/base/words.h"

namespace driftlab {

TimelineSlider::TimelineSlider(Workbench& workbench) : QSlider(Qt::Horizontal), workbench_(workbench) {
    setAccessibleName(Tr::tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    connect(&workbench.timeline, &Timeline::changed, this, &TimelineSlider::follow);
    connect(this, &QSlider::valueChanged, this, [this](int frame) { workbench_.timeline.seek({frame}); });
    connect(this, &QSlider::sliderPressed, this, [this] {
        playsAfterDrag_ = workbench_.player.isPlaying();
        workbench_.player.setPlaying(false);
    });
    connect(this, &QSlider::sliderReleased, this, [this] { workbench_.player.setPlaying(playsAfterDrag_); });
    follow();
}

void TimelineSlider::follow() {
    if (isSliderDown()) {
        return;
    }
    const qint64 frame = workbench_.timeline.cursor().frame;
    const QSignalBlocker quiet(this);
    setMaximum(static_cast<int>(std::max(workbench_.plots.horizon(), frame)));
    setPageStep(maximum() / 10);
    setValue(static_cast<int>(frame));
}

} // namespace driftlab
