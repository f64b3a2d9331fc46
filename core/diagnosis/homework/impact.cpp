#include "core/diagnosis/homework/impact.h"

namespace driftlab {
namespace {

/// The parabola through the three rows before a row, at that row's time.
double extrapolatedTo(std::size_t row, const std::vector<double>& values, const std::vector<double>& times) {
    double sum = 0;
    for (std::size_t i = row - 3; i < row; ++i) {
        double term = values[i];
        for (std::size_t j = row - 3; j < row; ++j) {
            term *= j == i ? 1 : (times[row] - times[j]) / (times[i] - times[j]);
        }
        sum += term;
    }
    return sum;
}

std::optional<Impact> impactAlong(int axis, const Recording::Column& column,
                                  const std::vector<double>& times) {
    const std::vector<double>& x = column.values;
    double usualMiss = 0;
    for (std::size_t row = 3; row + 1 < std::min<std::size_t>(x.size(), 20'000); ++row) {
        const double free = extrapolatedTo(row, x, times);
        const double miss = x[row] - free;
        const double in = x[row - 1] - x[row - 2];
        // The body may turn within the row's own step, and a body that sticks may turn again in the next.
        const double next = x[row + 1] - x[row];
        const double out = next * in <= 0 ? next : x[row] - x[row - 1];
        // Float32 leaves about a ten-millionth in each value, however many digits are written.
        const double noise = 8 * column.slackOf(row) + 1e-6 * std::abs(x[row - 2]);
        if (row > 4 && std::abs(miss) > 5 * usualMiss + 2 * noise) {
            if (!(miss * in < 0 && out * in <= 0)) {
                return std::nullopt;
            }
            const double side = miss > 0 ? 1 : -1;
            return Impact{row,
                          axis,
                          side,
                          {{"earlier", side * x[row - 2]},
                           {"before", side * x[row - 1]},
                           {"after", side * x[row]},
                           {"free", side * free},
                           {"bounce", std::clamp(-out / in, 0.05, 1.0)}}};
        }
        usualMiss = std::max(usualMiss, std::abs(miss));
    }
    return std::nullopt;
}

} // namespace

std::optional<Impact> firstImpactIn(const Recording& recording, const std::vector<double>& times) {
    Q_ASSERT(times.size() == recording.rows());
    std::optional<Impact> first;
    for (int axis = 0; axis < 3; ++axis) {
        std::optional<Impact> own = impactAlong(axis, recording.columns[XRole + axis], times);
        if (own && (!first || own->row < first->row)) {
            first = std::move(own);
        }
    }
    return first;
}

} // namespace driftlab
