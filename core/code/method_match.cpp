#include "core/code/method_match.h"

#include "core/methods/method.h"
#include "core/rule/parser.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace driftlab::code {
namespace {

using Numbers = std::vector<double>;

constexpr double oddTime = 0.83;
constexpr int comparedSteps = 3;
constexpr int startSample = 4;    ///< The probe that starts where the code does.
constexpr int longestHistory = 5; ///< In steps.
/// Of the distance moved. It allows for weights that are written to seven digits.
constexpr double tolerance = 3e-7;

/// A single number goes with every element of the other.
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

/// With the memory as a step before would have left it.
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

/// The state some time later or earlier, by so many steps of RK4.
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

/// With the earlier values that a multistep method keeps, as the true motion would have left them. The code's
/// clock is `late` steps behind.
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

/// What drifts by itself, such as a wind or a burning mass, is held as it starts.
Numbers stepsFrom(const Motion& motion, QHash<Term, double> values, Numbers state, double t, double h,
                  int steps, std::array<Numbers, 2>* seen = nullptr) {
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
                  std::array<Numbers, 2>* seen = nullptr) {
    return stepsFrom(motion, settledAt(motion, state, t, h), state, t, h, steps, seen);
}

/// How a rule's calls of the force are changed, to follow code that is careless of drag or of the time.
struct Variant {
    int velocity =
        0; ///< 0 leaves it. 1 to 3 take that of the start, of half a step on, or of a whole step on.
    int time =
        0; ///< 0 leaves it. 1 and 2 take the start or the end of the step; 3 and 4 are a step late or early.
    bool carries = false; ///< A force is used again for as long as the position is the same.
};

/// Runs lines of the rule language on a state of any size, with a motion's force.
class RuleRunner {
public:
    RuleRunner(const Motion& motion, Variant variant) : motion_(motion), variant_(variant) {}

    Numbers run(const Rule& rule, const Numbers& state, double t, double h) {
        const bool isWhole = callsSlope(rule);
        const auto middle = state.begin() + static_cast<std::ptrdiff_t>(motion_.axes);
        values_ = {{"h", {h}}, {"y", state}, {"x", {state.begin(), middle}}, {"v", {middle, state.end()}}};
        for (int step = 0; step < comparedSteps; ++step) {
            values_["t"] = {t + step * h};
            start_ = isWhole ? values_["y"] : joinedNumbers(values_["x"], values_["v"]);
            for (const Statement& line : rule) {
                if (line.kind != Statement::Kind::Estimate &&
                    (line.kind != Statement::Kind::Keep || step == 0)) {
                    execute(line);
                }
            }
            isRecording_ = false;
        }
        return isWhole ? values_["y"] : joinedNumbers(values_["x"], values_["v"]);
    }

    /// The states at which the first step took the force, with that force.
    std::vector<std::pair<Numbers, Numbers>> stages;
    bool isImplicit = false;

private:
    void execute(const Statement& line) {
        const bool solves = line.kind == Statement::Kind::Solve;
        for (int round = 0; round < (solves ? 40 : 1); ++round) {
            std::vector<Numbers> results;
            std::ranges::transform(line.values, std::back_inserter(results),
                                   [this](const Expression& value) { return valueOf(value); });
            for (std::size_t i = 0; i < line.targets.size(); ++i) {
                Numbers& target = values_[line.targets[i].text];
                target =
                    line.assignment == u'=' ? results[i] : operate(line.assignment[0], target, results[i]);
            }
        }
        isImplicit = isImplicit || solves;
    }

    static Numbers operate(QChar sign, const Numbers& a, const Numbers& b) {
        return combined(a, b, [sign](double x, double y) {
            return sign == u'+'   ? x + y
                   : sign == u'-' ? x - y
                   : sign == u'*' ? x * y
                   : sign == u'/' ? x / y
                                  : std::pow(x, y);
        });
    }

