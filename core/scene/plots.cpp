#include "core/scene/plots.h"

#include "core/base/words.h"
#include "core/rule/compiler.h"
#include "core/rule/parser.h"
#include "core/scene/typed_system.h"

namespace driftlab {

Plots compilePlots(const QStringList& formulas, const Dynamics& dynamics) {
    if (formulas.size() > maxPlots) {
        throw SceneError({SceneError::Section::Top, "plot"},
                         Tr::tr("there are more than the limit of %1 formulas to plot").arg(maxPlots));
    }
    Plots plots;
    std::vector<Expression> parsed;
    for (const QString& formula : formulas) {
        try {
            parsed.push_back(parseFormula(formula));
            const std::size_t before = plots.program.outputs.size();
            plots.program = compileComponents(parsed, dynamics);
            plots.sizes.push_back(static_cast<int>(plots.program.outputs.size() - before));
        } catch (const RuleError& error) {
            throw SceneError({SceneError::Section::Top, "plot", 0, error.span()},
                             Tr::tr("in %1, %2").arg(quoted(formula), error.reason()));
        }
    }
    return plots;
}

void dropUnfitPlots(Scene& scene) {
    const Dynamics dynamics = systemFor(scene.system).dynamics(scene.system.dimension);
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
