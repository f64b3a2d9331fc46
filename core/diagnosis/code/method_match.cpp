#include "core/diagnosis/code/method_match.h"

#include "core/diagnosis/code/rule_runner.h"
#include "core/numerics/method.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace driftlab::code {
namespace {

/// Whether it divides by something that has the step in it, other than a length, or is long enough to
/// iterate.
bool maySolve(const Motion& motion) {
    const TermList parts = nodesOf(motion.smoothNexts());
    const auto isSolution = [&](Term part) {
        return part->is(Op::Divide) && reads(part->operands[1], motion.h) &&
               part->operands[1]->name != u"sqrt";
    };
    return std::ranges::any_of(parts, isSolution) ||
           std::ranges::max(parts, {}, &TermNode::depth)->depth > 20;
}

using Missing = std::pair<int, int>;

class Matcher {
public:
    explicit Matcher(const Motion& motion) : motion_(motion) {
        // The last is for a force that can be probed only near the start.
        for (int sample = 0; sample < (runs_.empty() ? startSample + 1 : startSample); ++sample) {
            const Probe probe = probeOf(motion, sample);
            std::array<Numbers, 2> seen;
            const Numbers end =
                codeSteps(motion, probe.state, oddTime * probe.timeScale, probe.h, comparedSteps, &seen);
            // Where the force changes too little to be seen, any method would match.
            const double change = forceChangeIn(motion, probe, probe.h);
            if (probe.distance(motion, end, probe.state) > 0 &&
                !(change > 0 && change < 1e-3 && motion.forceReads(motion.state)) && isPushedAt(probe) &&
                std::isfinite(probe.distance(motion, end, probe.state))) {
                runs_.push_back({probe, end, seen[0], seen[1]});
            }
        }
    }

    /// How many of the rule's stages the code does not have, and how many it has no sign of using; nothing if
    /// their steps differ.
    [[nodiscard]] std::optional<Missing> missingStages(const Rule& rule, Variant variant) const {
        std::optional<Missing> found;
        for (const auto& [probe, end, seen, stored] : runs_) {
            const RuleRun run = runRule(rule, motion_, variant, probe);
            if (!run.hasConverged) {
                continue;
            }
            if (!(probe.distance(motion_, run.end, end) <=
                  probeTolerance * probe.distance(motion_, end, probe.state))) {
                return std::nullopt;
            }
            // Code that solves nothing takes an implicit method's steps only by chance, as under a constant
            // force.
            if (run.isImplicit && (!maySolve(motion_) || !motion_.forceReads(motion_.state))) {
                return std::nullopt;
            }
            // Code solves an implicit method's equation in its own way, so any other match is likelier.
            Missing& missing = found.emplace(0, run.isImplicit ? 99 : 0);
            for (const auto& [stage, force] :
                 std::span(run.stages).first(run.isImplicit ? 0 : run.stages.size())) {
                missing.first += int{!isAmong(stage, seen) || !hasSlopeAt(stage, force.back(), probe, seen)};
                missing.second += isAmong(stage, stored) || stage == probe.state ? 0 : 1;
                missing.second += !motion_.force().back()->varies || isAmong(force.back(), seen) ||
                                          isAmong(force.back() * probe.h, seen)
                                      ? 0
                                      : 1;
            }
        }
        return found;
    }

    /// Taylor's method passes through Heun's stage, and never takes the slope there.
    [[nodiscard]] bool hasSlopeAt(const Numbers& stage, double slope, const Probe& probe,
                                  const Numbers& seen) const {
        return motion_.axes > 0 || stage == probe.state || !motion_.forceReads(motion_.state) ||
               std::ranges::any_of(std::array{1.0, probe.h, probe.h / 2},
                                   [&](double scale) { return isAmong(slope * scale, seen); });
    }

    /// Whether each step adds the force times h² to the last one's displacement.
    [[nodiscard]] bool isStormer() const {
        const auto isStormers = [&](const Run& run) {
            const Probe& probe = run.probe;
            const Numbers force = forceAt(motion_, probe.state, oddTime);
            Numbers expected = probe.state;
            const std::size_t axes = motion_.axes;
            for (std::size_t i = 0; i < axes; ++i) {
                expected[i] += (probe.state[axes + i] + force[i] * probe.h) * probe.h;
            }
            return probe.distance(motion_, codeSteps(motion_, probe.state, oddTime, probe.h, 1), expected) <=
                   probeTolerance * probe.distance(motion_, expected, probe.state);
        };
        return !runs_.empty() && std::ranges::all_of(runs_, isStormers);
    }

    /// From how the results of shorter and shorter steps close in. Nothing if they are all the same.
    [[nodiscard]] std::optional<double> order() const {
        // The loop of a multistep method starts some steps into its grid of times.
        std::optional<double> best = orderAfter(0);
        for (int late = 1; best && motion_.hasHistory() && late < longestHistory; ++late) {
            best = std::max(best, orderAfter(late));
        }
        return best;
    }

