#pragma once

// Students' programs, written apart from the rule language so that they can test it.

#include "core/diagnosis/homework/findings.h"

#include <valarray>

namespace driftlab::testing {

using Coordinates = std::valarray<double>;
using ForceFunction = std::function<Coordinates(const Coordinates& x, const Coordinates& v)>;
using Stepping = std::function<void(const ForceFunction& force, Coordinates& x, Coordinates& v, double h)>;

/// An explicit Runge-Kutta method, with a row of its tableau for each scenery.
Stepping rungeKutta(const std::vector<std::vector<double>>& sceneries, const std::vector<double>& weights);

/// By the id of the stock method that it is: the two Eulers, `verlet`, `midpoint`, `heun` or `rk4`.
Stepping textbookMethod(const QString& id);

ForceFunction springForce(double k, double damping = 0);
ForceFunction orbitForce(double gm);

/// A loop that prints a row and takes a step.
struct PrintingLoop {
    Stepping step;
    ForceFunction force;
    Coordinates x;
    Coordinates v;
    double h = 0.05;
    int rows = 100;
    const char* format = "%.6f";
    bool printsTime = true;
    bool printsVelocity = true;
    int stepsInRow = 1;
    int firstRow = 0;
    QString header;
    std::function<double(double)> shown = [](double value) { return value; };

    /// The positions, and then the velocities, of each row that is printed.
    [[nodiscard]] std::vector<Coordinates> values() const;
    [[nodiscard]] QString table() const;
};

/// Of the first run of a table's text.
Comparison comparisonOf(const ExperimentPtr& experiment, const QString& text);

} // namespace driftlab::testing
