#include "core/checking/row_steps.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

/// The rows as whole multiples of a unit, or the first that is not one.
struct Placing {
    std::vector<qint64> steps;
    std::optional<std::size_t> badRow;
    bool repeats = false; ///< That row is a multiple, but no later than the one before.
};

Placing place(const Recording::Column& column, double unit, qint64 stepsPerUnit, bool isTime) {
    Placing placing;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        const double count = std::round(column.values[row] / unit);
        // A time that was summed step by step, even in float32, strays by a little of a step.
        const double slack =
            isTime ? column.slackOf(row) * 1.000001 + unit * std::min(0.3, 1e-4 + 1e-4 * count) : 0;
        if (!(count >= 0 && count <= 1e14 / maxSubsteps &&
              std::abs(column.values[row] - count * unit) <= slack)) {
            return {.badRow = row};
        }
        const qint64 step = static_cast<qint64>(count) * stepsPerUnit;
        if (!placing.steps.empty() && step <= placing.steps.back()) {
            return {.badRow = row, .repeats = true};
        }
        placing.steps.push_back(step);
    }
    return placing;
}

} // namespace

std::vector<qint64> stepsOfRows(const Recording& recording, const Experiment& experiment) {
    const Pane& pane = experiment.panes().front();
    const Recording::Column& times = recording.columns[Recording::Time];
    const Recording::Column& frames = recording.columns[Recording::Frame];
    const auto fail = [&](std::size_t row, const QString& message) {
        return InputError(QStringLiteral("%1:%2: %3")
                              .arg(recording.fileName, QString::number(recording.lines[row]), message));
    };

    if (times.exists()) {
        Placing placing = place(times, experiment.scene().frame, pane.substeps, true);
        if (placing.badRow && pane.substeps > 1) {
            placing = place(times, pane.h, 1, true);
        }
        if (!placing.badRow) {
            return std::move(placing.steps);
        }
        const QString time = exactText(times.values[*placing.badRow]);
        if (!placing.repeats) {
            throw fail(*placing.badRow, Tr::tr("t = %1 is not a whole number of the first pane's steps, h = "
                                               "%2; give the scene your program's step, in its units")
                                            .arg(time, readableText(pane.h, 9)));
        }
        if (!frames.exists()) {
            throw fail(*placing.badRow,
                       Tr::tr("t = %1 is not a step of h = %2 later than the row before; the times are out "
                              "of order, or too coarse, or your step is shorter")
                           .arg(time, readableText(pane.h, 9)));
        }
    }
    Placing placing = place(frames, 1, pane.substeps, false);
    if (placing.badRow) {
        throw fail(*placing.badRow,
                   Tr::tr("frames must be whole numbers that rise from row to row, and %1 is not")
                       .arg(exactText(frames.values[*placing.badRow])));
    }
    return std::move(placing.steps);
}

} // namespace driftlab
