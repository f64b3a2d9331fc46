#include "core/scene/plots.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/scene/typed_system.h"

namespace driftlab {

namespace {

/// The angle of the first sine or cosine that turns with time alone.
std::optional<Expression> driveIn(const Expression& formula, const QStringList& parameters) {
    if (formula.kind == Expression::Kind::Call && (formula.text == u"sin" || formula.text == u"cos")) {
        QStringList names = formula.names();
        names.removeIf(
            [&](const QString& name) { return parameters.contains(name) || name == u"pi" || name == u'π'; });
        if (names == QStringList("t")) {
            return formula.operands.front();
        }
    }
    for (const Expression& operand : formula.operands) {
        if (std::optional<Expression> angle = driveIn(operand, parameters)) {
            return angle;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Program> compilePlots(const QStringList& formulas, const Dynamics& dynamics) {
    if (formulas.size() > maxPlots) {
        throw SceneError({SceneError::Section::Top, "plot"},
                         Tr::tr("there are more than the limit of %1 formulas to plot").arg(maxPlots));
    }
    std::vector<Program> plots;
    for (const QString& formula : formulas) {
        try {
            plots.push_back(compileComponents({parseFormula(formula)}, dynamics));
        } catch (const RuleError& error) {
            throw SceneError({SceneError::Section::Top, "plot", 0, error.span()},
                             Tr::tr("in %1, %2").arg(quoted(formula), error.reason()));
        }
    }
    return plots;
}

QStringList sectionOf(const Scene& scene, const Dynamics& dynamics) {
    if (dynamics.coupling) {
        return {};
    }
    if (!scene.section.isEmpty()) {
        return scene.section;
    }
    const bool isLine = dynamics.dimension == 1;
    const QStringList plane =
        !dynamics.hasVelocity()
            ? QStringList{dynamics.layout.axisName(0), isLine ? "t" : dynamics.layout.axisName(1)}
            : QStringList{isLine ? "x" : "x.x", isLine ? "v" : "v.x"};
    Expression all;
    for (const Statement& line : dynamics.rates) {
        all.operands.push_back(line.values[0]);
    }
    if (const std::optional<Expression> angle = driveIn(all, dynamics.parameters)) {
        return QStringList("sin(" + print(*angle) + u')') + plane;
    }
    const std::vector<Layout::Field> variables = dynamics.layout.fieldsOf(Layout::Role::Variable);
    if (const auto third = std::ranges::find(variables, 2, &Layout::Field::first); third != variables.end()) {
        return QStringList(third->name + " - " + exactText(scene.system.initial.at(2, dynamics.dimension))) +
               plane;
    }
    return !dynamics.hasVelocity() || dynamics.dimension != 2 ? QStringList()
                                                              : QStringList{"x.x", "x.y", "v.y"};
}

Program compileSection(const QStringList& formulas, const Dynamics& dynamics) {
    const SceneError::Place place{SceneError::Section::Top, "section"};
    if (!formulas.isEmpty() && formulas.size() != 3) {
        throw SceneError(
            place,
            Tr::tr(
                "`section` is three formulas: the one that rises through 0, the one across and the one up"));
    }
    std::vector<Expression> parsed;
    try {
        std::ranges::transform(formulas, std::back_inserter(parsed), parseFormula);
        return compileFormulas(parsed, dynamics);
    } catch (const RuleError& error) {
        throw SceneError(place, Tr::tr("in %1, %2").arg(quoted("section"), error.reason()));
    }
}

std::vector<CompiledDrawing> compileDrawings(const std::vector<Drawing>& drawings, const Dynamics& dynamics) {
    std::vector<CompiledDrawing> compiled;
    for (std::size_t i = 0; i < drawings.size(); ++i) {
        try {
            if (drawings[i].isDrawnIn(dynamics.dimension)) {
                compiled.push_back(
                    {drawings[i], compilePoints(drawings[i].points, dynamics, FormulaScope::OfSystem)});
            }
        } catch (const RuleError& error) {
            throw SceneError({SceneError::Section::Drawing, "points", i}, error.reason());
        }
    }
    return compiled;
}

void dropUnfitPlots(Scene& scene) {
    const Dynamics dynamics = systemFor(scene.system).dynamics(scene.system.dimension);
    try {
        compileSection(scene.section, dynamics);
    } catch (const SceneError&) {
        scene.section.clear();
    }
    std::erase_if(scene.drawings, [&](const Drawing& drawing) {
        try {
            compileDrawings({drawing}, dynamics);
            return false;
        } catch (const SceneError&) {
            return true;
        }
    });
    scene.plots.removeIf([&](const QString& formula) {
        try {
            compilePlots({formula}, dynamics);
            return false;
        } catch (const SceneError&) {
            return true;
        }
    });
}

} // namespace driftlab
