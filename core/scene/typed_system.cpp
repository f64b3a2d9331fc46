#include "core/scene/typed_system.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/compiler/interpreter.h"
#include "core/compiler/lowering.h"
#include "core/language/lexer.h"
#include "core/language/parser.h"
#include "core/scene/bodies_system.h"
#include "core/scene/equations.h"
#include <numbers>

namespace driftlab {
namespace {

using Section = SceneError::Section;

bool isReserved(const QString& name, const SystemSetup& setup) {
    if (!setup.variables.isEmpty()) {
        return setup.variables.contains(name) || QStringList{"t", "pi", "π"}.contains(name);
    }
    // The last three would be taken for misplaced keys in a scene file.
    return QStringList{"x", "v", "t", "h", "dt", "pi", "π", "position", "velocity", "potential"}.contains(
        name);
}

Parameter typedParameter(const QString& name, double value, const SystemSetup& setup) {
    if (setup.variables.contains(name)) {
        throw SceneError({Section::System, "parameters"},
                         Tr::tr("%1 is a variable, and cannot be a parameter too").arg(quoted(name)));
    }
    const std::vector<Token> tokens = tokenize(name);
    if (tokens.size() != 2 || tokens[0].kind != Token::Kind::Name || tokens[0].text != name ||
        isReserved(name, setup)) {
        throw SceneError(
            {Section::System, "parameters"},
            Tr::tr(
                "%1 cannot name a parameter: use letters, digits and `_`, and none of x, v, t, h, dt and pi")
                .arg(quoted(name)));
    }
    const double reach = value != 0 && std::isfinite(value) ? roundUpToNice(2 * std::abs(value)) : 1;
    return {name, name, value, Parameter::Allowed::Any, value > 0 ? 0 : -reach, reach};
}

Program forceProgram(const Dynamics& dynamics) {
    return compileRule(parseRule("v = accel(x, v)"), dynamics).advance;
}

} // namespace

System systemFor(const SystemSetup& setup) {
    System system = systemById(setup.kind);
    if (!system.isTyped) {
        return system;
    }
    if (setup.parameters.size() > maxParameters) {
        throw SceneError({Section::System, "parameters"},
                         Tr::tr("there are more than the limit of %1 parameters").arg(maxParameters));
    }
    system.parameters.clear();
    for (const auto& [name, value] : setup.parameters) {
        system.parameters.push_back(typedParameter(name, value, setup));
    }
    // Interacting bodies need no outside field.
    const bool isFree = setup.bodies && setup.acceleration.trimmed().isEmpty();
    const bool hasPotential = !setup.potential.trimmed().isEmpty();
    system.hasEnergy = hasPotential || isFree;
    if (system.isFirstOrder()) {
        system.rates = equationsIn(setup.equations);
        system.layout = Layout::ofVariables(variablesOf(system.rates), setup.variables, setup.dimension);
    }
    QString key = system.isFirstOrder() ? "equations" : "acceleration";
    try {
        const QString noField = "vec(" + QStringList(setup.dimension, "0").join(", ") + u')';
        if (!system.isFirstOrder()) {
            system.rates = ratesOf(parseFormula(isFree ? noField : setup.acceleration));
        }
        checkAcceleration(system.dynamics(setup.dimension));
        key = system.isFirstOrder() ? "invariant" : "potential";
        system.potential = parseFormula(hasPotential ? setup.potential : QString(isFree ? "0" : "0/0"));
        compileFormulas({system.kinetic, system.potential, system.amplitude},
                        system.dynamics(setup.dimension));
    } catch (const RuleError& error) {
        throw formulaError(key, error);
    }
    if (setup.bodies) {
        system.coupling = makeBodies(setup, system);
        system.layout = Layout::ofBodies(setup.dimension, system.coupling->count());
    }
    return system;
}

void deriveParameters(Scene& scene) {
    QStringList inFormulas;
    QStringList inRules;
    try {
        const auto namesIn = [](const QString& formula) {
            return formula.trimmed().isEmpty() ? QStringList() : parseFormula(formula).names();
        };
        inFormulas = scene.system.variables.isEmpty() ? namesIn(scene.system.acceleration)
                                                      : freeNames(parseEquations(scene.system.equations));
        inFormulas << (scene.system.bodies ? freeNames(*scene.system.bodies) : QStringList());
        inFormulas << namesIn(scene.system.potential);
        for (const QString& plot : scene.plots + scene.section) {
            inRules << parseFormula(plot).names();
        }
        for (const PaneSetup& pane : scene.panes) {
            for (const Statement& statement : pane.method.isEmpty() ? parseRule(pane.rule) : Rule()) {
                for (const Expression& value : statement.values) {
                    inRules << value.names();
                }
            }
        }
    } catch (const RuleError&) {
        return;
    }
    std::erase_if(scene.system.parameters, [&](const auto& entry) {
        return scene.system.variables.contains(entry.first) ||
               (!inFormulas.contains(entry.first) && !inRules.contains(entry.first));
    });
    for (const QString& name : inFormulas) {
        if (!isReserved(name, scene.system)) {
            scene.system.parameters.try_emplace(name, name == u'e' ? std::numbers::e : 1);
        }
    }
}

QString potentialMismatch(const System& system, const SystemSetup& setup) {
    if (!system.isTyped || !system.hasEnergy) {
        return {};
    }
    if (system.isFirstOrder()) {
        return invariantMismatch(system, setup);
    }
    const Dynamics dynamics = system.dynamics(setup.dimension).alone();
    const std::vector<double> parameters = system.valuesOf(setup.parameters);
    const Program forces = forceProgram(dynamics);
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

SceneError formulaError(const QString& key, const RuleError& error) {
    QString message = quoted(key) + ", " + error.message();
    if (const auto* unknown = dynamic_cast<const UnknownName*>(&error);
        unknown != nullptr && !message.endsWith(u'?')) {
        message += u' ' + (unknown->name == u"m1" || unknown->name == u"m2"
                               ? Tr::tr("The energy of two bodies goes in `pair_potential`.")
                               : Tr::tr("A constant needs a value in `parameters`."));
    }
    return {{SceneError::Section::System, key, 0, error.span()}, message};
}

} // namespace driftlab
