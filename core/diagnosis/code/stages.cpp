#include "core/diagnosis/code/stages.h"

#include "core/diagnosis/code/rule_runner.h"

namespace driftlab::code {
namespace {

/// What its statements store, in order, each with its place.
std::vector<std::pair<Term, Place>> storedValuesOf(const Turn& turn) {
    std::vector<std::pair<Term, Place>> all;
    for (const Turn::Assignment& assignment : turn.assignments) {
        for (const Term term : assignment.isMinor ? TermList() : assignment.after) {
            all.emplace_back(term, assignment.place);
        }
    }
    return all;
}

bool isReadIn(const Turn& turn, Term term) {
    return std::ranges::any_of(turn.assignments, [&](const Turn::Assignment& other) {
        return std::ranges::any_of(other.after, [&](Term each) { return each != term && reads(each, term); });
    });
}

/// That of the statement which asked for a value, and not of the one in the force's function.
Place lastPlaceOf(const Turn& turn, Term term) {
    const auto last =
        std::find_if(turn.assignments.rbegin(), turn.assignments.rend(), [&](const Turn::Assignment& each) {
            return !each.isMinor && contains(each.after, term);
        });
    Q_ASSERT(last != turn.assignments.rend());
    // A statement that runs for each stage is the force's, and its caller is the next to use its value.
    const auto isOnce = [&](const Turn::Assignment& each) {
        return std::ranges::count(turn.assignments, each.place, &Turn::Assignment::place) < 4;
    };
    const auto caller =
        std::find_if(last.base() - 1, turn.assignments.end(), [&](const Turn::Assignment& each) {
            return !each.isMinor && isOnce(each) &&
                   std::ranges::any_of(each.after, [&](Term stored) { return reads(stored, term); });
        });
    const bool isCalled =
        caller != turn.assignments.end() && std::ranges::any_of(turn.parts, [&](const Node* part) {
            return part->is(Node::Kind::Function) && part->place.holds(last->place) &&
                   !part->place.holds(caller->place);
        });
    return isCalled ? caller->place : last->place;
}

bool isNear(double a, double b, double part) {
    return b != 0 && std::abs(a - b) <= part * std::abs(b);
}

/// A stage that is written twice is no odd one, but leaves another out. `valuesOf` gives a stage's state and
/// force as they are, and times a step and half a step.
bool hasEveryStage(const Motion& motion, const Probe& probe, Evaluation& valueOf,
                   const std::function<Numbers(std::size_t)>& valuesOf) {
    const TermList live = nodesOf(motion.smoothNexts());
    Numbers seen = probe.state;
    for (const auto& [term, place] : storedValuesOf(motion.turn)) {
        seen.push_back(contains(live, term) ? valueOf(term) : 0);
    }
    for (std::size_t stage = 0; stage < 4; ++stage) {
        const Numbers all = valuesOf(stage);
        const std::size_t width = all.size() / 3;
        for (std::size_t i = motion.axes > 0 ? motion.axes : motion.state.size(); i < width; ++i) {
            if (std::ranges::none_of(seen, [&](double value) {
                    return isNear(value, all[i], probeTolerance) ||
                           isNear(value, all[width + i], probeTolerance);
                })) {
                return false;
            }
        }
    }
    return true;
}

/// The lines that leave a variable elsewhere than a step of RK4 does.
std::vector<int> oddSumsIn(const Motion& motion, const Probe& probe, Evaluation& value) {
    const Numbers right = rk4After(motion, probe.state, oddTime * probe.timeScale, probe.h, 1);
    std::set<int> lines;
    for (std::size_t i = 0; i < right.size(); ++i) {
        if (std::abs(value(motion.state[i].smooth) - right[i]) >
            probeTolerance * std::abs(right[i] - probe.state[i])) {
            lines.insert(motion.lineOf(motion.state[i].smooth));
        }
    }
    return {lines.begin(), lines.end()};
}

/// The values that a variable's new value takes with RK4's weights, in order, each as a rate in a very short
/// step.
std::vector<std::pair<double, Term>> weighedSlopesOf(const Motion& motion, const Motion::Variable& variable) {
    constexpr double tiny = 1e-7;
    const QHash<Term, double> state = settledAt(motion, probeOf(motion, 0).state, oddTime, tiny);
    Evaluation value(state);
    std::vector<std::pair<double, Term>> slopes;
    for (const auto& [term, place] : storedValuesOf(motion.turn)) {
        if (term->isLeaf() || !reads(variable.smooth, term) ||
            std::ranges::count(slopes, term, &std::pair<double, Term>::second) > 0) {
            continue;
        }
        QHash<Term, double> nudged = state;
        nudged[term] = value(term) + 1e-3;
        const double weight = (Evaluation(nudged)(variable.smooth) - value(variable.smooth)) / 1e-3;
        for (const double unit : {tiny, 1.0}) {
            if (isNear(weight, unit / 6, 1e-2) || isNear(weight, unit / 3, 1e-2)) {
                slopes.emplace_back(value(term) * unit / tiny, term);
            }
        }
    }
    return slopes;
}

/// The first of RK4's slopes that differs from the first one even in a very short step. It spoils the rate
/// that the whole step comes to, by which the stages are otherwise judged.
std::optional<Place> firstStraySlopeIn(const Motion& motion) {
    std::optional<Place> first;
    for (const Motion::Variable& variable : motion.memory.empty() && motion.excess == 0
                                                ? std::span(motion.state)
                                                : std::span<const Motion::Variable>()) {
        const std::vector<std::pair<double, Term>> slopes = weighedSlopesOf(motion, variable);
        const auto strays = [&](const std::pair<double, Term>& each) {
            return !isNear(each.first, slopes[0].first, 1e-3);
        };
        if (slopes.size() == 4 && std::ranges::any_of(slopes, strays)) {
            const Place place = lastPlaceOf(motion.turn, std::ranges::find_if(slopes, strays)->second);
            first = first && first->offset < place.offset ? first : place;
        }
    }
    return first;
}

} // namespace

Stages stagesIn(const Motion& motion) {
    if (motion.keepsPosition || std::ranges::count(motion.memory, nullptr, &Motion::Variable::settled) > 0 ||
        motion.excess > 0) {
        return {};
    }
    const Probe probe = probeOf(motion, 0);
    const double t = oddTime * probe.timeScale;
    const auto& rules = stockRules(motion.axes == 0);
    const RuleRun run =
        runRule(std::ranges::find(rules, QStringLiteral("rk4"), &std::pair<QString, Rule>::first)->second,
                motion, {}, probe);
    // For each stage, its state and force as they are, and times a step or half a step.
    const auto valuesOf = [&](std::size_t stage, double h) {
        const Numbers plain = joinedNumbers(run.stages[stage].first, run.stages[stage].second);
        return joinedNumbers(joinedNumbers(plain, combined(plain, {h}, std::multiplies())),
                             combined(plain, {h / 2}, std::multiplies()));
    };
    const double tiny = 1e-8 * probe.h;
    std::array values{Evaluation(settledAt(motion, probe.state, t, tiny)),
                      Evaluation(settledAt(motion, probe.state, t, probe.h))};

    const Numbers limits = valuesOf(0, tiny);
    const std::size_t width = limits.size() / 3;
    const TermList nexts = motion.smoothNexts();
    const TermList live = nodesOf(nexts);
    std::optional<Place> odd;
    std::array<std::set<Term>, 3> slopes; // As they are, and times each part of the step.
    const auto count = [&] { return std::ranges::max(slopes, {}, &std::set<Term>::size).size(); };
    std::optional<Place> unused;
    for (const auto& [term, place] : storedValuesOf(motion.turn)) {
        const auto limit = std::ranges::find_if(
            limits, [&, stored = term](double each) { return isNear(values[0](stored), each, 1e-5); });
        if (limit == limits.end() || contains(nexts, term)) {
            continue;
        }
        const std::size_t i = limit - limits.begin();
        if (!contains(live, term)) {
            const bool isMiddle = i % width >= motion.state.size() &&
                                  isNear(values[1](term), valuesOf(1, probe.h)[i], probeTolerance) &&
                                  !isNear(values[1](term), valuesOf(0, probe.h)[i], 1e-4);
            unused = isMiddle && !isReadIn(motion.turn, term) ? std::optional(place) : unused;
            continue;
        }
        if (i % width == width - 1) {
            slopes.at(i / width).insert(term);
        }
        const bool isOfStage =
            std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&, stored = term](std::size_t stage) {
                return isNear(values[1](stored), valuesOf(stage, probe.h)[i], probeTolerance);
            });
        // The weighted sum of the slopes belongs to no stage, and comes after them all.
        if (!isOfStage && !odd && count() < 5 - std::size_t{i % width != width - 1}) {
            odd = lastPlaceOf(motion.turn, term);
        }
    }
    if (count() < 4 || odd) {
        return {.firstOdd = count() >= 4 ? odd : std::nullopt, .unused = unused};
    }
    if (!hasEveryStage(motion, probe, values[1],
                       [&](std::size_t stage) { return valuesOf(stage, probe.h); })) {
        return {.unused = unused};
    }
    return {.oddSums = oddSumsIn(motion, probe, values[1]), .unused = unused};
}

