#include "core/swarm/survey_program.h"

#include "core/compiler/fusion.h"
#include "core/compiler/linear_solve.h"
#include "core/coupling/unrolling.h"
#include <numbers>

namespace driftlab {
namespace {

/// The twin of PhasePlane::pointOf.
Symbols phasePoint(const Symbols& x, const Symbols& v, System::PhasePlane plane) {
    constexpr double wholeTurn = 2 * std::numbers::pi;
    if (plane == System::PhasePlane::Radial) {
        const Symbol radius = dotOf(x, x).apply(Operation::Sqrt);
        return {radius, dotOf(x, v) / radius};
    }
    if (plane == System::PhasePlane::Angle) {
        return {x[0] - (x[0] / wholeTurn + 0.5).apply(Operation::Floor) * wholeTurn, v[0]};
    }
    return {x[0], v[0]};
}

} // namespace

Program surveyProgram(const Experiment& experiment, bool isPhasePlane) {
    const Layout& layout = experiment.dynamics().layout;
    const int dimension = layout.dimension();
    ProgramBuilder builder;
    const Value inputs = programInputs();
    const Symbol zero(builder, builder.constant(0));
    // An element's motion begins with the two vectors of a State.
    const auto vectorOf = [&](int element, int which) {
        return symbolsOf(builder,
                         std::span(inputs).subspan(layout.indexOf(which * dimension, element), dimension));
    };

    Symbol energy = zero;
    for (const Register share :
         builder.splice(unrolled(experiment.observable("energy").program, layout), inputs)) {
        energy = energy + Symbol(builder, share);
    }
    Symbol squares = zero;
    Symbol topSpeed = zero;
    for (int element = 0; element < layout.elements(); ++element) {
        squares = squares + dotOf(vectorOf(element, 0), vectorOf(element, 0));
        const Symbol speed = dotOf(vectorOf(element, 1), vectorOf(element, 1));
        topSpeed = element == 0 ? speed : larger(topSpeed, speed);
    }
    // Any one of several bodies may start at the origin, so theirs is the root mean square of all distances.
    const Symbol amplitude =
        layout.elements() > 1
            ? (squares / static_cast<double>(layout.elements())).apply(Operation::Sqrt)
            : Symbol(builder, builder.splice(experiment.observable("amplitude").program, inputs)[0]);

    Symbols outputs{energy, amplitude, topSpeed};
    const auto addPoint = [&](Symbols point) {
        point.resize(3, zero);
        std::ranges::copy(point, std::back_inserter(outputs));
    };
    const Elements& elements = experiment.elements();
    if (isPhasePlane) {
        addPoint(phasePoint(vectorOf(elements.selected, 0), vectorOf(elements.selected, 1),
                            experiment.system().phasePlane));
    }
    for (int element = 0; element < layout.elements() && !isPhasePlane; ++element) {
        Symbols place = vectorOf(element, 0);
        for (int i = 0; i < dimension && elements.centre; ++i) {
            place[i] = place[i] - vectorOf(*elements.centre, 0)[i];
        }
        addPoint(place);
    }
    return fuse(builder.finish(valueOf(outputs), dimension), experiment.parameters());
}

} // namespace driftlab
