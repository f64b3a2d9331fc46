#include "core/diagnosis/code/probe.h"

#include <numeric>
#include <ranges>

namespace driftlab::code {
namespace {

/// A longer step, if the force hardly changes within the probe's. Under a steady force all methods look
/// alike.
double tellingStep(const Motion& motion, const Probe& probe) {
    double h = probe.h;
    for (int round = 0;
         round < 16 && !motion.turn.isIterated && std::ranges::any_of(motion.force(), &TermNode::varies);
         ++round, h *= 2) {
        if (const double change = forceChangeIn(motion, probe, h); !(change < (round == 0 ? 0.03 : 0.12))) {
            return std::isfinite(change) ? h : std::max(probe.h, h / 2);
        }
    }
    return probe.h;
}

/// A stiff force would make any step blow up, and every method look alike beside that.
Probe withStableStep(const Motion& motion, Probe probe) {
    for (int round = 0; round < 24; ++round) {
        const Numbers once =
            codeSteps(motion, probe.state, oddTime * probe.timeScale, probe.h, comparedSteps);
        const Numbers twice =
            codeSteps(motion, probe.state, oddTime * probe.timeScale, probe.h / 2, 2 * comparedSteps);
        if (probe.distance(motion, once, twice) <= 0.1 * probe.distance(motion, twice, probe.state) ||
            motion.excess > 0) {
            break;
        }
        probe.h /= 2;
    }
    return probe;
}

} // namespace

Numbers combined(const Numbers& a, const Numbers& b, const std::function<double(double, double)>& apply) {
    Numbers result(std::max(a.size(), b.size()));
    for (std::size_t i = 0; i < result.size(); ++i) {
        result[i] = apply(a[std::min(i, a.size() - 1)], b[std::min(i, b.size() - 1)]);
    }
    return result;
}

double lengthOf(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0,
                           [](double sum, double part) { return std::hypot(sum, part); });
}

