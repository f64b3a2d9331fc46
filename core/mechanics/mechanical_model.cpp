#include "core/mechanics/mechanical_model.h"

#include "core/base/words.h"
#include "core/compiler/interpreter.h"
#include "core/experiment/observables.h"
#include "core/language/parser.h"
#include "core/mechanics/potential.h"
#include "core/scene/scene_edits.h"
#include "core/scene/typed_system.h"

namespace driftlab {

QString MechanicalModel::formulaHint() const {
    return Tr::tr("A formula in x, v and t. Any other name becomes a slider.");
}

QStringList MechanicalModel::freeNames(const SystemSetup& setup) const {
    return namesIn(setup.formulas["acceleration"]) + namesIn(setup.formulas["potential"]);
}

QStringList MechanicalModel::reservedNames(const SystemSetup& /*setup*/) const {
    // The last three would be taken for misplaced keys in a scene file.
    return {"x", "v", "t", "h", "dt", "pi", "π", "position", "velocity", "potential"};
}

QString MechanicalModel::changeFormulas(Scene& scene, const Formulas& typed) const {
    const SystemSetup before = scene.system;
    const auto setFormulas = [&](const QString& potential) {
        scene.system.formulas.insert(typed);
        scene.system.formulas["potential"] = potential;
        scene.system.parameters = before.parameters;
        deriveParameters(scene);
    };
    setFormulas(typed["potential"]);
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
    if (typed.contains("potential")) {
        return {};
    }

    const QString derived = derivePotential(scene.system);
    setFormulas(before.formulas["potential"]);
    const std::optional<System> kept = systemIfValid(scene.system);
    // It may agree by chance, while a new parameter is still 1.
    SystemSetup other = scene.system;
    for (auto& [name, value] : other.parameters) {
        value =
            derived.isEmpty() ? value : 1.3 * value + 0.1 * static_cast<double>(name.front().unicode() % 7);
    }
    if (!kept || !kept->hasEnergy || !mismatch(*kept, scene.system).isEmpty() ||
        !mismatch(*kept, other).isEmpty()) {
        setFormulas(derived);
    }
    if (scene.system.formulas["potential"] == before.formulas["potential"]) {
        return {};
    }
    return derived.isEmpty() ? Tr::tr("The potential no longer fitted the force, and was cleared.")
                             : Tr::tr("Derived from the force.");
}

QString MechanicalModel::mismatch(const System& system, const SystemSetup& setup) const {

    const Dynamics dynamics = system.dynamics(setup.dimension).alone();
    const std::vector<double> parameters = system.valuesOf(setup.parameters);
    const Program forces = compileRule(parseRule("v = accel(x, v)"), dynamics).advance;
    const Program potentials = compileFormulas({system.potential}, dynamics);
    Interpreter<double> force(forces, parameters);
    Interpreter<double> potential(potentials, parameters);
    const auto potentialAt = [&](const Vector& x) {
        potential.run({x}, 0);
        return potential.output(0);
    };

    const double size = glm::length(setup.initial.x) > 0 ? glm::length(setup.initial.x) : 1;
    const double delta = 1e-6 * size;
    std::optional<Vector> push = dynamics.reads("t") ? std::nullopt : std::optional(Vector(0));
    for (int probe = 1; probe <= 12; ++probe) {
        Vector x = setup.initial.x;
        Vector downhill(0);
        for (int i = 0; i < setup.dimension; ++i) {
            x[i] += 0.7 * size * std::sin(probe * (2.4 + 1.3 * i));
        }
        for (int i = 0; i < setup.dimension; ++i) {
            Vector offset(0);
            offset[i] = delta;
            downhill[i] = (potentialAt(x - offset) - potentialAt(x + offset)) / (2 * delta);
        }
        const Vector actual = force.step({x}, 0).v;
        if (!std::isfinite(glm::length(actual - downhill))) {
            continue;
        }
        push = push.value_or(actual - downhill);
        const double allowed = 1e-4 * (glm::length(actual) + glm::length(downhill) + glm::length(*push)) +
                               1e-14 * std::abs(potentialAt(x)) / delta;
        if (glm::length(actual - downhill - *push) > allowed) {
            return Tr::tr("The potential does not match the force, so the energy means little. At x = %1 it "
                          "implies an acceleration of %2, not %3.")
                .arg(vectorText(x, setup.dimension, 3), vectorText(downhill, setup.dimension, 3),
                     vectorText(actual, setup.dimension, 3));
        }
    }
    return {};
}

EnergyWords MechanicalModel::energyWords() const {
    return {"E",
            "ΔE",
            Tr::tr("energy error %1"),
            Tr::tr("Energy error"),
            Tr::tr("Energy error, logarithmic"),
            Tr::tr("Swarm: mean energy"),
            Tr::tr("Swarm: spread of energy"),
            Tr::tr("There is no energy chart, because energy needs a potential and this force has none. "
                   "Type one, or choose the distance from the reference in the heading above.")};
}

std::vector<CsvColumn> MechanicalModel::columns(const Experiment& /*experiment*/) const {
    std::vector<CsvColumn> all;
    for (const QString name : {"x", "y", "z", "vx", "vy", "vz"}) {
        all.push_back({name, [slot = static_cast<int>(all.size())](const State& own, const Sample&) {
                           return own.at(slot, 3);
                       }});
    }
    all.push_back({"energy", [](const State&, const Sample& sample) { return sample[Quantity::Energy]; }});
    all.push_back(
        {"amplitude", [](const State&, const Sample& sample) { return sample[Quantity::Amplitude]; }});
    return all;
}

void MechanicalModel::setAcceleration(System& system, const QString& acceleration, int dimension) {
    try {
        system.rates = ratesOf(parseFormula(acceleration));
        checkAcceleration(system.dynamics(dimension));
    } catch (const RuleError& error) {
        throw formulaError("acceleration", error);
    }
}

bool MechanicalModel::isConservative(const System& system, const SystemSetup& setup) const {
    const QStringList read =
        system.dynamics(setup.dimension).acceleration().names() + system.potential.names();
    return !read.contains("v") && !read.contains("t") && system.hasEnergy &&
           mismatch(system, setup).isEmpty() &&
           std::ranges::all_of(setup.walls, [](const Wall& wall) { return wall.bounce == 1; });
}

} // namespace driftlab
