#include "core/scene/scene_check.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/scene/refusals.h"
#include "core/scene/scene_keys.h"
#include <numbers>

namespace driftlab {
namespace {

using Section = SceneError::Section;

void checkSwarm(const SwarmSetup& swarm, const SystemSetup& system, const Dynamics& dynamics) {
    checkKeys(swarmKeys(), swarm, {Section::Swarm});
    if (!dynamics.hasVelocity() && swarm.shape != SwarmSetup::Shape::Cloud) {
        throw SceneError({Section::Swarm, "shape"}, Tr::tr("a swarm of first-order equations is a cloud"));
    }
    if (dynamics.layout.elements() > 1 && swarm.shape != SwarmSetup::Shape::Cloud) {
        throw SceneError({Section::Swarm, "shape"}, Tr::tr("a swarm of several bodies is a cloud"));
    }
    const bool isPatch = swarm.shape == SwarmSetup::Shape::Patch;

    if (isPatch && system.dimension != 1) {
        throw SceneError({Section::Swarm, "shape"}, Tr::tr("a patch needs a system in one dimension"));
    }
    if (isPatch) {
        checkNumber({Section::Swarm, "position_spread"}, swarm.positionSpread, Parameter::Allowed::Positive);
        checkNumber({Section::Swarm, "velocity_spread"}, swarm.velocitySpread, Parameter::Allowed::Positive);
    }
    if (swarm.shape == SwarmSetup::Shape::Ring &&
        (system.dimension == 1 ||
         !(std::hypot(system.initial.x.x, system.initial.x.y) > swarm.positionSpread))) {
        throw SceneError({Section::Swarm, "shape"},
                         Tr::tr("a ring needs two or three dimensions, and a start further from the origin "
                                "than `position_spread`"));
    }
}

void checkWallOnCircle(const Wall& wall, std::size_t index, const Vector& start) {
    constexpr double turn = 2 * std::numbers::pi;
    const double depth = wall.thickness.value_or(solidWedge);
    if (depth >= turn) {
        throw SceneError(
            SceneError::inList("wall", index, "thickness"),
            Tr::tr("the thickness of wall %1 is an angle in radians, and must be less than a turn")
                .arg(index + 1));
    }
    if (std::abs(wall.gapOf(start)) > turn) {
        throw SceneError(
            SceneError::inList("wall", index, "at"),
            Tr::tr("wall %1 stands at an angle in radians, which must be within a turn of the start")
                .arg(index + 1));
    }
}

void checkWalls(const SystemSetup& setup, const System& system) {
    if (setup.walls.size() > maxWalls) {
        throw SceneError({Section::System, "wall"},
                         Tr::tr("there are more than the limit of %1 walls").arg(maxWalls));
    }
    for (std::size_t i = 0; i < setup.walls.size(); ++i) {
        const Wall& wall = setup.walls[i];
        checkNumber(SceneError::inList("wall", i, "at"), glm::length(wall.at), Parameter::Allowed::Any);
        checkKeys(wallKeys(), wall, SceneError::inList("wall", i, {}));
        if (!(glm::length(wall.normal) > 1 / largestValue && glm::length(wall.normal) < largestValue)) {
            throw SceneError(SceneError::inList("wall", i, "normal"),
                             Tr::tr("`normal` must have a direction, towards the wall's free side"));
        }
        const Vector& start = setup.initial.x;
        double gap = unitWalls(setup)[i].facing(start).gapOf(start);
        if (system.phasePlane == System::PhasePlane::Angle) {
            checkWallOnCircle(unitWalls(setup)[i], i, start);
            // Its front lies behind the start, so only its back can hold that.
            gap = actingWalls(system, setup)[2 * i + 1].gapOf(start);
        }
        if (gap < -1e-15 * (glm::length(setup.initial.x) + glm::length(wall.at))) {
            throw SceneError(
                SceneError::inList("wall", i, "normal"),
                Tr::tr("the body starts inside wall %1; `normal` points towards the free side").arg(i + 1));
        }
    }
}

void checkDimension(const SystemSetup& setup, const System& system) {
    if (setup.dimension > system.mostDimensions) {
        throw SceneError({Section::System, "position"}, Tr::tr("the %1 moves in %2 dimension, not %3")
                                                            .arg(system.id)
                                                            .arg(system.mostDimensions)
                                                            .arg(setup.dimension));
    }
    if (setup.dimension < system.leastDimensions) {
        throw SceneError({Section::System, "position"}, Tr::tr("the %1 moves in %2 dimensions, not %3")
                                                            .arg(system.id)
                                                            .arg(system.leastDimensions)
                                                            .arg(setup.dimension));
    }
}

} // namespace

void checkRange(const SceneError::Place& place, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
        throw SceneError(place,
                         Tr::tr("%1 must be from %2 to the limit of %3, not %4")
                             .arg(quoted(place.key), exactText(least), exactText(most), exactText(value)));
    }
}

