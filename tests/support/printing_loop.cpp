#include "tests/support/printing_loop.h"

namespace driftlab::testing {

Stepping rungeKutta(const std::vector<std::vector<double>>& sceneries, const std::vector<double>& weights) {
    return [=](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
        std::vector<std::pair<Coordinates, Coordinates>> slopes;
        const auto advanced = [&](const std::vector<double>& shares) {
            std::pair state(x, v);
            for (std::size_t i = 0; i < shares.size(); ++i) {
                state.first += shares[i] * h * slopes[i].first;
                state.second += shares[i] * h * slopes[i].second;
            }
            return state;
        };
        for (const std::vector<double>& scenery : sceneries) {
            const auto [position, velocity] = advanced(scenery);
            slopes.emplace_back(velocity, force(position, velocity));
        }
        std::tie(x, v) = advanced(weights);
    };
}

Stepping textbookMethod(const QString& id) {
    const std::map<QString, Stepping> all{
        {"explicit-euler", rungeKutta({{}}, {1})},
        {"symplectic-euler",
         [](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
             v += force(x, v) * h;
             x += v * h;
         }},
        {"verlet",
         [](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
             const Coordinates a = force(x, v);
             x += v * h + a * (h * h / 2);
             v += (a + force(x, v + a * h)) * (h / 2);
         }},
        {"midpoint", rungeKutta({{}, {0.5}}, {0, 1})},
        {"heun", rungeKutta({{}, {1}}, {0.5, 0.5})},
        {"rk4", rungeKutta({{}, {0.5}, {0, 0.5}, {0, 0, 1}}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6})}};
    return all.at(id);
}

ForceFunction springForce(double k, double damping) {
    return [=](const Coordinates& x, const Coordinates& v) -> Coordinates { return -k * x - damping * v; };
}

ForceFunction orbitForce(double gm) {
    return [=](const Coordinates& x, const Coordinates& /*v*/) -> Coordinates {
        return -gm * x / std::pow((x * x).sum(), 1.5);
    };
}

std::vector<Coordinates> PrintingLoop::values() const {
    std::vector<Coordinates> all;
    Coordinates position = x;
    Coordinates velocity = v;
    for (int row = 0; row < firstRow + rows; ++row) {
        if (row >= firstRow) {
            Coordinates& printed = all.emplace_back(x.size() + (printsVelocity ? v.size() : 0));
            for (std::size_t i = 0; i < printed.size(); ++i) {
                printed[i] = shown(i < x.size() ? position[i] : velocity[i - x.size()]);
            }
        }
        for (int i = 0; i < stepsInRow; ++i) {
            step(force, position, velocity, h);
        }
    }
    return all;
}

QString PrintingLoop::table() const {
    QString text = header.isEmpty() ? QString() : header + u'\n';
    for (int row = firstRow; const Coordinates& printed : values()) {
        QStringList cells;
        if (printsTime) {
            cells << QString::number(row * stepsInRow * h, 'g', 10);
        }
        for (const double value : printed) {
            cells << QString::asprintf(format, value);
        }
        text += cells.join(u' ') + u'\n';
        ++row;
    }
    return text;
}

Comparison comparisonOf(const ExperimentPtr& experiment, const QString& text) {
    return *compareRuns(experiment, readTable(text, "mine.txt", hintsFor(experiment.get()))).front();
}

} // namespace driftlab::testing
