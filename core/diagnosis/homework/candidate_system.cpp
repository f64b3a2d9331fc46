#include "core/diagnosis/homework/candidate_system.h"

#include "core/base/round_numbers.h"
#include "core/compiler/compiler.h"
#include "core/language/parser.h"
#include "core/scene/scene_check.h"
#include "core/scene/typed_system.h"

namespace driftlab {
namespace {

Unknown constantAt(qsizetype index, Parameter::Allowed allowed) {
    return {.index = static_cast<int>(index),
            .least = allowed == Parameter::Allowed::Any
                         ? -largestValue
                         : (allowed == Parameter::Allowed::Positive ? 1 / largestValue : 0),
            .most = largestValue,
            .isOptionalTerm = allowed == Parameter::Allowed::NonNegative};
}

CandidateSystem systemOfForm(const Motion& motion, const Motion::Form& form, int dimension,
                             const State& mean) {
    CandidateSystem system{
        motion.id, &form, {.system = form.setup, .panes = {{.method = methods().front().id}}}, {dimension}};
    system.scene.system.setDimension(dimension);
    const System stock = systemFor(system.scene.system);
    system.dynamics = stock.dynamics(dimension);
    system.parameters = stock.valuesOf(form.setup.parameters);
    for (const auto& [name, formula] : form.guesses) {
        const Program program = compileFormulas({formula}, system.dynamics);
        Interpreter<double> guess(program, system.parameters);
        guess.run(mean, 0);
        system.parameters.at(system.dynamics.parameters.indexOf(name)) = guess.output(0);
    }
    for (const auto& [name, allowed] : form.fitted) {
        system.constants.push_back(constantAt(system.dynamics.parameters.indexOf(name), allowed));
    }
    return system;
}

CandidateSystem withBounce(CandidateSystem system, const Motion::Bounce& bounce, const Impact& impact) {
    const QString axis = system.dynamics.layout.axisName(impact.axis);
    system.bounce = &bounce;
    system.impact = impact;
    const QString lines = QString(bounce.lines)
                              .replace(u'X', "x." + axis)
                              .replace(u'V', "v." + axis)
                              .replace("side", impact.side > 0 ? "1" : "(-1)");
    if (lines.contains("STEP")) {
        system.aroundStep = lines;
    } else {
        system.dynamics.afterStep = parseRule(lines);
    }
    const double low = impact.side * evaluateConstant(bounce.floorRange.at(0), impact.values);
    const double high = impact.side * evaluateConstant(bounce.floorRange.at(1), impact.values);
    const auto first = static_cast<int>(system.parameters.size());
    system.dynamics.parameters << "floor" << "bounce";
    // Where the floor only decides in which step the body turns, no fit can move it, so it starts out round.
    system.parameters.push_back(roundNumbersNear((low + high) / 2, std::abs(high - low) / 2).front().value);
    system.parameters.push_back(impact.values.at("bounce"));
    system.constants.push_back({.index = first});
    system.constants.push_back({.index = first + 1, .least = 0, .most = 1});
    return system;
}

void addCandidates(CandidateSystem& system) {
    // A step that the pane would choose for itself cannot be fitted.
    for (PaneSetup& pane : system.scene.panes) {
        pane.tolerance.reset();
    }
    if (!system.aroundStep.isEmpty()) {
        system.candidates =
            wrappedCandidates(system.aroundStep, system.scene, system.dynamics, system.parameters);
        return;
    }
    system.candidates = soundCandidates(system.scene, system.dynamics, system.parameters);
    std::ranges::move(mistakenCandidates(system.scene, system.dynamics, system.parameters),
                      std::back_inserter(system.candidates));
    // Each kind of bounce multiplies the hypotheses, so bounces are tried only with plain methods.
    std::erase_if(system.candidates, [&](const Candidate& each) {
        return system.bounce != nullptr &&
               (each.pane.compiled.solves || each.pane.compiled.layout.has(Layout::Role::Memory) ||
                (each.mistake != nullptr && each.mistake->constants.empty()));
    });
    system.accurate = accurateCandidate(system.scene, system.dynamics, system.parameters);
}

} // namespace

StateShape shapeOf(const Experiment* experiment) {
    if (experiment == nullptr) {
        return {};
    }
    StateShape shape{.dimension = experiment->dynamics().dimension,
                     .variables = experiment->dynamics().layout.variablesInSlots(),
                     .writtenOrder = experiment->dynamics().hasVelocity()
                                         ? std::vector<int>()
                                         : experiment->dynamics().layout.slotsOfY(),
                     .start = experiment->scene().system.initial};
    if (experiment->dynamics().coupling) {
        shape.isPinned = experiment->elements().isPinned;
        for (int body = 0; body < experiment->dynamics().layout.elements(); ++body) {
            shape.bodies << experiment->elements().nameOf(body);
        }
    }
    return shape;
}

CandidateSystem systemOf(const Experiment& experiment) {
    CandidateSystem system{experiment.system().id, nullptr,
                           experiment.scene(),     shapeOf(&experiment),
                           experiment.dynamics(),  experiment.parameters()};
    for (const Parameter& parameter : experiment.system().parameters) {
        system.constants.push_back(constantAt(std::ssize(system.constants), parameter.allowed));
    }
    addCandidates(system);
    return system;
}

std::vector<CandidateSystem> likelySystems(const Recording& recording, const Kinematics& kinematics,
                                           double unit, const std::optional<Impact>& impact) {
    std::vector<CandidateSystem> systems;
    double least = 1;
    for (const Motion& motion : motions()) {
        for (const Motion::Form& form : motion.forms) {
            if (std::ranges::count(form.dimensions, recording.dimension()) == 0) {
                continue;
            }
            CandidateSystem system = systemOfForm(motion, form, recording.dimension(), kinematics.mean(unit));
            std::vector<int> fitted;
            std::ranges::transform(system.constants, std::back_inserter(fitted), &Unknown::index);
            system.misfit = kinematics.fitForce(system.dynamics, system.parameters, fitted, unit);
            least = std::min(least, system.misfit);
            for (std::size_t i = 0; i < motion.bounces.size() && impact; ++i) {
                systems.push_back(withBounce(system, motion.bounces[i], *impact));
            }
            systems.push_back(std::move(system));
        }
    }
    // A first-order method bends the path, so a force has to be far worse than the best to be ruled out.
    std::erase_if(systems,
                  [least](const CandidateSystem& system) { return system.misfit > 3 * least + 0.1; });
    std::ranges::for_each(systems, addCandidates);
    return systems;
}

} // namespace driftlab