    [[nodiscard]] std::optional<double> orderAfter(int late) const {
        std::vector<double> orders;
        for (const Run& run : runs_) {
            const auto after = [&](int count) {
                // The error of a multistep method settles only with shorter steps.
                const int steps = count * (motion_.hasHistory() ? 4 : 1);
                const double h = 3 * run.probe.h / steps;
                const double t = oddTime * run.probe.timeScale;
                return motion_.hasHistory()
                           ? stepsFrom(motion_, withHistory(motion_, run.probe.state, t, h, late),
                                       run.probe.state, t - late * h, h, steps)
                           : codeSteps(motion_, run.probe.state, t, h, steps);
            };
            const Numbers middle = after(12);
            const double finer = run.probe.distance(motion_, middle, after(24));
            if (finer > 1e-13 * run.probe.distance(motion_, middle, Numbers(middle.size()))) {
                orders.push_back(std::log2(run.probe.distance(motion_, after(6), middle) / finer));
            }
        }
        std::ranges::sort(orders);
        return orders.empty() ? std::nullopt : std::optional(orders[orders.size() / 2]);
    }

    [[nodiscard]] bool hasRuns() const { return !runs_.empty(); }

    /// Whether the steps were long enough for an error to show above the round-off.
    [[nodiscard]] bool canSeeErrors() const {
        return std::ranges::any_of(runs_, [&](const Run& run) {
            return run.probe.distance(motion_, run.end, run.probe.state) >
                   1e-3 * run.probe.distance(motion_, run.end, Numbers(run.end.size()));
        });
    }

private:
    struct Run {
        Probe probe;
        Numbers end;
        Numbers seen;   ///< Every number that the first step works out.
        Numbers stored; ///< Those that it gives a name.
    };

    /// Where a force is off, all methods take the same steps.
    [[nodiscard]] bool isPushedAt(const Probe& probe) const {
        const Numbers speeds(probe.state.begin() + static_cast<std::ptrdiff_t>(motion_.axes),
                             probe.state.end());
        return motion_.axes == 0 || std::ranges::none_of(motion_.force(), &TermNode::varies) ||
               lengthOf(forceAt(motion_, probe.state, oddTime * probe.timeScale)) * probe.h >
                   1e-5 * lengthOf(speeds);
    }

    static bool isAmong(double number, const std::vector<double>& seen) {
        return std::ranges::any_of(seen, [&](double value) {
            return std::abs(std::abs(value) - std::abs(number)) <= probeTolerance * std::abs(number);
        });
    }

    /// As far as the force reads it.
    [[nodiscard]] bool isAmong(const Numbers& stage, const std::vector<double>& seen) const {
        for (std::size_t i = 0; i < stage.size(); ++i) {
            const double own =
                stage[i] /
                (motion_.axes > 0 && i >= motion_.axes ? Evaluation()(motion_.scales[i - motion_.axes]) : 1);
            if (motion_.forceReads(std::span(motion_.state).subspan(i, 1)) && !isAmong(own, seen)) {
                return false;
            }
        }
        return true;
    }

