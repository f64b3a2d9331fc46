#include "core/code/step_traits.h"

#include "core/code/formulas.h"
#include "core/code/step_series.h"
#include "core/rule/printer.h"
#include <QRegularExpression>

namespace driftlab {

StepTraits traitsOf(const Translation& translation) {
    const int dimension = translation.dimension;
    if (callsSlope(translation.settled)) {
        const StepSeries series(translation.settled, 1, false, {"y"});
        return {
            {}, (series.valueOf("y")[0].order(0) - Series::factor("y")).terms().size(), {}, translation.rule};
    }
    const StepSeries series(translation.settled, dimension, !translation.hasOwnForce);
    SeriesValue x = series.valueOf("x");
    SeriesValue v = series.valueOf("v");
    x.resize(dimension);
    v.resize(dimension);
    StepTraits traits{translation.hasOwnForce
                          ? textOf(translation.keepsPosition ? orderOf(x, 2) : orderOf(v, 1))
                          : QString(),
                      translation.pilesUp ? 1U : 0U, series.jumpLines(), translation.rule};
    if (orderOf(x, 1) != vectorNamed("v", dimension)) {
        traits.wrongRate = textOf(orderOf(x, 1));
    }
    for (int axis = 0; axis < dimension; ++axis) {
        const Series velocity = translation.keepsPosition ? x[axis].order(1) : v[axis].order(0);
        traits.excess += 2 * (x[axis].order(0) - vectorNamed("x", dimension)[axis]).terms().size() +
                         (velocity - vectorNamed("v", dimension)[axis]).terms().size();
        // A step too many leaves the position or the velocity with no first order at all.
        static const QRegularExpression speed(R"(\bv\b)");
        const bool isForceLate = !translation.keepsPosition && v[axis].order(1).terms().empty() &&
                                 !v[axis].order(2).terms().empty();
        const bool isMoveLate =
            !x[axis].order(1).text().contains(speed) && x[axis].order(2).text().contains(speed);
        traits.excess +=
            int{isForceLate} + 4 * int{isMoveLate} +
            4 * int{!velocity.text().contains(speed) && !isMoveLate && !translation.keepsPosition};
    }
    if (!traits.jumps.empty()) {
        traits.smoothRule = printLines(liveLines(series.smoothLines(), {"x", "v"})).join(u'\n');
    }
    return traits;
}

} // namespace driftlab
