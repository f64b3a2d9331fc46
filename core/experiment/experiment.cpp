#include "core/experiment/experiment.h"

#include "core/base/words.h"
#include "core/compiler/program_builder.h"
#include "core/experiment/float32_fit.h"
#include "core/experiment/observables.h"
#include "core/numerics/force_cost.h"
#include "core/numerics/method.h"
#include "core/scene/scene_check.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

Program joinPrograms(const std::vector<Observable>& observables, bool areSummed, int dimension) {
    ProgramBuilder builder;
    Value outputs;
    for (const Observable& observable : observables) {
        if ((observable.reduction != Observable::Reduction::Selected) == areSummed) {
            std::ranges::copy(builder.splice(observable.program, programInputs()),
                              std::back_inserter(outputs));
        }
    }
    return builder.finish(outputs, dimension);
}

/// Several are numbered.
QString ownRuleName(const Scene& scene, std::size_t index) {
    const auto isUnnamed = [](const PaneSetup& pane) {
        return pane.method.isEmpty() && pane.label.isEmpty();
    };
    return std::ranges::count_if(scene.panes, isUnnamed) == 1
               ? Tr::tr("Own rule")
               : Tr::tr("Own rule %1")
                     .arg(std::ranges::count_if(std::span(scene.panes).first(index + 1), isUnnamed));
}

} // namespace

Experiment::Experiment(Scene scene)
    : scene_(std::move(scene)), system_(systemFor(scene_.system)), model_(modelOf(system_)),
      dynamics_(system_.dynamics(scene_.system.dimension)) {
    scene_.system.initial = system_.derivedStart.value_or(scene_.system.initial);
    checkValues(scene_, system_);
    model_.checkStart(system_, scene_);
    dynamics_.walls = actingWalls(system_, scene_.system);
    parameters_ = system_.valuesOf(scene_.system.parameters);
    formulas_ = compileFormulas({system_.kinetic, system_.potential, system_.amplitude}, dynamics_);
    plots_ = compilePlots(scene_.plots, dynamics_);
    section_ = compileSection(sectionOf(scene_, dynamics_), dynamics_);
    drawings_ = compileDrawings(system_.drawings, dynamics_);
    std::ranges::move(compileDrawings(scene_.drawings, dynamics_), std::back_inserter(drawings_));
    observables_ = model_.observables(*this);
    elementProgram_ = joinPrograms(observables_, false, dynamics_.dimension);
    summedProgram_ = joinPrograms(observables_, true, dynamics_.dimension);

    warning_ = system_.isTyped && system_.hasEnergy ? model_.mismatch(system_, scene_.system) : QString();
    addPanes();
}

void Experiment::analyse() const {
    std::ignore = outline();
    std::ignore = initialEnergy();
    std::ignore = precision();
    std::ignore = energyScale();
    for (std::size_t pane = 0; pane < panes_.size(); ++pane) {
        std::ignore = warningOf(pane);
    }
    isAnalysed_ = true;
}

const Solution& Experiment::solution() const {
    return *solution_.get([this] { return model_.solve(system_, scene_); });
}

const std::vector<State>& Experiment::outline() const {
    return outline_.get([this] { return solution().outline(); });
}

double Experiment::motionSize() const {
    return motionSize_.get([this] {
        double size = 0;
        for (const State& state : outline()) {
            size = std::max(size, distance(state, {}));
        }
        return size;
    });
}

double Experiment::initialEnergy() const {
    return initialEnergy_.get(
        [this] { return Observables(*this).observe(scene_.system.initial, 0)[Quantity::Energy]; });
}

const Forecast& Experiment::forecast(std::size_t pane) const {
    return forecasts_.at(pane).get([&] { return forecastOf(*this, pane); });
}

const Observable& Experiment::observable(const QString& id) const {
    const auto found = std::ranges::find(observables_, id, &Observable::id);
    Q_ASSERT(found != observables_.end());
    return *found;
}

PrecisionChoice Experiment::precision() const {
    if (scene_.precision || fitsFloat32_.get([this] { return fitsFloat32(*this); })) {
        return scene_.precision;
    }
    return Precision::Float64;
}

const EnergyScale& Experiment::energyScale() const {
    return energyScale_.get([this] { return measureEnergyScale(*this); });
}

const QString& Experiment::warningOf(std::size_t pane) const {
    const QString& known = forecast(pane).warning;
    return known.isEmpty() ? paneWarnings_.at(pane).get([&] { return model_.stepWarning(*this, pane); })
                           : known;
}

qint64 Experiment::frameBytes() const {
    qint64 numbers = 0;
    for (const Pane& pane : panes_) {
        numbers += 2 * pane.compiled.layout.wholeSize() + pane.start.rest.size();
    }
    return numbers * qint64{sizeof(double)};
}

void Experiment::addPanes() {
    for (std::size_t index = 0; index < scene_.panes.size(); ++index) {
        const PaneSetup& setup = scene_.panes[index];
        Pane& pane =
            panes_.emplace_back(compilePane(scene_, index, dynamics_, parameters_, elements().firstFree));
        pane.title = translated(setup.label);
        if (pane.title.isEmpty()) {
            pane.title = setup.method.isEmpty() ? ownRuleName(scene_, index)
                                                : translated(methodById(setup.method).name);
        }
    }
    const bool costsVary =
        std::ranges::any_of(panes_, [](const Pane& pane) { return pane.control || pane.compiled.solves; });
    const bool isQuickToCount = !dynamics_.coupling && schedule().isEven();
    for (Pane& pane : costsVary || isQuickToCount ? std::span(panes_) : std::span<Pane>()) {
        pane.forceCost =
            forceCost(pane.rule, dynamics_, parameters_) * (pane.control ? pane.control->stepsInTry() : 1);
    }
}

QString Experiment::distinctTitle(std::size_t pane) const {
    const Pane& own = panes_[pane];
    const auto isTwin = [&](const Pane& other) {
        return other.title == own.title && other.substeps == own.substeps;
    };
    if (std::ranges::count_if(panes_, isTwin) > 1) {
        return QStringLiteral("%1 (%2)").arg(own.title, QString::number(pane + 1));
    }
    return std::ranges::count(panes_, own.title, &Pane::title) > 1
               ? own.title + QStringLiteral(" ×") + QString::number(own.substeps)
               : own.title;
}

double Experiment::lifetime() const {
    return system_.isMortal() ? scene_.system.parameters.at(system_.parameterWith(Parameter::Role::Lifetime))
                              : 0;
}

QString Experiment::truthName() const {
    return solution().isExact() ? Tr::tr("exact") : Tr::tr("reference");
}

} // namespace driftlab