    const Motion& motion_;
    std::vector<Run> runs_;
};

std::vector<Variant> variantsFor(const Motion& motion) {
    const bool hasDrag = motion.forceReads(motion.velocities());
    const bool isDriven =
        std::ranges::any_of(motion.force(), [&](Term rate) { return reads(rate, motion.t); });
    std::vector<Variant> variants;
    for (int time = 0; time <= (isDriven ? 4 : 0); ++time) {
        for (int velocity = 0; velocity <= (hasDrag ? 3 : 0); ++velocity) {
            variants.push_back({velocity, time});
            if ((hasDrag || time > 0) && !motion.memory.empty()) {
                variants.push_back({velocity, time, true});
            }
        }
    }
    return variants;
}

/// Whether the step multiplies a slope that has the step in it. A force that hardly changes can hide that it
/// does not.
bool hasInnerStage(Term next, Term h) {
    return std::ranges::any_of(nodesOf({next}), [&](Term part) {
        return (part->is(Op::Power) && reads(part, h)) ||
               ((part->is(Op::Multiply) || part->is(Op::Divide)) &&
                std::ranges::all_of(part->operands, [&](Term each) { return reads(each, h); }));
    });
}

/// Whether some variable takes a slope that depends on the state only once, which no method but Euler's does.
bool lacksStage(const Motion& motion) {
    return std::ranges::any_of(
        std::span(motion.state).subspan(motion.axes), [&](const Motion::Variable& each) {
            return std::ranges::any_of(variablesIn(each.rate), [&](Term read) { return read != motion.t; }) &&
                   !hasInnerStage(each.smooth, motion.h);
        });
}

/// Of those that take the same steps, the one whose stages the code has. The id is empty if none does.
std::pair<QString, Missing> likeliestMethod(const Motion& motion, const Matcher& matcher,
                                            const Variant& variant) {
    std::pair<QString, Missing> best{{}, {std::numeric_limits<int>::max(), 0}};
    const bool isOfOneStage = (motion.memory.empty() || (motion.axes > 0 && !motion.hasHistory() &&
                                                         !motion.forceReads(motion.positions()))) &&
                              lacksStage(motion);
    // An exact decay has no stages, though a method of high order comes as close to it as the probes can see.
    const bool decays = std::ranges::any_of(nodesOf(motion.smoothNexts()), [&](Term part) {
        return (part->is(Op::Power) || part->name == u"exp") && variablesIn(part) == TermList{motion.h} &&
               reads(part->operands.back(), motion.h);
    });
    for (const auto& [id, rule] : stockRules(motion.axes == 0)) {
        // Under a drag alone Verlet takes Heun's steps, and only Heun's are usually written with that stage.
        // Heun's mean slope can equal midpoint's stage, but midpoint never works out Heun's.
        const bool winsTie =
            id == u"heun" && (best.first == u"midpoint" ||
                              (best.first == u"verlet" && motion.forceReads(motion.velocities()) &&
                               !motion.forceReads(motion.positions())));
        // Under a drag alone, any move by the mean velocity takes the steps of Position Verlet.
        const bool isChance = id == u"position-verlet" && motion.forceReads(motion.velocities()) &&
                              !motion.forceReads(motion.positions());
        const bool applies = !isChance && (id.contains("euler") || (!isOfOneStage && !decays)) &&
                             (winsTie || best.second > Missing()) &&
                             ((variant.velocity == 0 && !variant.carries) || !callsSlope(rule));
        if (const std::optional<Missing> missing =
                applies ? matcher.missingStages(rule, variant) : std::nullopt;
            missing && (*missing < best.second || (winsTie && *missing == best.second))) {
            best = {id, *missing};
        }
    }
    return best;
}

/// Whether the force changes with the position at any of the states that are probed.
bool feelsPosition(const Motion& motion) {
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int sample) {
        const Probe probe = probeOf(motion, sample);
        Numbers moved = probe.state;
        for (std::size_t axis = 0; axis < motion.axes; ++axis) {
            moved[axis] *= 1.01 + 0.01 * static_cast<double>(axis);
        }
        return forceAt(motion, probe.state, oddTime) != forceAt(motion, moved, oddTime);
    });
}

/// Whether a velocity is worked out from a new position.
bool feelsMove(const Motion& motion) {
    return std::ranges::any_of(motion.velocities(), [&](const Motion::Variable& velocity) {
        return std::ranges::any_of(motion.positions(), [&](const Motion::Variable& position) {
            return position.smooth != position.symbol && reads(velocity.smooth, position.smooth);
        });
    });
}

bool startsAhead(const Motion& motion) {
    return std::ranges::any_of(motion.state, [&](const Motion::Variable& each) {
        return each.start != nullptr && contains(nodesOf({each.start}, true), motion.h);
    });
}

bool meetsForce(const Motion& motion) {
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int sample) {
        return lengthOf(forceAt(motion, probeOf(motion, sample).state, oddTime)) != 0;
    });
}

/// Whether the probes meet the force, and its change with the position if it reads that.
bool isFelt(const Motion& motion) {
    return meetsForce(motion) && (!motion.forceReads(motion.positions()) || feelsPosition(motion));
}

/// A force that is switched off wherever it is probed would make every method look alike.
Motion withForceOn(Motion motion) {
    TermList roots = motion.force();
    for (const std::vector<Motion::Variable>* group : {&motion.state, &motion.memory}) {
        std::ranges::transform(*group, std::back_inserter(roots), &Motion::Variable::smooth);
    }
    std::ranges::transform(motion.memory, std::back_inserter(roots), [](const Motion::Variable& each) {
        return each.settled != nullptr ? each.settled : each.symbol;
    });
    // The last try is content with a force that the position only switches.
    for (const auto& [holds, needsPosition] : {std::pair(1, true), {0, true}, {1, false}}) {
        for (const Term node : nodesOf(roots)) {
            if (node->is(Op::Choice)) {
                motion.conditions[node->operands[0]] = holds;
            }
        }
        if (needsPosition ? isFelt(motion) : meetsForce(motion)) {
            return motion;
        }
    }
    motion.conditions.clear();
    return motion;
}

/// Its probes set each constant near 1 that is far from it.
Motion withPlainConstants(Motion motion) {
    for (const Term part : nodesOf(motion.force())) {
        if (part->is(Op::Constant) && part->value.value_or(0) != 0 &&
            std::abs(std::log10(std::abs(*part->value))) > 1 && !contains(motion.extremes, part)) {
            motion.extremes.push_back(part);
        }
    }
    return motion;
}

