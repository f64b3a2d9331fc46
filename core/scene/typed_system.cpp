#include "core/scene/typed_system.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/compiler/lowering.h"
#include "core/language/lexer.h"
#include "core/language/parser.h"
#include "core/scene/system_form.h"
#include <numbers>

namespace driftlab {
namespace {

using Section = SceneError::Section;

Parameter typedParameter(const QString& name, double value, const SystemSetup& setup) {
    const std::vector<Token> tokens = tokenize(name);
    if (tokens.size() != 2 || tokens[0].kind != Token::Kind::Name || tokens[0].text != name ||
        formOf(setup).reservedNames(setup).contains(name)) {
        throw SceneError(
            {Section::System, "parameters"},
            Tr::tr(
                "%1 cannot name a parameter: use letters, digits and `_`, and none of x, v, t, h, dt and pi")
                .arg(quoted(name)));
    }
    const double reach = value != 0 && std::isfinite(value) ? roundUpToNice(2 * std::abs(value)) : 1;
    return {name, name, value, Parameter::Allowed::Any, value > 0 ? 0 : -reach, reach};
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
    formOf(system).complete(system, setup);
    return system;
}

void deriveParameters(Scene& scene) {
    QStringList inFormulas;
    QStringList inRules;
    try {
        inFormulas = formOf(scene.system).freeNames(scene.system);
        QStringList others = scene.plots + scene.section;
        for (const Drawing& drawing : scene.drawings) {
            others << "point(" + drawing.points.join(", ") + u')';
        }
        for (const QString& plot : others) {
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
    const QStringList reserved = formOf(scene.system).reservedNames(scene.system);
    std::erase_if(scene.system.parameters, [&](const auto& entry) {
        return reserved.contains(entry.first) ||
               (!inFormulas.contains(entry.first) && !inRules.contains(entry.first));
    });
    for (const QString& name : inFormulas) {
        if (!reserved.contains(name)) {
            scene.system.parameters.try_emplace(name, name == u'e' ? std::numbers::e : 1);
        }
    }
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

QStringList namesIn(const QString& formula) {
    return formula.trimmed().isEmpty() ? QStringList() : parseFormula(formula).names();
}

void setPotential(System& system, const SystemSetup& setup, const QString& key, const QString& otherwise) {
    const QString potential = setup.formulas[key].trimmed().isEmpty() ? otherwise : setup.formulas[key];
    system.hasEnergy = !potential.isEmpty();
    try {
        system.potential = system.hasEnergy ? parseFormula(potential) : Expression{.number = notANumber};
        compileFormulas({system.kinetic, system.potential, system.amplitude},
                        system.dynamics(setup.dimension));
    } catch (const RuleError& error) {
        throw formulaError(key, error);
    }
}

std::optional<System> systemIfValid(const SystemSetup& setup) {
    try {
        return systemFor(setup);
    } catch (const SceneError&) {
        return std::nullopt;
    }
}

} // namespace driftlab
