#include "core/scene/scene_edits.h"

#include "core/language/parser.h"
#include "core/scene/equations.h"
#include "core/scene/plots.h"
#include "core/scene/potential.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

std::optional<System> systemIfValid(const SystemSetup& setup) {
    try {
        return systemFor(setup);
    } catch (const SceneError&) {
        return std::nullopt;
    }
}

} // namespace

void changeSystem(Scene& scene, const QString& kind) {
    const Scene fresh = defaultScene(kind);
    scene.system = fresh.system;
    scene.frame = scene.panes.front().loop ? scene.frame : fresh.frame;
    scene.hugeStep.reset();
    if (scene.system.bodies) {
        scene.swarm.reset();
        scene.frame = fresh.frame;
        for (PaneSetup& pane : scene.panes) {
            pane.loop.reset();
        }
    }
    scene.timeUnit = {};
    scene.section.clear();

    changeDimension(scene, fresh.system.dimension);
}

void erasePane(Scene& scene, std::size_t pane) {
    Q_ASSERT(pane < scene.panes.size());
    scene.panes.erase(scene.panes.begin() + static_cast<std::ptrdiff_t>(pane));
    std::vector<std::size_t>& accepted = scene.homework.accepted;
    std::erase(accepted, pane);
    for (std::size_t& other : accepted) {
        other -= other > pane ? 1 : 0;
    }
    if (accepted.empty()) {
        accepted = Homework().accepted;
    }
}

void changeDimension(Scene& scene, int dimension) {
    scene.system.setDimension(dimension);
    scene.swarm = scene.swarm ? std::optional(defaultSwarm(scene)) : std::nullopt;
    dropUnfitPlots(scene);
}

void changeForce(Scene& scene, const QString& acceleration, const std::optional<QString>& potential) {
    const SystemSetup before = scene.system;
    const auto setFormulas = [&](const QString& withPotential) {
        scene.system.acceleration = acceleration;
        scene.system.potential = withPotential;
        scene.system.parameters = before.parameters;
        deriveParameters(scene);
    };
    setFormulas(potential.value_or(QString()));
    for (const int dimension : {before.dimension, 1, 2, 3}) {
        SystemSetup trial = scene.system;
        trial.setDimension(dimension);
        if (systemIfValid(trial)) {
            if (dimension != before.dimension) {
                changeDimension(scene, dimension);
            }
            break;
        }
    }
    systemFor(scene.system);
    if (!potential) {
        const QString derived = derivePotential(scene.system);
        setFormulas(before.potential);
        const std::optional<System> kept = systemIfValid(scene.system);
        // It may agree by chance, while a new parameter is still 1.
        SystemSetup other = scene.system;
        for (auto& [name, value] : other.parameters) {
            value = derived.isEmpty() ? value
                                      : 1.3 * value + 0.1 * static_cast<double>(name.front().unicode() % 7);
        }
        if (!kept || !kept->hasEnergy || !potentialMismatch(*kept, scene.system).isEmpty() ||
            !potentialMismatch(*kept, other).isEmpty()) {
            setFormulas(derived);
        }
    }
}

void changeEquations(Scene& scene, const QString& equations, const std::optional<QString>& invariant) {
    const SystemSetup before = scene.system;
    const QStringList names = variablesOf(equationsIn(equations));
    std::map<QString, double> start;
    for (const QString& name : names) {
        start[name] = before.variables.contains(name) ? startOf(before).at(name) : 1;
    }
    const auto setFormulas = [&](const QString& withInvariant) {
        scene.system = before;
        scene.system.equations = equations;
        scene.system.potential = withInvariant;
        setVariables(scene.system, start,
                     start == startOf(before) ? before.variables.first(before.dimension) : QStringList());
        deriveParameters(scene);
    };
    setFormulas(invariant.value_or(before.potential));
    if (const std::optional<System> kept = systemIfValid(scene.system);
        !invariant &&
        (!kept || !potentialMismatch(*kept, scene.system).isEmpty() || start != startOf(before))) {
        setFormulas({});
    }
    systemFor(scene.system);
    dropUnfitPlots(scene);
}

} // namespace driftlab
