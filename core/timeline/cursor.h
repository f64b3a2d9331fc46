#pragma once

#include <QtGlobal>
#include <cmath>

namespace driftlab {

/// A place on the timeline: `part`/`parts` of the way from a frame to the next. The fraction is kept in whole
/// numbers so that panes with different substeps agree exactly on which steps are done.
struct Cursor {
    /// Places between even steps are rounded up to so many parts of a frame.
    static constexpr int finestParts = 1 << 18;

    qint64 frame = 0;
    int part = 0;
    int parts = 1;

    bool operator==(const Cursor&) const = default;

    /// How many steps of this frame a pane has completed.
    [[nodiscard]] int stepsDone(int substeps) const { return part * substeps / parts; }
    [[nodiscard]] double fraction() const { return static_cast<double>(part) / parts; }

    [[nodiscard]] Cursor nextStep(int substeps) const {
        return atStep(frame * substeps + stepsDone(substeps) + 1, substeps);
    }

    [[nodiscard]] Cursor previousStep(int substeps) const {
        const bool isOnStep = part * substeps % parts == 0;
        return atStep(frame * substeps + stepsDone(substeps) - (isOnStep ? 1 : 0), substeps);
    }

    [[nodiscard]] double position() const { return static_cast<double>(frame) + fraction(); }
    /// The first place at or after a position, which is in frames.
    static Cursor atOrAfter(double position) {
        return atStep(static_cast<qint64>(std::ceil(position * finestParts)), finestParts);
    }

    static Cursor atStep(qint64 step, int substeps) {
        const auto within = static_cast<int>(qMax<qint64>(step, 0) % substeps);
        return {qMax<qint64>(step, 0) / substeps, within, within == 0 ? 1 : substeps};
    }
};

} // namespace driftlab
