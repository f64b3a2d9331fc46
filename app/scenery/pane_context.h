#pragma once

#include "app/look/drawing.h"
#include "app/scenery/framing.h"
#include "core/diagnosis/homework/comparison.h"

namespace driftlab {

/// What there is to know when one pane is drawn.
struct PaneContext {
    const Snapshot& snapshot;
    std::size_t pane;
    std::size_t selected; ///< The pane that others are compared with.
    QRectF area;
    Look look;
    const Views& views;
    const Framing& framing;
    const Comparison* comparison = nullptr; ///< The user's own recording, if one is laid over the panes.

    /// The row of the recording at a step of this pane since the cursor's frame began, if it has one then.
    [[nodiscard]] std::optional<std::size_t> recordedRowAt(qint64 step) const {
        const double time =
            experiment().scene().timeOf(snapshot.cursor.frame) + static_cast<double>(step) * setup().h;
        const auto [first, end] = comparison != nullptr ? comparison->rowsBetween(time, time)
                                                        : std::pair<std::size_t, std::size_t>();
        return first < end ? std::optional(first) : std::nullopt;
    }

    [[nodiscard]] const Experiment& experiment() const { return *snapshot.experiment; }
    [[nodiscard]] const Pane& setup() const { return experiment().panes()[pane]; }
    [[nodiscard]] PaneStyle style() const { return styleOf(experiment(), pane); }
    [[nodiscard]] const PaneMoment& moment() const { return snapshot.panes[pane]; }
};

} // namespace driftlab
