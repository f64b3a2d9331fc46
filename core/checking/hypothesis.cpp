#include "core/checking/hypothesis.h"
#include "core/methods/method.h"

#include <bit>

namespace driftlab {
namespace {

constexpr double mostDigitsCounted = 7;

/// Where the first row stands to the start.
struct Origin {
    qint64 lead = 0;
    bool isFree = false;
    QStringList causes;
    qint64 earlySteps = 0;
};

/// A fit that starts far before the first row is ill-conditioned.
qint64 shortLead(const RowSchedule& rows) {
    return rows.lead <= 2 * rows.stride ? rows.lead : 0;
}

std::vector<Origin> originsFor(const Hypothesis& hypothesis) {
    const RowSchedule& rows = hypothesis.timing.rows;
    const bool isGiven = hypothesis.subject->isGiven();
    std::vector<Origin> origins{{shortLead(rows), true, isGiven ? QStringList(cause::start) : QStringList()}};
    if (isGiven && rows.lead <= 100'000) {
        origins.push_back({rows.lead});
    }
    if (rows.lead > 0 && (isGiven || shortLead(rows) > 0)) {
        origins.push_back({0, !isGiven, isGiven ? QStringList(cause::start) : QStringList(), -rows.lead});
    }
    if (rows.isEven && (rows.lead == 0 || (isGiven && rows.lead <= rows.stride))) {
        origins.push_back({rows.lead + 1, !isGiven, {cause::writtenAfterStep}, 1});
        if (rows.stride > 1) {
            origins.push_back({rows.lead + rows.stride, !isGiven, {cause::writtenAfterStep}, rows.stride});
        }
    }
    return origins;
}

bool isOfScene(const Unknown& unknown, const Subject& subject) {
    return subject.isGiven() &&
           (unknown.kind == Unknown::Kind::Start ||
            (unknown.kind == Unknown::Kind::Parameter && unknown.index < std::ssize(subject.parameters)));
}

double sceneValueOf(const Unknown& unknown, const Hypothesis& hypothesis) {
    return unknown.kind == Unknown::Kind::Start ? componentOf(hypothesis.candidate->pane.start, unknown.index)
                                                : hypothesis.subject->parameters.at(unknown.index);
}

/// With no scene to say what was meant, a mistake with a number of its own is one more way to write a term.
bool standsForTerm(const Hypothesis& hypothesis) {
    const Mistake* mistake = hypothesis.candidate->mistake;
    return !hypothesis.subject->isGiven() && mistake != nullptr && !mistake->constants.empty();
}

/// Whether the mistake's number could be the one at which it does nothing.
bool isIdle(const Fit& fit, const Subject& subject) {
    return std::ranges::any_of(fit.unknowns, [&](const Unknown& unknown) {
        return unknown.kind == Unknown::Kind::Parameter && unknown.index >= std::ssize(subject.parameters) &&
               unknown.in(fit.simulation) + unknown.spread >= unknown.most;
    });
}

/// The scene's own value, if that is near enough, and then others from the roundest.
std::vector<RoundNumber> choicesFor(const Unknown& unknown, const Explanation& explanation) {
    const double value = unknown.in(explanation.fit.simulation);
    std::vector<RoundNumber> choices = roundNumbersNear(value, unknown.spread);
    if (isOfScene(unknown, *explanation.hypothesis.subject)) {
        if (const double given = sceneValueOf(unknown, explanation.hypothesis);
            std::abs(given - value) <= unknown.spread) {
            choices.insert(choices.begin(), {given, {}, 0});
        }
    }
    std::erase_if(choices, [&](const RoundNumber& choice) {
        return choice.value != value && (choice.value < unknown.least || choice.value > unknown.most ||
                                         std::abs(choice.value - unknown.centre) > unknown.tolerance);
    });
    return choices;
}

/// Eight rows may not tell neighbouring numbers apart, and a person chooses a round one.
std::vector<qint64> roundStridesNear(qint64 best, const std::function<bool(qint64)>& agrees) {
    if (!agrees(best)) {
        return {};
    }
    std::vector<qint64> strides;
    for (const qint64 round : {2, 5, 10, 20, 50, 100, 200, 500}) {
        if (strides.size() < 2 && round < 4 * best && 3 * round > best && agrees(round)) {
            strides.push_back(round);
        }
    }
    if (std::ranges::count(strides, best) == 0) {
        strides.push_back(best);
    }
    return strides;
}

/// The loose fit, held to the scene in all but the origin's freedom and the parameters in `mask`.
Explanation heldToScene(const Hypothesis& hypothesis, const Fit& loose, const Origin& origin, unsigned mask) {
    const Subject& subject = *hypothesis.subject;
    Explanation held{hypothesis, loose, hypothesis.causes() + origin.causes, {}, origin.earlySteps};
    Simulation& simulation = held.fit.simulation;
    simulation.rows.startTime = origin.isFree ? simulation.rows.startTime : 0;
    simulation.rows.lead = origin.lead;
    if (!origin.isFree) {
        simulation.start = hypothesis.candidate->pane.start;
    }
    std::erase_if(held.fit.unknowns, [&](const Unknown& unknown) {
        return isOfScene(unknown, subject) &&
               (unknown.kind == Unknown::Kind::Start ? !origin.isFree : (mask >> unknown.index & 1U) == 0);
    });
    for (std::size_t index = 0; index < subject.parameters.size() && subject.isGiven(); ++index) {
        simulation.parameters[index] =
            (mask >> index & 1U) != 0 ? simulation.parameters[index] : subject.parameters[index];
    }
    held.fit.isEstimate = !held.fit.unknowns.empty();
    held.causes << (mask != 0 ? QStringList(cause::parameter) : QStringList());
    return held;
}

} // namespace

QStringList Hypothesis::causes() const {
    QStringList all = timing.causes;
    if (candidate->mistake != nullptr) {
        all.prepend(candidate->mistake->id);
    }
    if (precision == Precision::Float32 && subject->scene.precision != precision) {
        all << cause::float32;
    }
    return all;
}

double Hypothesis::cost() const {
    const QStringList all = causes();
    // The methods that come first in a course are the ones that people most often write.
    const auto rank =
        static_cast<double>(std::ranges::find(methods(), candidate->name, &Method::id) - methods().begin());
    // Float32's wide allowance agrees with much, so it has to be the better story by some margin.
    return causeCost * static_cast<double>(all.size()) + (all.contains(cause::float32) ? 3 : 0) +
           (!subject->isGiven() && subject->form->isRare ? 3 : 0) +
           (subject->isGiven() ? (candidate->isAsked ? 0 : 1.25) : rank / 16) -
           (standsForTerm(*this) ? causeCost - 0.5 : 0);
}

double Explanation::cost() const {
    double sum =
        hypothesis.cost() + causeCost * static_cast<double>(causes.size() - hypothesis.causes().size());
    for (const auto& [unknown, number] : numbers) {
        sum += std::min(number.digits, mostDigitsCounted);
    }
    for (const Unknown& unknown : fit.unknowns) {
        sum += std::min(choicesFor(unknown, *this).front().digits, mostDigitsCounted);
    }
    // A term that the scene leaves out is a bigger change than another value.
    const auto addsTerm = [this](const Unknown& unknown) {
        return unknown.kind == Unknown::Kind::Parameter && isOfScene(unknown, *hypothesis.subject) &&
               sceneValueOf(unknown, hypothesis) == 0;
    };
    return sum + (std::ranges::any_of(fit.unknowns, addsTerm) ||
                          std::ranges::any_of(numbers, addsTerm, &std::pair<Unknown, RoundNumber>::first)
                      ? 2
                      : 0);
}

Fit Examiner::loosest(const Hypothesis& hypothesis) const {
    const Subject& subject = *hypothesis.subject;
    const Candidate& candidate = *hypothesis.candidate;
    const Timing& timing = hypothesis.timing;
    Fit fit{{&candidate.pane, candidate.beforeStart ? &*candidate.beforeStart : nullptr, subject.parameters,
             kinematics_.start(timing.unit), timing.rows, 0, hypothesis.precision},
            subject.constants,
            reach_};
    Simulation& simulation = fit.simulation;
    simulation.start.rest = candidate.pane.start.rest;
    simulation.rows.lead = shortLead(timing.rows);
    simulation.rows.startTime =
        timing.rows.isEven ? static_cast<double>(timing.rows.lead - simulation.rows.lead) * timing.rows.h : 0;
    // The data could not tell it from the terms that may be left out, so it takes their place.
    std::erase_if(fit.unknowns, [&](const Unknown& unknown) {
        const bool isReplaced = standsForTerm(hypothesis) && unknown.least == 0;
        unknown.in(simulation) = isReplaced ? 0 : unknown.in(simulation);
        return isReplaced;
    });
    if (!subject.isGiven()) {
        std::vector<int> fitted;
        std::ranges::transform(fit.unknowns, std::back_inserter(fitted), &Unknown::index);
        kinematics_.fitForce(subject.dynamics, simulation.parameters, fitted, timing.unit);
    }
    const std::vector<double> scales =
        kinematics_.scalesOf(subject.dynamics, simulation.parameters, timing.unit);
    for (Unknown& unknown : fit.unknowns) {
        unknown.scale = scales[unknown.index];
        // A force with the wrong sign is a mistake of its own.
        unknown.in(simulation) =
            unknown.least > 0 ? std::abs(unknown.in(simulation)) : unknown.in(simulation);
    }
    for (const Mistake::Constant& constant :
         candidate.mistake != nullptr ? candidate.mistake->constants : std::vector<Mistake::Constant>()) {
        fit.unknowns.push_back({Unknown::Kind::Parameter, static_cast<int>(simulation.parameters.size()),
                                constant.most - constant.least, constant.least, constant.most});
        simulation.parameters.push_back(constant.most);
    }
    if (timing.tolerance > 0) {
        const double h = timing.rows.h;
        fit.unknowns.insert(fit.unknowns.begin(), {.kind = Unknown::Kind::Step,
                                                   .scale = h,
                                                   .least = 1e-6 * h,
                                                   .centre = h,
                                                   .tolerance = timing.tolerance * h});
    }
    const auto [reach, speed] = kinematics_.sizes(timing.unit);
    for (int axis = 0; axis < subject.dynamics.dimension; ++axis) {
        fit.unknowns.push_back({Unknown::Kind::Start, XRole + axis, reach});
        if (!subject.dynamics.isFirstOrder() ||
            subject.dynamics.dimension + axis < subject.dynamics.variables.size()) {
            fit.unknowns.push_back({Unknown::Kind::Start, VRole + axis, speed});
        } else {
            simulation.start.v[axis] = 0;
        }
    }
    return fit;
}

std::vector<Explanation> Examiner::tighten(const Hypothesis& hypothesis, const Fit& loose) const {
    const Subject& subject = *hypothesis.subject;
    const unsigned all = subject.isGiven() ? (1U << subject.parameters.size()) - 1 : 0;
    std::multimap<int, std::pair<Origin, unsigned>> bySize;
    for (const Origin& origin : originsFor(hypothesis)) {
        for (unsigned mask = 0; mask <= all; ++mask) {
            if (std::popcount(mask) <= (all < 64 ? 2 : 1) || mask == all) {
                bySize.emplace(subject.isGiven() ? std::popcount(mask) + origin.causes.size() : 0,
                               std::pair(origin, mask));
            }
        }
    }
    std::vector<Explanation> found;
    int foundSize = 0;
    for (const auto& [size, choice] : bySize) {
        if (!found.empty() && size > foundSize) {
            break;
        }
        Explanation held = heldToScene(hypothesis, loose, choice.first, choice.second);
        const bool isSame = held.fit.unknowns.size() == loose.unknowns.size() &&
                            choice.first.lead == loose.simulation.rows.lead && choice.first.isFree;
        held.fit = keptInRange(isSame ? held.fit : fitRun(held.fit, recording_, isCancelled_), recording_,
                               isCancelled_);
        if (held.fit.agrees && !(standsForTerm(hypothesis) && isIdle(loose, subject))) {
            found.push_back(std::move(held));
            foundSize = size;
        }
    }
    return found;
}

Explanation Examiner::makeRound(Explanation explanation) const {
    Fit& fit = explanation.fit;
    while (!fit.unknowns.empty()) {
        // The roundest goes first, since each that is settled leaves the others less room. But a step that
        // the
        // clock gives well goes before all, since the constants could not settle while it is free.
        const auto next = std::ranges::min_element(fit.unknowns, {}, [&](const Unknown& unknown) {
            return std::pair(!unknown.isWellKnown(), choicesFor(unknown, explanation).front().digits);
        });
        const Unknown unknown = *next;
        const std::vector<RoundNumber> choices = choicesFor(unknown, explanation);
        fit.unknowns.erase(next);
        for (const RoundNumber& choice : choices) {
            Fit tried = fit;
            unknown.in(tried.simulation) = choice.value;
            if (&choice != &choices.back()) {
                tried = fitRows(tried, recording_, Pace::WholeRun, fit.rows, isCancelled_);
            }
            if (tried.agrees && std::ranges::all_of(tried.unknowns, [&](const Unknown& other) {
                    return other.in(tried.simulation) >= other.least - other.spread;
                })) {
                fit = std::move(tried);
                explanation.numbers.emplace_back(unknown, choice);
                break;
            }
        }
    }
    return explanation;
}

std::vector<qint64> Examiner::likelyStrides(const Hypothesis& hypothesis) const {
    std::map<qint64, Fit> tried;
    const auto fitAt = [&](qint64 stride) -> const Fit& {
        if (!tried.contains(stride)) {
            Hypothesis other = hypothesis;
            other.timing = hypothesis.timing.withStride(stride);
            Fit fit = loosest(other);
            if (const auto lower = tried.lower_bound(stride);
                lower != tried.begin() && std::isfinite(std::prev(lower)->second.rms)) {
                fit.simulation.parameters = std::prev(lower)->second.simulation.parameters;
            }
            const bool byStep = canGoStepByStep(fit.simulation, recording_);
            tried[stride] = fitRows(fit, recording_, byStep ? Pace::StepByStep : Pace::WholeRun,
                                    byStep ? 8 : 20, isCancelled_);
        }
        return tried[stride];
    };
    const qint64 mostStride = hypothesis.candidate->pane.compiled.solves ? 128 : 1024;
    // Short of the true number, each doubling at least halves the gap.
    qint64 high = 2;
    for (bool halves = true; halves && !fitAt(high).agrees;) {
        high *= 2;
        if (high == mostStride) {
            return {};
        }
        halves = !(fitAt(high).gap > fitAt(high / 2).gap / (high <= 8 ? 1.1 : 1.9));
    }
    qint64 low = std::max<qint64>(high / 4, 2);
    for (high += high / 2; low < high;) {
        const qint64 middle = (low + high) / 2;
        fitAt(middle).gap <= fitAt(middle + 1).gap ? high = middle : low = middle + 1;
    }
    return roundStridesNear(low, [&](qint64 stride) { return fitAt(stride).agrees; });
}

} // namespace driftlab
