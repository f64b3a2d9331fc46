#pragma once

#include "core/compiler/program.h"
#include "core/compiler/state.h"
#include "core/scene/scene.h"
#include <functional>

namespace driftlab {

/// What can be read off a state and plotted.
enum class Quantity : std::uint8_t {
    Energy,
    EnergyError,     ///< (E − E_exact(t)) / the divisor of EnergyScale
    EnergyErrorSize, ///< Its absolute value, which a min/max summary of the signed error cannot give.
    Displacement,    ///< The components of x.
    DisplacementY,
    DisplacementZ,
    Amplitude,
    Distance, ///< From the true motion, in (x, v).
    AmplitudeError,
    PhaseError, ///< Radians, counting whole turns.
    AngularMomentum,
    Momentum, ///< Its components, for interacting bodies.
    MomentumY,
    MomentumZ,
    Strain,     ///< The largest among the links.
    Stretch,    ///< The same, among those that are too long.
    Precession, ///< Radians, read once a revolution.
    ModifiedEnergy,
    Gap, ///< From the first pane.
    StepSize,
    Steps,
    Rejected,
    Forces, ///< Evaluations so far.

    // Of a game loop; see GameLoop.
    Accumulator, ///< Milliseconds.
    StepsInFrame,
    SimulatedTime,
    ApparentSpeed,

    // Of a swarm; see SwarmReading.
    MeanEnergy,
    EnergySpread,
    Escaped,
    TopSpeed,
    PatchArea,
    Plotted, ///< The components of the scene's own plots, from here on.
};

constexpr std::size_t quantityCount = static_cast<std::size_t>(Quantity::Plotted) + std::size_t{3} * maxPlots;

/// The components of a vector follow one another.
constexpr Quantity operator+(Quantity first, int component) {
    return static_cast<Quantity>(static_cast<int>(first) + component);
}

class Experiment;

/// A number that is read off a state alone, or a few that make a vector. Charts, readouts, blanks and tables
/// find it in a Sample under its quantity.
struct Observable {
    /// How the numbers of a state follow from the outputs of the program for each element.
    enum class Reduction : std::uint8_t {
        Selected, ///< Those of the selected element.
        Sum,
        LengthOfSum,
    };

    QString id;    ///< Of its chart.
    QString title; ///< Empty if it has none.
    QString axisTitle;
    Quantity quantity = Quantity::Energy;
    Program program;
    Reduction reduction = Reduction::Selected;
    /// In place of the program, for what is no sum over the elements.
    std::function<double(const State&)> measure;
    bool isPercent = false;
    /// For what may be 0 throughout: a size beside which its round-off is not to be seen.
    std::function<double(const Experiment&)> naturalSize;

    [[nodiscard]] int components() const {
        return measure || reduction == Reduction::LengthOfSum ? 1 : static_cast<int>(program.outputs.size());
    }
};

/// The id of the chart of one of a scene's plots.
inline QString plotId(qsizetype index) {
    return "plot-" + QString::number(index + 1);
}

} // namespace driftlab
