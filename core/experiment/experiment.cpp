#include "core/experiment/experiment.h"

#include "core/base/words.h"
#include "core/compiler/interpreter.h"
#include "core/experiment/ending.h"
#include "core/experiment/float32_fit.h"
#include "core/experiment/stretch.h"
#include "core/numerics/eigenvalues.h"
#include "core/numerics/force_cost.h"
#include "core/numerics/method.h"
#include "core/scene/scene_check.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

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
    : scene_(std::move(scene)), system_(systemFor(scene_.system)),
      dynamics_(system_.dynamics(scene_.system.dimension)) {
    addBodies();
    checkValues(scene_, system_);
    dynamics_.walls = unitWalls(scene_.system);
    parameters_ = system_.valuesOf(scene_.system.parameters);
    formulas_ = compileFormulas({system_.kinetic, system_.potential, system_.amplitude}, dynamics_);
    plots_ = compilePlots(scene_.plots, dynamics_);
    section_ = compileSection(sectionOf(scene_, dynamics_), dynamics_);
    solution_ = makeSolution(system_, scene_);
    outline_ = solution_->outline();
    warning_ = potentialMismatch(system_, scene_.system);
    addPanes();
    measureStart();
}

void Experiment::addBodies() {
    if (bodies() == nullptr) {
        return;
    }
    scene_.system.initial = bodies()->network().start;
    selectedBody_ = scene_.system.bodies->selected.value_or(bodies()->network().firstFree());
    potential_ = compilePotential(system_, dynamics_.dimension);
    stiffestLink_ = findStiffestLink(*bodies(), system_.valuesOf(scene_.system.parameters));
}

void Experiment::measureStart() {
    const State& start = scene_.system.initial;
    if (bodies() != nullptr && bodies()->isCostly()) {
        initialEnergy_ = notANumber;
        return;
    }
    Interpreter<double> formulas(formulas_, parameters_);
    formulas.run(start, 0);
    double kinetic = formulas.output(Kinetic);
    double potential = formulas.output(Potential);
    if (bodies() != nullptr) {
        const StateVector shares = Interpreter<double>(potential_, parameters_)
                                       .step(Layout::vectorOf(start, dynamics_.dimension), 0);
        kinetic = totalsOf(bodies()->network(), start).kinetic;
        potential = std::accumulate(shares.begin(), shares.end(), 0.0);
    }
    initialEnergy_ = kinetic + potential;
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
    const QString& known = panes_.at(pane).warning;
    return known.isEmpty() ? paneWarnings_.at(pane).get([&] { return stretchWarning(*this, pane); }) : known;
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
        Pane& pane = panes_.emplace_back(compilePane(scene_, index, dynamics_, parameters_));
        pane.title = translated(setup.label);
        if (pane.title.isEmpty()) {
            pane.title = setup.method.isEmpty() ? ownRuleName(scene_, index)
                                                : translated(methodById(setup.method).name);
        }
        pane.control ? forecastSteps(pane, dynamics_, parameters_) : analyse(pane);
        if (pane.warning.isEmpty() && pane.substeps != setup.substeps) {
            pane.warning = Tr::tr("The substeps have no effect, because the tolerance chooses the steps.");
        }
    }
    const bool costsVary =
        std::ranges::any_of(panes_, [](const Pane& pane) { return pane.control || pane.compiled.solves; });
    for (Pane& pane : costsVary ? std::span(panes_) : std::span<Pane>()) {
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
    return solution_->isExact() ? Tr::tr("exact") : Tr::tr("reference");
}

std::optional<QuadraticForm> Experiment::energyForm() const {
    const auto& values = scene_.system.parameters;
    return system_.solver == u"spring"
               ? std::optional(QuadraticForm{values.at("k") / 2, 0, values.at("mass") / 2})
               : std::nullopt;
}

void Experiment::analyse(Pane& pane) const {
    pane.warning = solution_->warning(pane.schedule.usualInterval(), pane.substeps);
    if (const std::optional<double> omega = solution_->restFrequency()) {
        pane.stability = measureStability(pane.compiled, parameters_, *omega, pane.schedule.usualInterval(),
                                          pane.substeps);
    }
    if (pane.stability && pane.stability->isAlarming()) {
        pane.warning = pane.stability->warning();
    } else if (stiffestLink_) {
        pane.warning = linkWarning(*bodies(), *stiffestLink_, pane.rule, scene_.frame, pane.substeps);
    } else if (system_.isFirstOrder()) {
        pane.warning = stiffnessWarning(pane.rule, eigenvaluesAt(dynamics_, parameters_, pane.start, 0),
                                        pane.schedule.usualInterval(), pane.substeps);
    }
    // Theory counts on a fixed number of equal steps in each frame.
    const std::optional<QuadraticForm> energy = pane.schedule.isEven() ? energyForm() : std::nullopt;
    const std::optional<StepMatrix> matrix =
        energy ? linearMatrix(pane.compiled, parameters_, pane.h) : std::nullopt;
    if (!matrix) {
        return;
    }
    const State& start = pane.start;
    pane.swing = matrix->swingFrom(MethodRunner(pane.compiled, parameters_, pane.h).start(start, 0),
                                   dynamics_.dimension);
    // Round-off alone leaves an area-preserving step's factor within a few units of the last place.
    if (pane.swing && std::abs(pane.swing->factor - 1) < 3e-15) {
        const auto& [form, factor, first] = *pane.swing;
        pane.swing->factor = 1;
        if (std::abs(form(start) - first) <= 1e-9 * first) {
            pane.modifiedEnergy = {form.xx * energy->vv, form.xv * energy->vv, energy->vv};
        }
    }
}

} // namespace driftlab
