#include "core/diagnosis/homework/row_steps.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include <numeric>

namespace driftlab {
namespace {

constexpr double mostCounts = 1e14 / maxSubsteps;

StepCounts multiples(std::size_t rows, qint64 first, qint64 pitch) {
    std::vector<qint64> counts(rows);
    std::ranges::generate(counts, [next = first - pitch, pitch]() mutable { return next += pitch; });
    return shareCounts(std::move(counts));
}

/// A time that was summed step by step, even in float32, strays by a little of a step.
double strayOf(double count) {
    return std::min(0.3, 1e-4 + 1e-4 * count);
}

/// The rows as whole multiples of a unit.
Placing place(const Recording::Column& column, double unit, qint64 stepsPerUnit, bool isTime) {
    std::vector<qint64> steps;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        const double count = std::round(column.values[row] / unit);
        const double slack = isTime ? column.slackOf(row) * 1.000001 + unit * strayOf(count) : 0;
        if (!(count >= 0 && count <= mostCounts && std::abs(column.values[row] - count * unit) <= slack) ||
            (!steps.empty() && static_cast<qint64>(count) * stepsPerUnit <= steps.back())) {
            return {.badRow = row};
        }
        steps.push_back(static_cast<qint64>(count) * stepsPerUnit);
    }
    return {shareCounts(std::move(steps))};
}

/// Nothing unless the times lie on the line through the first and the last, at these counts.
std::optional<RowSpacing> spacingAt(const Recording::Column& times, const StepCounts& counts) {
    const std::size_t last = times.values.size() - 1;
    const auto total = static_cast<double>(counts->back());
    const double interval = (times.values[last] - times.values[0]) / total;
    const double ends = times.slackOf(0) + times.slackOf(last);
    double stray = 0;
    for (std::size_t row = 1; row <= last; ++row) {
        const auto count = static_cast<double>((*counts)[row]);
        const double off =
            std::abs(times.values[row] - times.values[0] - count * interval) - times.slackOf(row) - ends;
        if (!(interval > 0 && off <= interval * strayOf(count))) {
            return std::nullopt;
        }
        stray = std::max(stray, off);
    }
    return RowSpacing{counts, interval,
                      (ends + 4 * stray) / total + interval * std::min(1e-4, 1e-7 * (2 + total)),
                      times.values[0]};
}

StepCounts countsOf(const Recording::Column& column, double unit) {
    std::vector<qint64> counts{0};
    for (std::size_t row = 1; row < column.values.size(); ++row) {
        const double gap = std::round((column.values[row] - column.values[row - 1]) / unit);
        if (!(gap >= 1 && gap + static_cast<double>(counts.back()) <= mostCounts)) {
            return {};
        }
        counts.push_back(counts.back() + static_cast<qint64>(gap));
    }
    return shareCounts(std::move(counts));
}

double shortestGap(const Recording::Column& column) {
    double shortest = std::numeric_limits<double>::infinity();
    for (std::size_t row = 1; row < column.values.size(); ++row) {
        shortest = std::min(shortest, column.values[row] - column.values[row - 1]);
    }
    return shortest;
}

} // namespace

RowSpacing spacingOf(const Recording& recording) {
    const StepCounts inTurn = multiples(recording.rows(), 0, 1);
    const Recording::Column& frames = recording.columns[FrameRole];
    const bool isTimed = recording.columns[TimeRole].exists();
    const Recording::Column& clock = isTimed ? recording.columns[TimeRole] : frames;
    if (!clock.exists() || recording.rows() < 2) {
        return {inTurn};
    }
    // Frames are exact, so their slack must not hide one that was skipped.
    for (const StepCounts& counts : {isTimed ? inTurn : StepCounts(), countsOf(clock, shortestGap(clock)),
                                     frames.exists() ? countsOf(frames, 1) : StepCounts()}) {
        const std::optional<RowSpacing> spacing = counts ? spacingAt(clock, counts) : std::nullopt;
        if (spacing && (isTimed || spacing->interval == std::round(spacing->interval))) {
            return {counts, spacing->interval, isTimed ? spacing->tolerance : 0, spacing->first};
        }
    }
    return {.first = clock.values.front()};
}

Placing placeRows(const Recording& recording, const Experiment& experiment) {
    const Pane& pane = experiment.panes().front();
    const Recording::Column& times = recording.columns[TimeRole];
    const Recording::Column& frames = recording.columns[FrameRole];
    if (times.exists()) {
        Placing placing = place(times, experiment.scene().frame, pane.substeps, true);
        if (!placing.steps) {
            placing = place(times, pane.h, 1, true);
        }
        if (placing.steps || shortestGap(times) > 0) {
            return placing;
        }
        // The times have too few digits to tell the rows apart, but may still rise at the right rate.
        const RowSpacing spacing = spacingOf(recording);
        const double stride = std::round(spacing.interval / pane.h);
        if (!frames.exists()) {
            const bool fits = spacing.counts && spacing.first == 0 && stride >= 1 && stride <= maxSubsteps &&
                              std::abs(stride * pane.h - spacing.interval) <= spacing.tolerance;
            return fits ? Placing{multiples(recording.rows(), 0, static_cast<qint64>(stride))} : placing;
        }
    }
    if (!frames.exists()) {
        return {multiples(recording.rows(), 0, pane.substeps)};
    }
    const Placing placing = place(frames, 1, pane.substeps, false);
    if (!placing.steps) {
        throw InputError(
            atLine(recording.fileName, recording.lines[placing.badRow],
                   Tr::tr("frames must be whole numbers that rise from row to row, and %1 is not")
                       .arg(exactText(frames.values[placing.badRow]))));
    }
    return placing;
}

} // namespace driftlab