void checkNumber(const SceneError::Place& place, double value, Parameter::Allowed allowed, double most) {
    const auto fail = [&](const QString& requirement) {
        throw SceneError(
            place, Tr::tr("%1 must be %2, not %3").arg(quoted(place.key), requirement, exactText(value)));
    };
    if (!std::isfinite(value)) {
        fail(Tr::tr("a finite number"));
    }
    if (allowed == Parameter::Allowed::Positive && value <= 0) {
        fail(Tr::tr("greater than 0"));
    }
    if (allowed == Parameter::Allowed::NonNegative && value < 0) {
        fail(Tr::tr("0 or more"));
    }
    if (std::abs(value) > most) {
        fail(Tr::tr("within the limit of %1").arg(exactText(most)));
    }
    if (allowed == Parameter::Allowed::Positive && value < 1 / largestValue) {
        fail(Tr::tr("at least %1").arg(exactText(1 / largestValue)));
    }
}

void checkValues(const Scene& scene, const System& system) {
    checkKeys(sceneKeys(), scene, {Section::Top});
    for (const Parameter& parameter : system.parameters) {
        checkNumber({Section::System, parameter.name}, scene.system.parameters.at(parameter.name),
                    parameter.allowed);
    }
    checkDimension(scene.system, system);
    const Dynamics dynamics = system.dynamics(scene.system.dimension);
    for (const Layout::Field& variable : dynamics.layout.fieldsOf(Layout::Role::Variable)) {
        checkNumber({Section::System, "start"}, scene.system.initial.at(variable.first, dynamics.dimension),
                    Parameter::Allowed::Any);
    }
    for (int i = 0; i < 3; ++i) {
        checkNumber({Section::System, "position"}, scene.system.initial.x[i], Parameter::Allowed::Any);
        checkNumber({Section::System, "velocity"}, scene.system.initial.v[i], Parameter::Allowed::Any);
    }
    checkWalls(scene.system, system);
    if (scene.panes.empty() || scene.panes.size() > maxPanes) {
        throw SceneError({Section::Top, "pane"}, Tr::tr("a scene has from 1 to the limit of %1 panes, not %2")
                                                     .arg(maxPanes)
                                                     .arg(scene.panes.size()));
    }
    for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
        checkKeys(paneKeys(), scene.panes[pane], {Section::Pane, {}, pane});
        checkCombination(featuresOf(scene, system, pane), pane);
        Q_ASSERT(scene.panes[pane].loop.has_value() == scene.panes.front().loop.has_value());
        if (const std::optional<LoopSetup>& loop = scene.panes[pane].loop) {
            checkKeys(loopKeys(), *loop, {Section::Loop, {}, pane});
            checkRange({Section::Top, "frame"}, scene.frame, 1e-6, 1);
        }
    }
    checkNumber({Section::Top, "time_unit"}, scene.timeUnit.length, Parameter::Allowed::Positive);

    if (scene.swarm) {
        checkSwarm(*scene.swarm, scene.system, dynamics);
    }
    if (scene.hugeStep) {
        checkKeys(hugeStepKeys(), *scene.hugeStep, {Section::HugeStep});
    }
}

} // namespace driftlab
