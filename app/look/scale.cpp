#include "app/look/scale.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace driftlab {

double Scale::positionOf(double value) const {
    if (!isLogarithmic) {
        return (value - least) / (most - least);
    }
    return value <= 0 ? -std::numeric_limits<double>::infinity()
                      : (std::log(value) - std::log(least)) / (std::log(most) - std::log(least));
}

double Scale::valueAt(double position) const {
    return isLogarithmic ? std::exp(std::lerp(std::log(least), std::log(most), position))
                         : std::lerp(least, most, position);
}

QString Scale::text(double value, int digits) const {
    return isPercent ? readableText(100 * value, digits) + QStringLiteral("\u00a0%")
                     : readableText(value, digits);
}

std::vector<Scale::Tick> Scale::ticks(double room) const {
    const bool byDecades = isLogarithmic && most / least > 20;
    const double low = byDecades ? std::log10(least) : least;
    const double high = byDecades ? std::log10(most) : most;
    std::vector<Tick> marks;
    if (!(high > low) || !std::isfinite(high - low)) {
        return marks;
    }
    const double wanted = (high - low) / std::clamp(room, 2.5, 12.0);
    const double spacing = byDecades ? std::ceil(wanted) : roundUpToNice(wanted);
    const double first = std::ceil(low / spacing - 1e-9);
    // Labels that would differ only in their last of many digits count from the first of them.
    const bool areOffsets = !byDecades && spacing < 1e-5 * std::max(std::abs(low), std::abs(high));
    for (int i = 0; i <= 12 && (first + i) * spacing <= high + 1e-9 * spacing; ++i) {
        const double mark = (first + i) * spacing + 0.0;
        const double value = byDecades ? std::pow(10.0, mark) : mark;
        QString label = byDecades ? powerOfTenText(static_cast<int>(mark)) : text(value, 6);
        if (areOffsets) {
            label = i == 0 ? u'≈' + text(value, 4) : u'+' + text(i * spacing, 3);
        }
        marks.push_back({std::clamp(positionOf(value), 0.0, 1.0), label});
    }
    return marks;
}

} // namespace driftlab