    Numbers valueOf(const Expression& formula) {
        const std::vector<Expression>& parts = formula.operands;
        switch (formula.kind) {
        case Expression::Kind::Name:
            return values_.contains(formula.text) ? values_[formula.text] : Numbers{0};
        case Expression::Kind::Negation: return operate(u'-', {0}, valueOf(parts[0]));
        case Expression::Kind::Binary: return operate(formula.text[0], valueOf(parts[0]), valueOf(parts[1]));
        case Expression::Kind::Call: break;
        default: return {formula.number};
        }
        const bool isSlope = formula.text == u"slope";
        if (!isSlope && formula.text != u"accel") {
            return operate(u'*', valueOf(parts[0]), {std::nan("")});
        }
        const Numbers state =
            isSlope ? valueOf(parts[0]) : joinedNumbers(valueOf(parts[0]), valueOf(parts[1]));
        const Numbers force =
            forceFor(state, parts.size() > (isSlope ? 1U : 2U) ? valueOf(parts.back())[0] : values_["t"][0]);
        const auto middle = state.begin() + static_cast<std::ptrdiff_t>(motion_.axes);
        return isSlope && motion_.axes > 0 ? joinedNumbers({middle, state.end()}, force) : force;
    }

    Numbers forceFor(Numbers state, double t) {
        const auto axes = static_cast<std::ptrdiff_t>(motion_.axes);
        const double h = values_["h"][0];
        if (variant_.carries && !last_.first.empty() &&
            std::equal(state.begin(), state.begin() + axes, last_.first.begin())) {
            return last_.second;
        }
        const bool hasMoved = !std::equal(state.begin(), state.begin() + axes, start_.begin());
        for (std::size_t i = 0; variant_.velocity > 0 && hasMoved && i < motion_.axes; ++i) {
            state[motion_.axes + i] =
                start_[motion_.axes + i] +
                (last_.second.empty() ? 0 : (variant_.velocity - 1) * h / 2 * last_.second[i]);
        }
        last_ = {state, forceAt(motion_, state,
                                std::array{t, values_["t"][0], values_["t"][0] + h, t + h, t - h}.at(
                                    variant_.time))};
        if (isRecording_) {
            stages.push_back(last_);
        }
        return last_.second;
    }

    const Motion& motion_;
    Variant variant_;
    std::map<QString, Numbers> values_;
    Numbers start_;
    std::pair<Numbers, Numbers> last_;
    bool isRecording_ = true;
};

/// A state with nothing special about it, and a step that is long enough to tell methods apart.
struct Probe {
    Numbers state;
    double h = 0;
    double timeScale = 1;

