#include "core/models/particle/particle_model.h"

#include "core/base/words.h"
#include "core/experiment/experiment.h"
#include "core/language/printer.h"
#include "core/models/particle/fountain_solution.h"
#include "core/models/particle/kepler_solution.h"
#include "core/models/particle/pendulum_solution.h"
#include "core/models/particle/spring_solution.h"
#include "core/reference/scouted_solution.h"
#include "core/scene/entries.h"
#include "core/scene/typed_system.h"

namespace driftlab {

namespace {

std::optional<std::vector<double>> readVector(const TomlTable& table, const QString& key) {
    std::optional<std::vector<double>> components = table.numbers(key);
    if (components && (components->empty() || components->size() > 3)) {
        table.fail(key, Tr::tr("%1 must have 1 to 3 components, not %2")
                            .arg(quoted(key), QString::number(components->size())));
    }
    return components;
}

void readStart(const TomlTable& table, SystemSetup& setup) {
    const auto position = readVector(table, "position");
    const auto velocity = readVector(table, "velocity");
    if (position && velocity && position->size() != velocity->size()) {
        table.fail("velocity", Tr::tr("`position` has %1 components but `velocity` has %2; if a comma there "
                                      "is a decimal comma, write a point")
                                   .arg(position->size())
                                   .arg(velocity->size()));
    }
    if (position) {
        setup.dimension = static_cast<int>(position->size());
        setup.initial.x = toVector(*position);
    }
    if (velocity) {
        setup.dimension = static_cast<int>(velocity->size());
        setup.initial.v = toVector(*velocity);
    }
    setup.setDimension(setup.dimension);
}

/// Null for a system that names none. None of them takes any time to make.
std::unique_ptr<Solution> namedSolution(const System& system, const Scene& scene) {
    const SystemSetup& setup = scene.system;
    const auto& values = setup.parameters;
    if (system.solver == u"spring") {
        return std::make_unique<SpringSolution>(setup.initial, values.at("k"), values.at("mass"),
                                                values.at("damping"));
    }
    if (system.solver == u"kepler") {
        return std::make_unique<KeplerSolution>(setup.initial, values.at("gm"));
    }
    if (system.solver == u"pendulum") {
        return std::make_unique<PendulumSolution>(system, scene);
    }
    if (system.solver == u"fountain") {
        return std::make_unique<FountainSolution>(setup);
    }
    Q_ASSERT(system.solver.isEmpty());
    return nullptr;
}

} // namespace

QStringList ParticleModel::keys(const System& stock) const {
    const QStringList start{"position", "velocity"};
    return stock.isTyped ? start + QStringList{"acceleration", "potential", "parameters"}
                         : stock.parameterNames() + start;
}

void ParticleModel::setUp(SystemSetup& setup, const System& stock) const {
    if (stock.isTyped) {
        setup.formulas = {{"acceleration", print(stock.dynamics(stock.dimension).acceleration())},
                          {"potential", print(stock.potential)}};
    }
}

void ParticleModel::read(const TomlTable& table, SystemSetup& setup) const {
    if (systemById(setup.kind).isTyped) {
        setup.formulas = {{"acceleration", table.requiredText("acceleration")},
                          {"potential", table.text("potential").value_or(QString())}};
    } else {
        for (auto& [name, value] : setup.parameters) {
            value = table.number(name).value_or(value);
        }
    }
    readStart(table, setup);
}

QString ParticleModel::write(const SystemSetup& setup, const QString& /*prefix*/) const {
    const System& stock = systemById(setup.kind);
    QString text = optionalEntry("acceleration", setup.formulas["acceleration"]) +
                   optionalEntry("potential", setup.formulas["potential"]);
    for (const QString& name : stock.isTyped ? QStringList() : stock.parameterNames()) {
        text += tomlEntry(name, tomlReal(setup.parameters.at(name)));
    }
    return text + tomlEntry("position", tomlVector(setup.initial.x, setup.dimension)) +
           tomlEntry("velocity", tomlVector(setup.initial.v, setup.dimension));
}

void ParticleModel::complete(System& system, const SystemSetup& setup) const {
    setAcceleration(system, setup.formulas["acceleration"], setup.dimension);
    setPotential(system, setup, "potential");
}

std::vector<FormulaKey> ParticleModel::formulas(const SystemSetup& /*setup*/) const {
    return {{"acceleration", Tr::tr("Acceleration")},
            {.key = "potential", .label = Tr::tr("Potential"), .isOptional = true, .isDerived = true}};
}

std::unique_ptr<Solution> ParticleModel::solve(const System& system, const Scene& scene) const {
    std::unique_ptr<Solution> named = namedSolution(system, scene);
    const std::vector<Wall>& walls = scene.system.walls;
    if (named && walls.empty()) {
        return named;
    }
    if (system.solver == u"fountain") {
        return FountainSolution::amongWalls(system, scene);
    }
    // A stock force without a closed form reads the velocity only through its coordinates, and has no
    // friction.
    bool conservesEnergy = !system.isTyped || isConservative(system, scene.system);
    if (named) {
        conservesEnergy = named->conservesEnergy() &&
                          std::ranges::all_of(walls, [](const Wall& wall) { return wall.bounce == 1; });
    }
    return std::make_unique<ScoutedSolution>(system, scene, conservesEnergy);
}

// Among walls, each bounce begins another free flight, which has a closed form and its warnings.
QString ParticleModel::stepWarning(const Experiment& experiment, std::size_t pane) const {
    const Pane& own = experiment.panes().at(pane);
    if (experiment.dynamics().walls.empty() || experiment.system().solver != u"kepler" || own.control) {
        return {};
    }
    const std::vector<State>& outline = experiment.outline();
    const auto closest =
        std::ranges::min_element(outline, {}, [](const State& state) { return glm::length(state.x); });
    if (closest == outline.end() || !(glm::dot(closest->x, closest->x) > 0)) {
        return {};
    }
    const KeplerSolution flight(*closest, experiment.scene().system.parameters.at("gm"));
    // A wall may keep the body from the pass that its free flight would make.
    const bool passes = std::ranges::all_of(flight.outline(), [&](const State& state) {
        return glm::length(state.x) >= glm::length(closest->x) ||
               std::ranges::all_of(experiment.dynamics().walls, [&](const Wall& wall) {
                   return wall.facing(closest->x).gapOf(state.x) >= 0;
               });
    });
    return passes ? flight.warning(own.schedule.usualInterval(), own.substeps) : QString();
}

void ParticleModel::checkStart(const System& system, const Scene& scene) const {
    namedSolution(system, scene);
}

} // namespace driftlab
