#include "core/experiment/pane.h"

#include "core/base/words.h"
#include "core/compiler/carry.h"
#include "core/compiler/symbol.h"
#include "core/coupling/unrolling.h"
#include "core/language/parser.h"
#include "core/language/printer.h"
#include "core/numerics/force_cost.h"
#include "core/numerics/method.h"
#include "core/scene/refusals.h"

namespace driftlab {
namespace {

QString unfitMessage(const Method& method, const Dynamics& dynamics) {
    QStringList fit;
    for (const Method& other : methods()) {
        if (other.runsOn(dynamics)) {
            fit << other.id;
        }
    }
    return Tr::tr("%1 needs a position and a velocity, which first-order equations do not have; these "
                  "methods run on them: %2")
        .arg(translated(method.name), fit.join(", "));
}

/// The panes share their births, so a pane's nudge is added as each copy starts.
Program nudged(const Program& start, qsizetype slot, double nudge) {
    ProgramBuilder builder;
    Value inputs = programInputs();
    Register& value = inputs[input::state + slot];
    value = (Symbol(builder, value) + nudge).id();
    return builder.finish(builder.splice(start, inputs), start.dimension);
}

Step swarmStepOf(const Pane& pane, std::size_t index) {
    const std::optional<Step> step = unrolled(
        pane.control
            ? pane.control->startingLike(pane.control->start<double>(pane.start, pane.tolerance, pane.h))
            : pane.compiled.asStep());
    if (!step) {
        refuse(Feature::Swarm, Feature::LargeStep, index);
    }
    return *step;
}

void addTolerance(Pane& pane, double tolerance, std::size_t index, const Dynamics& dynamics,
                  std::span<const double> parameters) {
    if (pane.compiled.layout.has(Layout::Role::Memory)) {
        refuse(Feature::Tolerance, Feature::Memory, index);
    }
    pane.step = pane.control.emplace(pane.compiled, dynamics, parameters, pane.start).step();
    pane.tolerance = tolerance;
}

} // namespace

StateVector Pane::stateFrom(const State& motion, std::span<const double> parameters,
                            Precision precision) const {
    if (control) {
        return precision == Precision::Float32 ? control->start<float>(motion, tolerance, h)
                                               : control->start<double>(motion, tolerance, h);
    }
    StateVector state = Layout::vectorOf(motion, compiled.layout.dimension());
    if (!step.start.coupling || !step.start.coupling->isCostly()) {
        state = precision == Precision::Float32
                    ? Interpreter<float>(compiled.start, parameters, h).step(state, 0)
                    : Interpreter<double>(compiled.start, parameters, h).step(state, 0);
    }
    state.resize(step.layout.wholeSize());
    return state;
}

Pane compilePane(const Scene& scene, std::size_t index, const Dynamics& dynamics,
                 std::span<const double> parameters, int nudgedElement) {
    const PaneSetup& setup = scene.panes.at(index);

    const bool isStock = !setup.method.isEmpty();
    const auto fail = [&](const QString& key, const QString& message) {
        throw SceneError({SceneError::Section::Pane, key, index}, message);
    };
    if (isStock && !methodById(setup.method).runsOn(dynamics)) {
        fail("method", unfitMessage(methodById(setup.method), dynamics));
    }

    Pane pane{.substeps = setup.tolerance ? 1 : setup.substeps,
              .schedule = StepSchedule(scene, index),
              .start = scene.system.initial};
    pane.h = pane.schedule.usualInterval() / pane.substeps;
    const qsizetype place = dynamics.layout.indexOf(dynamics.layout.slotsOfY().front(), nudgedElement);
    if (setup.nudge != 0) {
        pane.start.at(static_cast<int>(place), dynamics.dimension) += setup.nudge;
    }
    try {
        pane.source = isStock ? methodById(setup.method).ruleFor(dynamics) : setup.rule;
        pane.rule = parseRule(pane.source);
        pane.lines = printLines(pane.rule);
        Dynamics own = dynamics;
        own.sweeps = setup.iterations;
        const bool settles = setup.tolerance && setup.contact == Contact::AfterStep;
        pane.compiled = compileRule(pane.rule, own, settles ? Contact::Settling : setup.contact);
    } catch (const RuleError& error) {
        fail(isStock ? "method" : "rule",
             Tr::tr("the rule of pane %1, %2").arg(QString::number(index + 1), error.message()));
    }

    if (setup.tolerance) {
        addTolerance(pane, *setup.tolerance, index, dynamics, parameters);
    }
    if (scene.swarm) {
        pane.swarmStep = swarmStepOf(pane, index);
        pane.swarmStep.start = nudged(pane.swarmStep.start, place, setup.nudge);
    }
    if (!setup.tolerance) {
        if (dynamics.coupling) {
            pane.compiled = carryingForces(pane.compiled, maxStateSize - 3);
        }
        pane.step = countingForces(pane.compiled);
    }
    return pane;
}

} // namespace driftlab
