#include "core/diagnosis/code/code_scene.h"

#include "core/compiler/interpreter.h"
#include "core/experiment/experiment.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/mechanics/potential.h"
#include "core/scene/scene_edits.h"
#include "core/scene/system_form.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

using code::Translation;

SystemSetup withOddConstants(SystemSetup setup) {
    double count = 0;
    for (auto& [name, value] : setup.parameters) {
        value = 1 + 0.3 * std::sin(++count * 2.4);
    }
    return setup;
}

Vector forceOn(const SystemSetup& setup, const State& state) {
    const System system = systemFor(setup);
    const Program program =
        compileRule(parseRule("v = accel(x, v)"), system.dynamics(setup.dimension)).advance;
    return Interpreter<double>(program, system.valuesOf(setup.parameters)).step(state, 0.7).v;
}

/// The stock system that has the same force, whatever the values of the constants.
std::optional<SystemSetup> stockSystemLike(const SystemSetup& own) {
    const SystemSetup odd = withOddConstants(own);
    for (const QString kind : {"spring", "orbit", "pendulum"}) {
        SystemSetup stock = defaultScene(kind).system;
        const std::size_t count = stock.parameters.size();
        stock.setDimension(own.dimension);
        SystemSetup trial = stock;
        for (const auto& [name, value] : odd.parameters) {
            trial.parameters[name] = value;
        }
        const auto agreesAt = [&](double size) {
            const State state{size * Vector(0.8, -0.5, 0.3), size * Vector(-0.4, 0.9, 0.2)};
            return glm::distance(forceOn(trial, state), forceOn(odd, state)) <=
                   1e-12 * glm::length(forceOn(odd, state));
        };
        if (trial.parameters.size() == count && own.dimension <= systemById(kind).mostDimensions &&
            agreesAt(1) && agreesAt(-7) && agreesAt(0.03)) {
            return stock;
        }
    }
    return std::nullopt;
}

/// Whether it is one body, whose force a program could stand for.
bool isSingleBody(const SystemSetup& setup) {
    const Dynamics dynamics = systemFor(setup).dynamics(setup.dimension);
    return dynamics.hasVelocity() && !dynamics.coupling;
}

State ordinaryStart(int dimension) {
    return {{1, 0, 0}, {0, dimension > 1 ? 1 : 0, 0}};
}

Scene onSystem(Scene scene, const SystemSetup& system, const Translation& translation,
               std::optional<double> step) {
    const SystemSetup before = scene.system;
    if (system.kind != before.kind) {
        changeSystem(scene, system.kind);
    }
    scene.system = system;
    if (system.kind == before.kind && system.dimension == before.dimension) {
        scene.system.initial = before.initial;
    }
    for (const auto& [name, value] : translation.constants) {
        const double usual = name == u'g' ? 9.81 : (name == u"damping" ? 0.2 : 1);
        const double known = before.parameters.contains(name) ? before.parameters.at(name) : 0;
        scene.system.parameters[name] = value.value_or(known != 0 ? known : usual);
    }
    scene.frame = scene.panes.front().loop ? scene.frame : step.value_or(scene.frame);
    if (!translation.equations.isEmpty()) {
        scene.system.initial = system.initial;
        return compile(scene)->scene();
    }
    State& start = scene.system.initial;
    const std::size_t axes = translation.start.size() / 2;
    // Declarations often set everything to 0, and leave the real start to the game.
    const bool hasStart = std::ranges::any_of(
        translation.start, [](std::optional<double> each) { return each.value_or(0) != 0; });
    for (std::size_t i = 0; hasStart && std::cmp_equal(axes, system.dimension) && i < 2 * axes; ++i) {
        double& own = start.at(static_cast<int>(i), system.dimension);
        own = translation.start[i].value_or(own);
    }
    changeDimension(scene, system.dimension);
    // With every constant at 1, the usual start can be the very point of rest.
    if (!hasStart && start.v == Vector(0) && isSingleBody(scene.system) &&
        forceOn(scene.system, start) == Vector(0)) {
        start.x.x += 0.5;
    }
    if (system.formulas.contains("potential") && system.formulas["potential"].isEmpty() &&
        isSingleBody(scene.system)) {
        scene.system.formulas["potential"] = derivePotential(scene.system);
    }
    compile(scene);
    return scene;
}