    [[nodiscard]] double distance(const Motion& motion, const Numbers& a, const Numbers& b) const {
        double sum = 0;
        for (std::size_t i = 0; i < (motion.keepsPosition ? motion.axes : a.size()); ++i) {
            sum = std::hypot(sum, (a[i] - b[i]) * (motion.axes > 0 && i >= motion.axes ? timeScale : 1));
        }
        return sum;
    }
};

/// By what part of itself the force changes in the steps that are compared.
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
                !(change > 0 && change < 1e-3 && motion.forceReads(motion.state)) &&
                std::isfinite(probe.distance(motion, end, probe.state))) {
                runs_.push_back({probe, end, seen[0], seen[1]});
            }
        }
    }

    /// How many of the rule's stages the code does not have, and how many it has no sign of using; nothing if
    /// their steps differ.
    [[nodiscard]] std::optional<Missing> missingStages(const Rule& rule, Variant variant) const {
        Missing missing;
        for (const auto& [probe, end, seen, stored] : runs_) {
            RuleRunner runner(motion_, variant);
            const Numbers theirs = runner.run(rule, probe.state, oddTime * probe.timeScale, probe.h);
            if (!(probe.distance(motion_, theirs, end) <=
                  tolerance * probe.distance(motion_, end, probe.state))) {
                return std::nullopt;
            }
            // Code that solves nothing takes an implicit method's steps only by chance, as under a constant
            // force.
            if (runner.isImplicit && (!maySolve(motion_) || !motion_.forceReads(motion_.state))) {
                return std::nullopt;
            }
            // Code solves an implicit method's equation in its own way, so any other match is likelier.
            missing = {0, runner.isImplicit ? 99 : 0};
            for (const auto& [stage, force] :
                 std::span(runner.stages).first(runner.isImplicit ? 0 : runner.stages.size())) {
                missing.first += int{!isAmong(stage, seen)};
                missing.second += isAmong(stage, stored) || stage == probe.state ? 0 : 1;
                missing.second += !motion_.force().back()->varies || isAmong(force.back(), seen) ||
                                          isAmong(force.back() * probe.h, seen)
                                      ? 0
                                      : 1;
            }
        }
        return runs_.empty() ? std::nullopt : std::optional(missing);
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
                   tolerance * probe.distance(motion_, expected, probe.state);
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
            const auto after = [&](int steps) {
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

    static bool isAmong(double number, const std::vector<double>& seen) {
        return std::ranges::any_of(seen, [&](double value) {
            return std::abs(std::abs(value) - std::abs(number)) <= tolerance * std::abs(number);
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

/// The stock methods' lines for a body, and for equations where they have some.
const std::vector<std::pair<QString, Rule>>& stockRules(bool isFirstOrder) {
    static const auto all = [] {
        std::array<std::vector<std::pair<QString, Rule>>, 2> rules;
        for (const Method& method : methods()) {
            rules[0].emplace_back(method.id, parseRule(method.rule));
            if (Rule rule = parseRule(method.firstOrderRule.isEmpty() ? method.rule : method.firstOrderRule);
                callsSlope(rule)) {
                rules[1].emplace_back(method.id, std::move(rule));
            }
        }
        return rules;
    }();
    return all.at(isFirstOrder ? 1 : 0);
}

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

/// Of those that take the same steps, the one whose stages the code has. The id is empty if none does.
std::pair<QString, Missing> likeliestMethod(const Motion& motion, const Matcher& matcher,
                                            const Variant& variant) {
    std::pair<QString, Missing> best{{}, {std::numeric_limits<int>::max(), 0}};
    for (const auto& [id, rule] : stockRules(motion.axes == 0)) {
        // Under a drag alone Verlet takes Heun's steps, and only Heun's are usually written with that stage.
        const bool winsTie = id == u"heun" && best.first == u"verlet" &&
                             motion.forceReads(motion.velocities()) && !motion.forceReads(motion.positions());
        // Under a drag alone, any move by the mean velocity takes the steps of Position Verlet.
        const bool isChance = id == u"position-verlet" && motion.forceReads(motion.velocities()) &&
                              !motion.forceReads(motion.positions());
        const bool applies = !isChance && (winsTie || best.second > Missing()) &&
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

/// Whether the probes meet the force, and its change with the position if it reads that.
bool isFelt(const Motion& motion) {
    if (motion.forceReads(motion.positions()) && !feelsPosition(motion)) {
        return false;
    }
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int sample) {
        return std::ranges::any_of(forceAt(motion, probeOf(motion, sample).state, oddTime),
                                   [](double part) { return part != 0; });
    });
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
    for (const double holds : {1, 0}) {
        for (const Term node : nodesOf(roots)) {
            if (node->is(Op::Choice)) {
                motion.conditions[node->operands[0]] = holds;
            }
        }
        if (isFelt(motion)) {
            return motion;
        }
    }
    motion.conditions.clear();
    return motion;
}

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
    return last->place;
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
                    return isNear(value, all[i], tolerance) || isNear(value, all[width + i], tolerance);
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
            tolerance * std::abs(right[i] - probe.state[i])) {
            lines.insert(motion.lineOf(motion.state[i].smooth));
        }
    }
    return {lines.begin(), lines.end()};
}

} // namespace

MethodMatch matchOf(const Motion& motion, double leastOrder) {
    if (motion.excess > 0 || motion.wrongRate != nullptr || !motion.problems.empty() ||
        motion.state.empty()) {
        return {};
    }
    const TermList parts = nodesOf(motion.force());
    if (motion.conditions.empty() && std::ranges::count(parts, Op::Choice, &TermNode::op) > 0 &&
        !isFelt(motion)) {
        if (const Motion on = withForceOn(motion); !on.conditions.empty()) {
            return matchOf(on, leastOrder);
        }
    }
    const Matcher matcher(motion);
    if (motion.keepsPosition) {
        // Its start here is only of first order, so the order would say nothing.
        return {.method = matcher.isStormer() ? "stormer" : "",
                .differsWithDrag = motion.forceReads(motion.velocities())};
    }
    MethodMatch match{.order = matcher.order()};
    match.isExact = !match.order && matcher.canSeeErrors();
    if (leastOrder > 0 && match.order.value_or(leastOrder) < leastOrder) {
        return match;
    }
    for (const Variant& variant : variantsFor(motion)) {
        if (const auto [method, missing] = likeliestMethod(motion, matcher, variant); !method.isEmpty()) {
            match.method = method;
            match.differsWithDrag = variant.velocity > 0 || (variant.carries && variant.time == 0);
            match.differsWhenDriven = variant.time > 0;
            match.isStepLate = variant.time == 3;
            match.hasOtherStages = missing.first > 0;
            // Its error is only too small to be seen, as under a very weak drag.
            match.isExact = match.isExact && !motion.forceReads(motion.state);
            break;
        }
    }
    return match;
}

bool takesStepsOf(const Motion& motion, const QString& rule) {
    const Rule lines = parseRule(rule);
    return (motion.axes > 0 || callsSlope(lines)) &&
           Matcher(motion).missingStages(lines, {}).value_or(Missing(1, 0)).first == 0;
}

Stages stagesIn(const Motion& motion) {
    if (motion.keepsPosition || std::ranges::count(motion.memory, nullptr, &Motion::Variable::settled) > 0 ||
        motion.excess > 0) {
        return {};
    }
    const Probe probe = probeOf(motion, 0);
    const double t = oddTime * probe.timeScale;
    RuleRunner runner(motion, {});
    const auto& rules = stockRules(motion.axes == 0);
    runner.run(std::ranges::find(rules, QStringLiteral("rk4"), &std::pair<QString, Rule>::first)->second,
               probe.state, t, probe.h);
    // For each stage, its state and force as they are, and times a step or half a step.
    const auto valuesOf = [&](std::size_t stage, double h) {
        const Numbers plain = joinedNumbers(runner.stages[stage].first, runner.stages[stage].second);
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
                                  isNear(values[1](term), valuesOf(1, probe.h)[i], tolerance) &&
                                  !isNear(values[1](term), valuesOf(0, probe.h)[i], 1e-4);
            unused = isMiddle && !isReadIn(motion.turn, term) ? std::optional(place) : unused;
            continue;
        }
        if (i % width == width - 1) {
            slopes.at(i / width).insert(term);
        }
        const bool isOfStage =
            std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&, stored = term](std::size_t stage) {
                return isNear(values[1](stored), valuesOf(stage, probe.h)[i], tolerance);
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
    if (motion.state.size() > 1) {
        return stagesIn(motion);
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
            scaled.state[0].rate = terms.divide(force, terms.number(ratio));
            return stagesIn(scaled);
        }
    }
    return stagesIn(motion);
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
    const auto movesBy = [&](const Numbers& source) {
        return std::ranges::all_of(std::views::iota(std::size_t{0}, motion.axes), [&](std::size_t i) {
            return std::abs(next[i] - state[i] - h * source[motion.axes + i]) < 1e-12;
        });
    };
    if (!movesBy(state)) {
        return movesBy(next) ? "symplectic-euler" : "";
    }
    // A push that comes first may only happen to be 0.
    if (std::ranges::any_of(motion.positions(), [&](const Motion::Variable& position) {
            return std::ranges::any_of(motion.memory, [&](const Motion::Variable& kept) {
                return reads(position.smooth, kept.symbol);
            });
        })) {
        return {};
    }
    const bool feelsMove = std::ranges::any_of(motion.velocities(), [&](const Motion::Variable& velocity) {
        return std::ranges::any_of(motion.positions(), [&](const Motion::Variable& position) {
            return reads(velocity.smooth, position.smooth);
        });
    });
    return feelsMove ? "symplectic-euler-drift-first" : "explicit-euler";
}

std::vector<double> afterSteps(const Motion& motion, const std::vector<double>& state, double h, int steps) {
    Motion real = motion;
    real.extremes.clear();
    return codeSteps(real, state, 0, h, steps);
}

} // namespace driftlab::code
