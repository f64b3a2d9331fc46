#pragma once

#include "core/timeline/timeline.h"

#include <QElapsedTimer>
#include <QTimer>

namespace driftlab {

/// The data of the charts. Frames count from the last restart.
struct Plot {
    ExperimentPtr experiment;
    FrameRange axis; ///< What the time axis spans; the summary may not have reached its end.
    SummaryPtr summary;
    SummaryPtr
        swarm; ///< Likewise for the swarm's quantities, which are known only where the cursor has been.
};

/// Keeps a Plot up to date with a timeline. It runs ahead of the cursor, and its axis grows in round steps,
/// so that the charts are laid out seldom and playback only moves their cursor.
class ChartData : public QObject {
    Q_OBJECT

public:
    explicit ChartData(Timeline& timeline);

    /// A zoomed axis turns the page when playback runs off its end.
    void setZoom(FrameRange zoom);
    /// For a figure: just this axis, wherever the cursor is. With `isFilled`, the curves are computed to its
    /// end.
    void fixAxis(FrameRange axis, bool isFilled);
    void resetZoom();
    /// The frames that the axis spans before the cursor has gone further; nothing is a few periods.
    void setOpening(std::optional<qint64> frames);
    [[nodiscard]] bool isZoomed() const { return zoom_.has_value(); }
    /// The range that the axis has, or will have when its data arrive.
    [[nodiscard]] FrameRange axis() const {
        return fixed_.value_or(zoom_.value_or(FrameRange{0, wholeRun()}));
    }

    /// Without a summary until the first has arrived.
    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] bool isReady() const { return isReady_ && !isGrowing_ && !swarmDelay_.isActive(); }

    /// A round frame at or beyond the furthest that was shown, restarts or not: the end of a timeline slider.
    [[nodiscard]] qint64 horizon() const;

Q_SIGNALS:
    void changed();
    /// Only the swarm's summary changed.
    void swarmChanged();
    void zoomReset();

private:
    [[nodiscard]] qint64 wholeRun() const;
    void follow();
    void resubmit();
    /// While playback takes all of the device's time, the job for the curves never gets its turn.
    void orderPreview();
    void show(FrameRange range, SummaryPtr summary, bool isFinal);
    void sliceSwarm();

    Timeline& timeline_;
    Job job_;
    Job previewJob_;
    QElapsedTimer sinceShown_;
    std::optional<FrameRange> zoom_;
    std::optional<std::pair<FrameRange, FrameRange>> ordered_; ///< The axis, and the frames to fill it with.
    std::optional<qint64> opening_;
    std::optional<FrameRange> fixed_;
    bool isFilled_ = false;
    qint64 lastCursor_ = 0;
    Plot plot_;
    bool isReady_ = false;
    // A chart is too slow to lay out for each frame of a swarm, or of a run that is too costly to compute
    // ahead.
    QTimer swarmDelay_;
    QTimer growthDelay_;
    bool isGrowing_ = false; ///< An order waits for that delay.
};

} // namespace driftlab
