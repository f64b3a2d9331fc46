#include "core/diagnosis/homework/ratios.h"

#include "core/base/least_squares.h"

#include <numeric>

namespace driftlab {
namespace {

void addDivisors(const Expression& formula, QStringList& names) {
    if (formula.kind == Expression::Kind::Binary && formula.text == u'/') {
        names << formula.operands.back().names();
    }
    for (const Expression& operand : formula.operands) {
        addDivisors(operand, names);
    }
}

/// Those that the formulas divide by come first, so that a ratio reads as the formulas do.
std::vector<int> divisorsFirst(const Dynamics& dynamics) {
    QStringList divisors;

    for (const Statement& line : dynamics.rates) {
        addDivisors(line.values.front(), divisors);
    }
    std::vector<int> order(dynamics.parameters.size());
    std::iota(order.rbegin(), order.rend(), 0);
    std::ranges::stable_partition(order,
                                  [&](int index) { return divisors.contains(dynamics.parameters[index]); });
    return order;
}

std::vector<double> firstValuesOf(const Simulation& simulation, const Recording& recording, Budget& budget) {
    Replay replay(simulation, recording, Pace::WholeRun, {}, budget);
    std::vector<double> values;
    for (std::size_t row = 0; row < std::min<std::size_t>(recording.rows(), 30); ++row) {
        const double* state = replay.next();
        for (const int role : recording.stateRoles) {
            values.push_back(state[slotOfRole(role, simulation.pane->compiled.layout.dimension())]);
        }
    }
    return values;
}

/// How the first rows change with the logarithm of a parameter.
std::vector<double> effectOf(int index, Simulation simulation, const Recording& recording, Budget& budget) {
    constexpr double probe = 1e-4;
    const double value = simulation.parameters[index];
    simulation.parameters[index] = value * std::exp(probe);
    std::vector<double> effect = firstValuesOf(simulation, recording, budget);
    simulation.parameters[index] = value * std::exp(-probe);
    std::ranges::transform(effect, firstValuesOf(simulation, recording, budget), effect.begin(),
                           [](double above, double below) { return (above - below) / (2 * probe); });
    return effect;
}

/// The powers of a factor by which the `others` best make up for that factor in the pivot, in twelfths.
std::vector<double> powersAgainst(int pivot, const std::vector<int>& others,
                                  const std::vector<std::vector<double>>& effects) {
    const std::vector<double>& own = effects[pivot];
    const double allowed = 1e-6 * std::sqrt(std::inner_product(own.begin(), own.end(), own.begin(), 0.0));
    const auto residualsAt = [&](std::span<const double> powers) {
        std::vector<double> left = own;
        for (std::size_t i = 0; i < left.size(); ++i) {
            for (std::size_t other = 0; other < others.size(); ++other) {
                left[i] += powers[other] * effects[others[other]][i];
            }
            left[i] /= allowed;
        }
        return left;
    };
    std::vector<double> powers = fitLeastSquares(residualsAt, std::vector<double>(others.size()),
                                                 std::vector<double>(others.size(), 1))
                                     .values;
    for (double& power : powers) {
        power = std::round(12 * power) / 12;
    }
    return powers;
}

} // namespace

QString Combination::nameAmong(const QStringList& names) const {
    QStringList above;
    QStringList below;
    for (const auto& [index, power] : powers) {
        (power > 0 ? above : below) << names.at(index) +
                                           (std::abs(power) == 1
                                                ? QString()
                                                : u'^' + QString::number(std::abs(power), 'g', 4));
    }
    return (QStringList(above.join(u'*')) + below).join(u'/');
}

double Combination::valueAt(std::span<const double> parameters) const {
    double above = 1;
    double below = 1;
    for (const auto& [index, power] : powers) {
        (power > 0 ? above : below) *= std::pow(parameters[index], std::abs(power));
    }
    return above / below;
}

std::vector<Combination> visibleCombinations(const Explanation& explanation, const Recording& recording,
                                             Budget& budget) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    Q_ASSERT(system.isGiven());
    const Simulation& simulation = explanation.fit.simulation;
    std::map<int, Combination> visible;
    std::vector<std::vector<double>> effects;
    for (int index = 0; index < std::ssize(system.parameters); ++index) {
        visible[index] = {{{index, 1}}};
        effects.push_back(effectOf(index, simulation, recording, budget));
    }
    std::vector<int> others = divisorsFirst(system.dynamics);
    for (const int pivot : std::vector(others)) {
        std::erase(others, pivot);
        const std::vector<double> powers = powersAgainst(pivot, others, effects);
        // The tangent only suggests the powers. The rows have to agree after a large change too.
        constexpr double factor = 4;
        Simulation scaled = simulation;
        scaled.parameters[pivot] *= factor;
        for (std::size_t i = 0; i < others.size(); ++i) {
            scaled.parameters[others[i]] *= std::pow(factor, powers[i]);
        }
        if (std::ranges::count(powers, 0.0) == std::ssize(powers) ||
            disagreementOf(scaled, recording, Pace::WholeRun, budget, 2, explanation.fit.rows).first) {
            continue;
        }
        for (std::size_t i = 0; i < others.size(); ++i) {
            std::map<int, double>& own = visible.at(others[i]).powers;
            for (const auto& [index, power] : visible.at(pivot).powers) {
                own[index] = std::round(12 * (own[index] - powers[i] * power)) / 12;
            }
            std::erase_if(own, [](const auto& entry) { return entry.second == 0; });
        }
        visible.erase(pivot);
    }
    std::vector<Combination> all;
    std::ranges::transform(visible, std::back_inserter(all), &std::map<int, Combination>::value_type::second);
    return all;
}

} // namespace driftlab
