#pragma once

#include "core/analysis/analysis.h"

namespace driftlab {

/// Growth per step of one rule on the spring.
struct StabilityMap {
    /// Over ωh across and the damping ratio ζ up, or over the complex plane of hλ, where λ is an eigenvalue
    /// of the spring.
    enum class Plane : std::uint8_t { OfSpring, Complex };

    static constexpr double complexReach = 4.5; ///< From 0 to each edge.

    static constexpr int size = 512;
    static constexpr double largestOmegaH = 4;
    static constexpr double largestZeta = 1.5;
    /// A logarithm nearer to 0 than this is round-off.
    static constexpr float neutral = 2e-5F;

    std::vector<float>
        logGrowth; ///< Base 2, row by row from the bottom; empty if the rule cannot run on the spring.

    static double omegaHOf(int column) { return (column + 0.5) * largestOmegaH / size; }
    static double zetaOf(int row) { return row * largestZeta / (size - 1); }
    [[nodiscard]] float at(int column, int row) const {
        return logGrowth[static_cast<std::size_t>(row) * size + column];
    }
};

using StabilityMapPtr = std::shared_ptr<const StabilityMap>;

struct MapPoint {
    double omegaH = 0;
    double zeta = 0; ///< damping / 2√(k·mass)
};

/// Where a pane is on its map; nothing unless the system is the spring.
std::optional<MapPoint> mapPointOf(const Experiment& experiment, std::size_t pane);

/// Sets a spring's frame and damping so that the pane is at a point.
void moveToMapPoint(Scene& scene, std::size_t pane, const MapPoint& point);

/// Keeps a map for each pane's rule. A map does not depend on the scene's numbers, so edits to them keep it.
class StabilityMaps : public Analysis {
public:
    StabilityMaps(Timeline& timeline, StabilityMap::Plane plane) : Analysis(timeline), plane_(plane) {}

    /// Null until it has arrived.
    [[nodiscard]] StabilityMapPtr mapOf(const Rule& rule) const;

protected:
    Task makeTask() override;

private:
    StabilityMap::Plane plane_;
    std::vector<std::pair<Rule, StabilityMapPtr>> maps_;
};

} // namespace driftlab
