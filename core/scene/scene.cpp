#include "core/scene/scene.h"

#include "core/base/words.h"
#include "core/scene/system_form.h"
#include "core/scene/typed_system.h"
#include "core/systems/system.h"
#include <numbers>

namespace driftlab {

QStringList precisionIds() {
    return {"auto", "f32", "f64"};
}

QString precisionId(PrecisionChoice precision) {
    return precisionIds().at(precision ? 1 + static_cast<int>(*precision) : 0);
}

PrecisionChoice precisionById(const QString& id) {
    const qsizetype index = precisionIds().indexOf(canonicalName(id));
    if (index < 0) {
        throw InputError(
            Tr::tr("the precision %1 is not one of: %2").arg(quoted(id), precisionIds().join(", ")));
    }
    return index == 0 ? PrecisionChoice() : static_cast<Precision>(index - 1);
}

QString precisionName(Precision precision) {
    return precision == Precision::Float32 ? "float32" : "float64";
}

qint64 Scene::frameAt(double time) const {
    const double exact = time / frame;
    return static_cast<qint64>(
        std::clamp(std::ceil(exact * (1 - 1e-13)), 0.0, static_cast<double>(maxFrames)));
}

Scene defaultScene(const QString& kind) {
    const System& system = systemById(kind);
    Scene scene;
    scene.frame = system.frame;
    scene.system = {.kind = system.id, .dimension = system.dimension, .initial = system.initial};
    for (const Parameter& parameter : system.parameters) {
        scene.system.parameters[parameter.name] = parameter.defaultValue;
    }
    formOf(system).setUp(scene.system, system);
    for (const QString& method : system.methods) {
        scene.panes.push_back({.method = method});
    }
    return scene;
}

SwarmSetup defaultSwarm(const Scene& scene) {
    const System system = systemIfValid(scene.system).value_or(systemById(scene.system.kind));
    const State start = system.derivedStart.value_or(scene.system.initial);
    const Layout layout = system.dynamics(scene.system.dimension).layout;
    const auto fraction = [](double part, double size) {
        return QString::number(part * (size > 0 ? size : 1), 'g', 2).toDouble();
    };
    if (system.isMortal()) {
        return {.positionSpread = 0, .velocitySpread = fraction(0.25, glm::length(start.v))};
    }
    const double size = distance(start, {}) / std::sqrt(layout.elements());
    if (!layout.has(Layout::Role::Velocity) || layout.elements() > 1) {
        return {.positionSpread = fraction(0.01, size), .velocitySpread = 0};
    }
    if (scene.system.dimension == 1) {
        return {.shape = SwarmSetup::Shape::Patch,
                .positionSpread = fraction(0.4, size),
                .velocitySpread = fraction(0.4, size)};
    }
    if (system.phasePlane == System::PhasePlane::Radial && std::hypot(start.x.x, start.x.y) > 0) {
        return {.shape = SwarmSetup::Shape::Ring,
                .positionSpread = fraction(0.1, std::hypot(start.x.x, start.x.y)),
                .velocitySpread = 0};
    }
    return {.positionSpread = fraction(0.1, size), .velocitySpread = fraction(0.1, size)};
}

std::vector<Wall> unitWalls(const SystemSetup& setup) {
    std::vector<Wall> walls = setup.walls;
    for (Wall& wall : walls) {
        wall.normal = glm::normalize(wall.normal);
    }
    return walls;
}

std::vector<Wall> actingWalls(const System& system, const SystemSetup& setup) {
    if (system.phasePlane != System::PhasePlane::Angle) {
        return unitWalls(setup);
    }
    constexpr double turn = 2 * std::numbers::pi;
    std::vector<Wall> walls;
    for (Wall front : unitWalls(setup)) {
        // It stands at the last turn that lies behind the start.
        front.at += std::floor(front.gapOf(setup.initial.x) / turn + 1e-15) * turn * front.normal;
        front.period = front.thickness ? turn : 0;
        Wall back = front;
        back.at += (turn - front.thickness.value_or(solidWedge)) * front.normal;
        back.normal = -front.normal;
        walls.insert(walls.end(), {front, back});
    }
    return walls;
}

} // namespace driftlab