MethodMatch matchAsItIs(const Motion& motion, double leastOrder) {
    if (motion.excess > 0 || motion.wrongRate != nullptr || !motion.problems.empty() ||
        motion.state.empty()) {
        return {};
    }
    const TermList parts = nodesOf(motion.force());
    const Matcher matcher(motion);
    if (motion.conditions.empty() && std::ranges::count(parts, Op::Choice, &TermNode::op) > 0 &&
        (!matcher.hasRuns() || !isFelt(motion))) {
        if (const Motion on = withForceOn(motion); !on.conditions.empty()) {
            return matchOf(on, leastOrder);
        }
    }
    if (motion.keepsPosition) {
        // Its start here is only of first order, so the order would say nothing.
        return {.method = matcher.isStormer() ? "stormer" : "",
                .differsWithDrag = motion.hasOwnForce() && motion.forceReads(motion.velocities())};
    }
    MethodMatch match{.order = matcher.order()};
    match.isExact = !match.order && matcher.canSeeErrors();
    if (leastOrder > 0 && match.order.value_or(leastOrder) < leastOrder) {
        return match;
    }
    for (const Variant& variant : variantsFor(motion)) {
        if (const auto [method, missing] = likeliestMethod(motion, matcher, variant); !method.isEmpty()) {
            match.method = method;
            // Whether a force that is not given reads the velocity is not known.
            match.differsWithDrag =
                motion.hasOwnForce() && (variant.velocity > 0 || (variant.carries && variant.time == 0));
            // A first step before the loop has put the state ahead too.
            match.isStepLate = variant.time == 3 && !startsAhead(motion);
            match.differsWhenDriven = variant.time == 3 ? match.isStepLate : variant.time > 0;
            match.hasOtherStages = missing.first > 0;
            // Its error is only too small to be seen, as under a very weak drag.
            match.isExact = match.isExact && !motion.forceReads(motion.state);
            break;
        }
    }
    return match;
}

} // namespace

MethodMatch matchOf(const Motion& motion, double leastOrder) {
    const MethodMatch match = matchAsItIs(motion, leastOrder);
    // A small constant may hide the slip that makes its stages differ.
    const Motion plain = match.hasOtherStages ? withPlainConstants(motion) : Motion();
    return plain.extremes.size() > motion.extremes.size() ? matchAsItIs(plain, leastOrder) : match;
}

bool takesStepsOf(const Motion& motion, const QString& rule) {
    const Rule lines = parseRule(rule);
    return (motion.axes > 0 || callsSlope(lines)) &&
           Matcher(motion).missingStages(lines, {}).value_or(Missing(1, 0)).first == 0;
}

QString eulerFormOf(const Motion& motion) {
    if (motion.axes == 0 || motion.keepsPosition ||
        std::ranges::all_of(motion.velocities(),
                            [](const Motion::Variable& each) { return each.smooth == each.symbol; })) {
        return {};
    }
    const double h = motion.writtenStep != nullptr ? 0.037 : 1;
    Numbers state(motion.state.size());
    std::ranges::generate(state, [angle = 0.0]() mutable { return 0.8 + 0.4 * std::sin(angle += 2.4); });
    const Numbers next = codeSteps(motion, state, oddTime, h, 1);
    // A velocity that only turns round is a bounce, which tells no method.
    if (next[motion.axes] == -state[motion.axes]) {
        return {};
    }
    const auto movesBy = [&](const Numbers& source) {
        return std::ranges::all_of(std::views::iota(std::size_t{0}, motion.axes), [&](std::size_t i) {
            return std::abs(next[i] - state[i] - h * source[motion.axes + i]) < 1e-12;
        });
    };
    if (!movesBy(state)) {
        return movesBy(next) ? "symplectic-euler" : "";
    }
    // With only a damping, neither order is a method.
    std::fill(state.begin() + static_cast<std::ptrdiff_t>(motion.axes), state.end(), 0);
    if (codeSteps(motion, state, oddTime, h, 1) == state) {
        return {};
    }
    // A push that comes first may only happen to be 0.
    if (std::ranges::any_of(motion.positions(), [&](const Motion::Variable& position) {
            return std::ranges::any_of(motion.memory, [&](const Motion::Variable& kept) {
                return reads(position.smooth, kept.symbol);
            });
        })) {
        return {};
    }
    return feelsMove(motion) ? "symplectic-euler-drift-first" : "explicit-euler";
}

std::vector<double> afterSteps(const Motion& motion, const std::vector<double>& state, double h, int steps) {
    Motion real = motion;
    real.extremes.clear();
    return codeSteps(real, state, 0, h, steps);
}

} // namespace driftlab::code
