#pragma once

#include "app/charts/chart_content.h"
#include "core/timeline/summary.h"

namespace driftlab {

/// The values near one place across a plot, in its unit square. They may lie any distance outside it.
struct Column {
    double x = 0;
    Extent y;
};

/// The geometry of a curve with a bounded number of points for a plot `width` pixels wide, which still
/// reaches every extreme. Oscillations too fine to draw become the band that they fill.
Curve reduceToPixels(const std::vector<Column>& columns, double width);

} // namespace driftlab
