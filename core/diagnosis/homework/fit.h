#pragma once

#include "core/diagnosis/homework/judge.h"

namespace driftlab {

/// A number of a simulation that is left to the data.
struct Unknown {
    enum class Kind : std::uint8_t { Step, Parameter, Start };

    Kind kind = Kind::Parameter;
    int index = 0;    ///< Of the parameter, or the role of the start's component.
    double scale = 1; ///< Its typical size.
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    /// The time column may hold the step near a value.
    double centre = 0;
    double tolerance = std::numeric_limits<double>::infinity();
    double spread = 0;           ///< After a fit, how far from its value the data would allow it.
    bool isOptionalTerm = false; ///< At 0, its term of the force is gone.

    [[nodiscard]] bool isWellKnown() const { return tolerance < 1e-3 * scale; }
    [[nodiscard]] double& in(Simulation& simulation) const;
    [[nodiscard]] double in(const Simulation& simulation) const;
};

// In allowances. It is enough for a first sifting that the values nearly agree, but a verdict has to have
// them within their rounding, as nearly as a fit can find that.
constexpr double screeningMargin = 2;
constexpr double strictMargin = 1.02;

/// A simulation whose unknowns are being fitted to a recording.
struct Fit {
    Simulation simulation;
    std::vector<Unknown> unknowns;
    qint64 reach = 0;       ///< In steps. Later rows are not fitted, unless too few would remain.
    std::size_t rows = 0;   ///< How many of the first rows are known to agree.
    double rms = 0;         ///< Of the last try, in allowances.
    double gap = 0;         ///< The RMS in the data's units, to compare fits whose allowances differ.
    bool isEstimate = true; ///< Some of its numbers are, or were, unknowns.
    bool agrees = false;    ///< In all the rows that were tried.
    double margin = screeningMargin;  ///< In allowances, by which an estimate may miss a value.
    std::size_t rowsBeforeBounce = 0; ///< 0 if there is none.
};

/// So many rows have to be seen to agree before round-off may hide the others.
constexpr std::size_t leastRowsInSight = 50;

/// Fits the first rows by least squares. Step by step, the start plays no part.
Fit fitRows(Fit fit, const Recording& recording, Pace pace, std::size_t rows, Budget& budget);

/// Step by step first, where that is possible, since neither the start nor a wrong constant can then hide the
/// method. Then ever longer runs from the start, in which gaps add up that one step's rounding would hide. It
/// stops at the first that fails, or at its reach.
Fit fitRun(Fit fit, const Recording& recording, Budget& budget);

/// Holds each unknown that has left its range at the end of it, and fits the others again.
Fit keptInRange(Fit fit, const Recording& recording, Budget& budget);

} // namespace driftlab
