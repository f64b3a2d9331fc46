#include "core/model/experiment.h"

#include "core/base/words.h"
#include "core/model/method.h"
#include "core/model/scene_check.h"
#include "core/rule/interpreter.h"
#include "core/rule/parser.h"

namespace driftlab {

Experiment::Experiment(Scene scene)
    : scene_(std::move(scene)), system_(systemById(scene_.system.kind)),
      dynamics_(system_.dynamics(scene_.system.dimension)) {
    checkValues(scene_, system_);
    for (const Parameter& parameter : system_.parameters) {
        parameters_.push_back(scene_.system.parameters.at(parameter.name));
    }
    gauges_ = compileFormulas({system_.kinetic, system_.potential, system_.amplitude}, dynamics_);
    solution_ = makeSolution(system_, scene_.system);
    outline_ = solution_->outline();
    for (std::size_t index = 0; index < scene_.panes.size(); ++index) {
        panes_.push_back(compilePane(index));
    }

    Interpreter<double> gauges(gauges_, parameters_);
    gauges.run(scene_.system.initial, 0);
    initialEnergy_ = gauges.output(Kinetic) + gauges.output(Potential);
    // On an orbit that barely escapes the two parts cancel, and their sum is no measure of anything.
    const double parts = std::abs(gauges.output(Kinetic)) + std::abs(gauges.output(Potential));
    if (parts > 0) {
        energyScale_ = std::abs(initialEnergy_) > 1e-3 * parts ? std::abs(initialEnergy_) : parts;
    }
}

QString Experiment::distinctTitle(std::size_t pane) const {
    const Pane& own = panes_[pane];
    return std::ranges::count(panes_, own.title, &Pane::title) > 1
               ? own.title + QStringLiteral(" ×") + QString::number(own.substeps)
               : own.title;
}

Pane Experiment::compilePane(std::size_t index) const {
    const PaneSetup& setup = scene_.panes[index];
    const bool isStock = !setup.method.isEmpty();
    Pane pane{.title = setup.label, .substeps = setup.substeps, .h = scene_.frame / setup.substeps};
    if (pane.title.isEmpty()) {
        pane.title = isStock ? methodById(setup.method).name : Tr::tr("Own rule");
    }
    try {
        pane.rule = parseRule(isStock ? methodById(setup.method).rule : setup.rule);
        pane.compiled = compileRule(pane.rule, dynamics_);
    } catch (const RuleError& error) {
        throw SceneError({SceneError::Section::Pane, isStock ? "method" : "rule", index},
                         Tr::tr("the rule of pane %1, %2").arg(QString::number(index + 1), error.message()));
    }
    return pane;
}

} // namespace driftlab