Stages stagesAtOwnScale(const Motion& motion, Terms& terms) {
    if (const std::optional<Place> stray = firstStraySlopeIn(motion)) {
        return {.firstOdd = stray};
    }
    if (motion.state.size() > 1) {
        Stages plain = stagesIn(motion);
        // Stages are judged by the rate that the whole step comes to, so a scaled one would put the blame on
        // sound stages.
        if (motion.wrongRate != nullptr && variablesIn(motion.wrongRate).size() == 1) {
            plain.firstOdd.reset();
        }
        if (motion.axes != 1 || plain.firstOdd || !plain.oddSums.empty()) {
            return plain;
        }
    }
    // Weights that do not add up to 1 scale the force, which the first slope still has as it is.
    const Term force = motion.force().back();
    const auto ratioTo = [&](Term stored, int sample) {
        constexpr double tiny = 1e-9;
        Evaluation value(settledAt(motion, probeOf(motion, sample).state, oddTime, tiny));
        return value(force) * (reads(stored, motion.h) ? tiny : 1) / value(stored);
    };
    for (const auto& [term, place] : storedValuesOf(motion.turn)) {
        const double ratio = term->varies ? ratioTo(term, 0) : 0;
        if (ratio > 0.1 && ratio < 10 && std::abs(ratioTo(term, 1) / ratio - 1) < 1e-6 &&
            std::abs(ratioTo(term, 2) / ratio - 1) < 1e-6) {
            Motion scaled = motion;
            scaled.state.back().rate = terms.divide(force, terms.number(ratio));
            return stagesIn(scaled);
        }
    }
    return motion.wrongRate == nullptr ? stagesIn(motion) : Stages();
}

} // namespace driftlab::code
