#include "app/charts/value_range.h"

namespace driftlab {
namespace {

/// In natural sizes from the true motion.
constexpr double runawayDistance = 2.2;

Extent extentOf(const Summary& summary, std::size_t track, const ChartKind& kind) {
    Extent extent;
    for (std::size_t bucket = 0; bucket < summary.bucketCount(); ++bucket) {
        for (int i = 0; i < kind.components; ++i) {
            extent.include(summary.at(bucket, track, kind.envelope.value_or(kind.quantity + i)));
        }
        // A pendulum that goes over the top leaves its envelope.
        if (const Extent& inner = summary.at(bucket, track, kind.quantity);
            kind.envelope && !inner.isEmpty()) {
            const double size = std::max(-inner.least, inner.most);
            extent.include(std::max(size, extent.isEmpty() ? size : extent.most));
        }
    }
    return extent;
}

Extent widened(const Extent& extent, double margin) {
    return {extent.least - margin, extent.most + margin};
}

/// What the axis has to show: the true motion, or what stands for it.
Extent trueExtent(const Summary& summary, const ChartKind& kind) {
    const std::size_t truthTrack = summary.trackCount() - 1;
    Extent truth = kind.isError ? Extent{0, 0} : extentOf(summary, truthTrack, kind);
    Extent panes;
    Extent calmest;
    for (std::size_t pane = 0; pane < truthTrack; ++pane) {
        const Extent extent = extentOf(summary, pane, kind);
        panes.include(extent);
        calmest =
            calmest.isEmpty() || (!extent.isEmpty() && extent.size() < calmest.size()) ? extent : calmest;
    }
    if (!kind.isError && !kind.showsTruth && !kind.naturalSize) {
        truth = calmest;
    }
    // A true motion that has left all the panes far behind is itself the runaway.
    if (!kind.naturalSize && panes.size() > 0 && truth.size() > 5 * panes.size()) {
        truth = panes;
    }
    return truth.isEmpty() ? Extent{0, 0} : truth;
}

double magnitudeOf(const Extent& extent) {
    return extent.isEmpty() ? 0 : std::max(std::abs(extent.least), std::abs(extent.most));
}

/// That of the true motion. If its value is 0, the panes are all there is to go by, and the calmest that has
/// left 0 sets it.
double ownSize(const Summary& summary, const ChartKind& kind, const Extent& truth) {
    if (magnitudeOf(truth) > kind.roundOff) {
        return magnitudeOf(truth);
    }
    Extent sizes;
    for (std::size_t pane = 0; pane + 1 < summary.trackCount(); ++pane) {
        if (const double size = magnitudeOf(extentOf(summary, pane, kind)); size > kind.roundOff) {
            sizes.include(size);
        }
    }
    return sizes.isEmpty() ? 1 : sizes.least;
}

Scale fitLinear(const Summary& summary, const ChartKind& kind) {
    const std::size_t truthTrack = summary.trackCount() - 1;
    const Extent truth = trueExtent(summary, kind);
    const double size = kind.naturalSize ? *kind.naturalSize : ownSize(summary, kind, truth);
    const Extent nearby = widened(truth, runawayDistance * size);

    Extent range = truth;
    std::vector<Extent> runaways;
    for (std::size_t pane = 0; pane < truthTrack; ++pane) {
        const Extent extent = extentOf(summary, pane, kind);
        if (extent.least < nearby.least || extent.most > nearby.most) {
            runaways.push_back(extent);
        } else {
            range.include(extent);
        }
    }
    if (runaways.size() == truthTrack && !kind.envelope && truth.least > 0) {
        // With no pane to keep flat, a logarithmic axis shows how fast each one grows.
        Extent all = truth;
        for (const Extent& extent : runaways) {
            all.include(extent);
        }
        if (all.least > 0 && all.most > 100 * truth.most) {
            return {all.least / 2, std::min(all.most, 1e300) * 2, true};
        }
    }
    const double calmRoom = std::max(kind.envelope ? 1.5 * size : size, range.size() / 2);
    const Extent room = widened(range, runaways.size() == truthTrack ? 8 * size : calmRoom);
    for (const Extent& extent : runaways) {
        if (extent.least <= room.most && extent.most >= room.least) {
            range.include({std::max(extent.least, room.least), std::min(extent.most, room.most)});
        }
    }
    if (kind.envelope) {
        range.least = -range.most;
    }
    range = widened(range, std::max(0.0, kind.leastSpan - range.size()) / 2);
    const double magnitude = magnitudeOf(range);
    range = widened(range, magnitude <= kind.roundOff ? 1 : std::max(0.07 * range.size(), 1e-11 * magnitude));
    return {range.least, range.most, false, kind.isPercent};
}

Scale fitLogarithmic(const Summary& summary, const ChartKind& kind) {
    Extent peaks;
    Extent positive;
    for (std::size_t pane = 0; pane + 1 < summary.trackCount(); ++pane) {
        if (const double peak = extentOf(summary, pane, kind).most; peak > 0) {
            peaks.include(peak);
        }
        for (std::size_t bucket = 0; bucket < summary.bucketCount(); ++bucket) {
            const Extent& extent = summary.at(bucket, pane, kind.quantity);
            if (extent.most > 0) {
                positive.include(extent.least > 0 ? extent.least : extent.most);
            }
        }
    }
    if (peaks.isEmpty()) {
        return {1e-16, 1, true};
    }
    // An error that changes sign dips without bound, and a runaway climbs without bound.
    const double size = kind.naturalSize.value_or(1);
    const double least =
        std::clamp(std::max(positive.least, std::min(peaks.least, size) * kind.depth), 1e-300, 1e280);
    const double most = std::clamp(peaks.most, least, std::max(1e9 * size, 1e9 * least));
    return {std::pow(10.0, std::floor(std::log10(least) - 0.1)),
            std::pow(10.0, std::ceil(std::log10(most) + 0.1)), true};
}

} // namespace

Scale fitValueAxis(const Summary& summary, const ChartKind& kind) {
    if (kind.isFraction) {
        return {-0.05, 1.05, false, true};
    }
    return kind.isLogarithmic ? fitLogarithmic(summary, kind) : fitLinear(summary, kind);
}

} // namespace driftlab