Numbers joinedNumbers(Numbers first, const Numbers& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

QHash<Term, double> valuesAt(const Motion& motion, const Numbers& state, double t, double h) {
    QHash<Term, double> values = motion.conditions;
    values[motion.t] = t;
    values[motion.h] = h;
    for (std::size_t i = 0; i < state.size(); ++i) {
        values[motion.state[i].symbol] = state[i];
    }
    for (std::size_t i = 0; i < motion.extremes.size(); ++i) {
        values[motion.extremes[i]] = std::copysign(1 + 0.3 * std::sin(2.4 * static_cast<double>(i + 1)),
                                                   motion.extremes[i]->value.value_or(1));
    }
    for (const Motion::Variable& kept : motion.memory) {
        if (kept.settled == nullptr) {
            values[kept.symbol] = kept.start->value.value_or(0) == 0 ? 0.37 : *kept.start->value;
        }
    }
    return values;
}

Numbers forceAt(const Motion& motion, const Numbers& state, double t) {
    Numbers force;
    std::ranges::transform(
        motion.force(), std::back_inserter(force),
        [value = Evaluation(valuesAt(motion, state, t, 0))](Term rate) mutable { return value(rate); });
    return force;
}

QHash<Term, double> settledAt(const Motion& motion, const Numbers& state, double t, double h) {
    QHash<Term, double> values = valuesAt(motion, state, t, h);
    Evaluation start(values);
    for (const Motion::Variable& kept : motion.memory) {
        if (kept.settled != nullptr) {
            values[kept.symbol] = start(kept.settled);
        }
    }
    return values;
}

Numbers rk4After(const Motion& motion, Numbers state, double t, double time, int steps) {
    const auto slopeAt = [&](const Numbers& at, double now) {
        const auto velocities =
            motion.axes > 0 ? at.begin() + static_cast<std::ptrdiff_t>(motion.axes) : at.end();
        return joinedNumbers({velocities, at.end()}, forceAt(motion, at, now));
    };
    const auto moved = [](const Numbers& from, const Numbers& slope, double by) {
        return combined(from, slope, [by](double value, double rate) { return value + by * rate; });
    };
    const double h = time / steps;
    for (int step = 0; step < steps; ++step, t += h) {
        const Numbers k1 = slopeAt(state, t);
        const Numbers k2 = slopeAt(moved(state, k1, h / 2), t + h / 2);
        const Numbers k3 = slopeAt(moved(state, k2, h / 2), t + h / 2);
        const Numbers k4 = slopeAt(moved(state, k3, h), t + h);
        state = moved(moved(moved(moved(state, k1, h / 6), k2, h / 3), k3, h / 3), k4, h / 6);
    }
    return state;
}

QHash<Term, double> withHistory(const Motion& motion, const Numbers& state, double t, double h, int late) {
    QHash<Term, double> values = settledAt(motion, state, t, h);
    for (int back = longestHistory; back >= 0; --back) {
        const Numbers past = rk4After(motion, state, t, -back * h, 8);
        values[motion.t] = t - (back + late) * h;
        for (std::size_t i = 0; i < past.size(); ++i) {
            values[motion.state[i].symbol] = past[i];
        }
        Evaluation value(values);
        for (const Motion::Variable& kept : motion.memory) {
            if (kept.settled != nullptr && back > 0) {
                values[kept.symbol] = value(kept.smooth);
            }
        }
    }
    return values;
}

Numbers stepsFrom(const Motion& motion, QHash<Term, double> values, Numbers state, double t, double h,
                  int steps, std::array<Numbers, 2>* seen) {
    for (int step = 0; step < steps; ++step) {
        values[motion.t] = t + step * h;
        Evaluation value(values);
        TermList all;
        for (std::size_t i = 0; i < state.size(); ++i) {
            values[motion.state[i].symbol] = state[i] = value(all.emplace_back(motion.state[i].smooth));
        }
        for (const Motion::Variable& kept : motion.memory) {
            if (kept.settled != nullptr) {
                values[kept.symbol] = value(all.emplace_back(kept.smooth));
            }
        }
        if (seen != nullptr && step == 0) {
            std::ranges::transform(nodesOf(all), std::back_inserter((*seen)[0]), std::ref(value));
            for (const Turn::Assignment& assignment : motion.turn.assignments) {
                std::ranges::transform(assignment.after, std::back_inserter((*seen)[1]), std::ref(value));
            }
        }
    }
    return state;
}

Numbers codeSteps(const Motion& motion, const Numbers& state, double t, double h, int steps,
                  std::array<Numbers, 2>* seen) {
    return stepsFrom(motion, settledAt(motion, state, t, h), state, t, h, steps, seen);
}

double forceChangeIn(const Motion& motion, const Probe& probe, double h) {
    const double t = oddTime * probe.timeScale;
    const Numbers first = forceAt(motion, probe.state, t);
    double change = 0;
    for (const int steps : {1, comparedSteps}) {
        change +=
            lengthOf(combined(forceAt(motion, codeSteps(motion, probe.state, t, h, steps), t + steps * h),
                              first, std::minus()));
    }
    return change / lengthOf(first);
}

Probe probeOf(const Motion& motion, int sample) {
    const std::size_t places = motion.axes > 0 ? motion.axes : motion.state.size();
    double size = 0;
    for (std::size_t i = 0; i < places; ++i) {
        size = std::max(size, std::abs(motion.state[i].start->value.value_or(0)));
    }
    size = size == 0 || !motion.extremes.empty() ? 1 : size;
    const auto at = [&](double timeScale) {
        Probe probe{.timeScale = timeScale};
        for (std::size_t i = 0; i < motion.state.size(); ++i) {
            const double odd = std::sin(2.4 * static_cast<double>(i) + 1.3 * sample + 1);
            // Equations often hold only for positive values.
            const double part = (motion.axes == 0 && sample < 2) || sample == 0
                                    ? 0.8 + 0.4 * odd
                                    : odd + std::copysign(0.3, odd);
            const std::optional<double> start = sample == startSample && motion.state[i].start != nullptr
                                                    ? motion.state[i].start->value
                                                    : std::nullopt;
            probe.state.push_back(start.value_or(size * part / (i < places ? 1 : timeScale)));
        }
        return probe;
    };
    // How much the force changes the state within that time.
    const auto effect = [&](double timeScale) {
        const double length = lengthOf(forceAt(motion, at(timeScale).state, oddTime * timeScale));
        return length * timeScale * (motion.axes > 0 ? timeScale : 1) / size;
    };
    double timeScale = 1;
    for (int round = 0; round < 24 && effect(timeScale) > 0 && std::abs(std::log(effect(timeScale))) > 0.4;
         ++round) {
        // A force that grows with the time makes a full correction overshoot.
        timeScale /= std::pow(effect(timeScale), round < 3 ? 0.5 : 0.25);
    }
    Probe probe = at(timeScale);
    // A few trips of a solver converge only with a short step.
    probe.h = (motion.turn.isIterated ? 0.03 : 0.2) * timeScale / std::max(1.0, effect(timeScale));
    probe.h = tellingStep(motion, probe);
    return withStableStep(motion, probe);
}

} // namespace driftlab::code