/// Those to try, the likeliest first.
std::vector<SystemSetup> systemsFor(const SystemSetup& present, const Translation& translation) {
    if (!translation.equations.isEmpty()) {
        Scene scene = defaultScene("equations");
        formOf(scene.system).changeFormulas(scene, {{"equations", translation.equations}, {"invariant", {}}});
        SystemSetup& equations = scene.system;
        const Layout layout = systemFor(equations).layout.value();
        for (qsizetype i = 0; i < translation.variables.size(); ++i) {
            equations.initial.at(layout.slotOf(translation.variables[i]), equations.dimension) =
                translation.start.at(i).value_or(1);
        }
        equations.parameters.clear();
        return {equations};
    }
    QString force = translation.force;
    std::vector<SystemSetup> systems;
    SystemSetup own{.kind = "custom",
                    .dimension = translation.dimension,
                    .initial = ordinaryStart(translation.dimension)};
    if (force.isEmpty()) {
        const bool isSingle = isSingleBody(present) && present.dimension == own.dimension;
        const SystemSetup borrowed = isSingle ? present : defaultScene().system;
        systems = {present, borrowed};
        systems[1].setDimension(own.dimension);
        force = print(systemFor(borrowed).dynamics(borrowed.dimension).acceleration());
        own.parameters = borrowed.parameters;
    }
    own.formulas = {{"acceleration", force}, {"potential", {}}};
    for (const auto& entry : translation.constants) {
        own.parameters.try_emplace(entry.first, 1);
    }
    if (const std::optional<SystemSetup> stock = systems.empty() ? stockSystemLike(own) : std::nullopt) {
        systems.push_back(*stock);
    }
    std::erase_if(systems, [&](const SystemSetup& system) {
        return !systemById(system.kind).isTyped &&
               std::ranges::any_of(translation.constants, [&](const auto& entry) {
                   return !system.parameters.contains(entry.first);
               });
    });
    systems.push_back(own);
    return systems;
}

} // namespace

std::optional<Scene> sceneWith(Scene scene, std::size_t pane, const Translation& translation,
                               std::optional<double> step) {
    if (translation.rule.isEmpty()) {
        return std::nullopt;
    }
    scene.panes.at(pane).method.clear();
    scene.panes[pane].rule = translation.rule;
    scene.panes[pane].tolerance.reset();
    for (const bool keepsPanes : {true, false}) {
        // Another pane's rule may have been written for the old system.
        for (PaneSetup& other : scene.panes) {
            if (!keepsPanes && &other != &scene.panes[pane]) {
                other = {.method = translation.equations.isEmpty() ? "verlet" : "rk4",
                         .substeps = other.substeps,
                         .loop = other.loop};
            }
        }
        try {
            for (const SystemSetup& system : systemsFor(scene.system, translation)) {
                try {
                    return onSystem(scene, system, translation, step);
                } catch (const SceneError&) {
                    continue;
                }
            }
        } catch (const InputError&) {
            break;
        }
    }
    return std::nullopt;
}

Scene probeOf(const Scene& scene, const QString& rule) {
    Scene probe{.system = scene.system, .panes = {{.rule = rule}}};
    probe.system.walls.clear();
    const SystemSetup odd = withOddConstants(scene.system);
    for (auto& [name, value] : probe.system.parameters) {
        // One that the rule does not read has to keep its neutral value.
        // So has a factor that damps.
        const bool isRead =
            rule.contains(QRegularExpression("\\b" + name + "\\b")) && !(value > 0.5 && value < 1);
        value = isRead ? odd.parameters.at(name) : value;
    }
    probe.system.initial = {{0.9, 0.35, -0.2}, {0.3, 1.05, 0.15}, scene.system.initial.rest};
    probe.system.setDimension(scene.system.dimension);
    return probe;
}

} // namespace driftlab
