#include "core/analysis/stability_map.h"

#include "core/analysis/test_bed.h"
#include "core/language/printer.h"

namespace driftlab {
namespace {

/// The complex plane is computed in polar form: ωh is |hλ|, and ζ is minus the cosine of its angle.
constexpr double polarReach = 1.45 * StabilityMap::complexReach;

StabilityMap fromPolar(const StabilityMap& polar) {
    constexpr int size = StabilityMap::size;
    StabilityMap map;
    for (int cell = 0; cell < size * size; ++cell) {
        const glm::dvec2 z = (glm::dvec2(glm::ivec2(cell % size, cell / size)) + 0.5 - size / 2.0) *
                             (2 * StabilityMap::complexReach / size);
        const glm::dvec2 place(std::max(glm::length(z) / polarReach * size - 0.5, 0.0),
                               (1 - z.x / glm::length(z)) / 2 * (size - 1));
        const glm::ivec2 corner = glm::min(glm::ivec2(place), size - 2);
        const glm::vec2 part = place - glm::dvec2(corner);
        const auto along = [&](int row) {
            return std::lerp(polar.at(corner.x, row), polar.at(corner.x + 1, row), part.x);
        };
        map.logGrowth.push_back(std::lerp(along(corner.y), along(corner.y + 1), part.y));
    }
    return map;
}

/// Computes a few more rows of a map, on the unit spring, where h is ωh and the damping is 2ζ.
void extend(StabilityMap& map, bool isPolar, const Experiment& spring, const Engine& engine) {
    const Extent zetas = isPolar ? Extent{-1, 1} : Extent{0, StabilityMap::largestZeta};
    const double zetaSpacing = zetas.size() / (StabilityMap::size - 1);
    constexpr qint64 budget = 40'000'000; // In additions, shared among all the device's lanes.
    const CompiledMethod& method = spring.panes()[0].compiled;
    // With some damping, so that memory which only drag makes matter is spanned.
    std::vector<double> damped = spring.parameters();
    const auto damping = static_cast<int>(spring.dynamics().parameters.indexOf("damping"));
    damped.at(damping) = 0.3;
    MethodRunner runner(method, damped, 0.7);
    const std::vector<int> spanned =
        StepMatrix(runner, runner.step(runner.step(runner.start({}, 0), 0), 0.7), 1.4, 1).spanned();
    const qint64 n = std::ssize(spanned);
    const int done = static_cast<int>(map.logGrowth.size()) / StabilityMap::size;
    const qint64 rowCost =
        (stepCost(method.advance) * (3 + 2 * n) + GrowthGrid::squarings * (n * n * n + 20)) *
        StabilityMap::size;
    const std::vector<float> cells = engine.device->logGrowth(
        {.method = &method,
         .spanned = spanned,
         .parameters = spring.parameters(),
         .precision = engine.precision,
         .columns = StabilityMap::size,
         .rows = static_cast<int>(std::clamp<qint64>(budget / rowCost, 1, StabilityMap::size - done)),
         .hSpacing = (isPolar ? polarReach : StabilityMap::largestOmegaH) / StabilityMap::size,
         .sweptParameter = damping,
         .firstValue = 2 * (zetas.least + done * zetaSpacing),
         .valueSpacing = 2 * zetaSpacing});
    map.logGrowth.insert(map.logGrowth.end(), cells.begin(), cells.end());
    if (isPolar && map.logGrowth.size() == std::size_t{StabilityMap::size} * StabilityMap::size) {
        map = fromPolar(map);
    }
}

double criticalDamping(const SystemSetup& spring) {
    return 2 * std::sqrt(spring.parameters.at("k") * spring.parameters.at("mass"));
}

double omegaOf(const SystemSetup& spring) {
    return std::sqrt(spring.parameters.at("k") / spring.parameters.at("mass"));
}

} // namespace

std::optional<MapPoint> mapPointOf(const Experiment& experiment, std::size_t pane) {
    const SystemSetup& system = experiment.scene().system;
    if (!experiment.solution().energyForm()) {
        return std::nullopt;
    }
    return MapPoint{omegaOf(system) * experiment.panes()[pane].h,
                    system.parameters.at("damping") / criticalDamping(system)};
}

void moveToMapPoint(Scene& scene, std::size_t pane, const MapPoint& point) {
    const auto shortened = [](double value) { return QString::number(value, 'g', 4).toDouble(); };
    scene.frame = shortened(point.omegaH * scene.panes[pane].substeps / omegaOf(scene.system));
    scene.system.parameters.at("damping") = shortened(point.zeta * criticalDamping(scene.system));
}

StabilityMapPtr StabilityMaps::mapOf(const Rule& rule) const {
    const auto found = std::ranges::find(maps_, rule, &std::pair<Rule, StabilityMapPtr>::first);
    return found == maps_.end() ? nullptr : found->second;
}

Task StabilityMaps::makeTask() {
    const std::vector<Pane>& panes = timeline().experiment()->panes();
    std::erase_if(
        maps_, [&](const auto& entry) { return std::ranges::count(panes, entry.first, &Pane::rule) == 0; });
    std::vector<Rule> missing;
    // The task works from the back.
    for (const Pane& pane : panes) {
        if (!mapOf(pane.rule) && std::ranges::count(missing, pane.rule) == 0) {
            missing.insert(missing.begin(), pane.rule);
        }
    }
    if (missing.empty()) {
        return {};
    }
    return [this, isPolar = plane_ == StabilityMap::Plane::Complex, missing, spring = ExperimentPtr(),
            map = StabilityMap()](TaskContext& context) mutable {
        spring = spring ? spring : testBed(printLines(missing.back()).join(u'\n'), "spring");
        if (spring) {
            extend(map, isPolar, *spring, context.engine);
        }
        if (!spring || std::ssize(map.logGrowth) == std::ptrdiff_t{StabilityMap::size} * StabilityMap::size) {
            context.deliver([this, rule = missing.back(),
                             done = std::make_shared<const StabilityMap>(std::exchange(map, {})),
                             isLast = missing.size() == 1] {
                maps_.emplace_back(rule, done);
                arrived(isLast);
            });
            missing.pop_back();
            spring.reset();
        }
        return missing.empty();
    };
}

} // namespace driftlab
