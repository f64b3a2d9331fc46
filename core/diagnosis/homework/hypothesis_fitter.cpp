#include "core/diagnosis/homework/hypothesis_fitter.h"

#include <bit>

namespace driftlab {
namespace {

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

std::vector<Origin> originsFor(const Hypothesis& hypothesis, bool hasClock) {
    const RowSchedule& rows = hypothesis.timing.rows;
    const bool isGiven = hypothesis.system->isGiven();
    std::vector<Origin> origins{{shortLead(rows), true, isGiven ? QStringList(cause::start) : QStringList()}};
    if (isGiven && rows.lead <= 100'000) {
        origins.push_back({rows.lead});
    }
    if (rows.lead > 0 && (isGiven || shortLead(rows) > 0)) {
        origins.push_back({0, !isGiven, isGiven ? QStringList(cause::start) : QStringList(), -rows.lead});
    }
    // With no clock and no scene, a table that leaves out its start has no fault.
    if (!hasClock && !isGiven) {
        origins.push_back({rows.stride, true});
    } else if (rows.isEven && (rows.lead == 0 || (isGiven && rows.lead <= rows.stride))) {
        origins.push_back({rows.lead + 1, !isGiven, {cause::writtenAfterStep}, 1});
        if (rows.stride > 1) {
            origins.push_back({rows.lead + rows.stride, !isGiven, {cause::writtenAfterStep}, rows.stride});
        }
    }
    return origins;
}

/// The ways to depart from the scene, by how many things they change: an origin, and a mask of parameters.
std::multimap<int, std::pair<Origin, unsigned>> departuresBySize(const Hypothesis& hypothesis,
                                                                 bool hasClock) {
    const CandidateSystem& system = *hypothesis.system;
    const unsigned all = system.isGiven() ? (1U << system.parameters.size()) - 1 : 0;
    std::multimap<int, std::pair<Origin, unsigned>> bySize;
    for (const Origin& origin : originsFor(hypothesis, hasClock)) {
        for (unsigned mask = 0; mask <= all; ++mask) {
            if (std::popcount(mask) <= (all < 64 ? 2 : 1) || mask == all) {
                bySize.emplace(system.isGiven() ? std::popcount(mask) + origin.causes.size() : 0,
                               std::pair(origin, mask));
            }
        }
    }
    return bySize;
}

/// Whether the mistake's number could be the one at which it does nothing.
bool isIdle(const Fit& fit, const CandidateSystem& system) {
    return std::ranges::any_of(fit.unknowns, [&](const Unknown& unknown) {
        return unknown.kind == Unknown::Kind::Parameter && unknown.index >= std::ssize(system.parameters) &&
               unknown.in(fit.simulation) + unknown.spread >= unknown.most;
    });
}

/// Eight rows may not tell neighbouring numbers apart, and a person chooses a round one.
std::vector<qint64> roundStridesNear(qint64 best, const std::function<bool(qint64)>& agrees) {
    if (!agrees(best)) {
        return {};
    }
    std::vector<qint64> strides;
    for (const qint64 round : {2, 5, 10, 20, 50, 100, 200, 500, 1000}) {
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
    const CandidateSystem& system = *hypothesis.system;
    Explanation held{hypothesis, loose, hypothesis.causes() + origin.causes, {}, origin.earlySteps};
    Simulation& simulation = held.fit.simulation;
    simulation.rows.lead = origin.lead;
    if (!origin.isFree) {
        simulation.rows.startTime = 0;
        simulation.start = hypothesis.candidate->pane.start;
    }
    std::erase_if(held.fit.unknowns, [&](const Unknown& unknown) {
        return hypothesis.isInScene(unknown) &&
               (unknown.kind == Unknown::Kind::Start ? !origin.isFree : (mask >> unknown.index & 1U) == 0);
    });
    for (std::size_t index = 0; index < system.parameters.size() && system.isGiven(); ++index) {
        if ((mask >> index & 1U) == 0) {
            simulation.parameters[index] = system.parameters[index];
        }
    }
    held.fit.isEstimate = !held.fit.unknowns.empty();
    if (mask != 0) {
        held.causes << cause::parameter;
    }
    return held;
}

} // namespace

Fit HypothesisFitter::firstGuess(const Hypothesis& hypothesis) const {
    const CandidateSystem& system = *hypothesis.system;
    const Candidate& candidate = *hypothesis.candidate;
    const Timing& timing = hypothesis.timing;
    Fit fit{{&candidate.pane, candidate.beforeStartOrNull(), system.parameters, candidate.pane.start,
             timing.rows, 0, hypothesis.precision},
            system.constants,
            reach_};
    RowSchedule& rows = fit.simulation.rows;
    rows.lead = shortLead(timing.rows);
    rows.startTime = rows.isEven ? static_cast<double>(timing.rows.lead - rows.lead) * rows.h : 0;
    if (system.bounce != nullptr) {
        fit.rowsBeforeBounce = system.impact.row - 1;
        fit.reach = std::max(fit.reach, rows.stepOf(system.impact.row) + 24 * rows.stride);
    }
    guessConstants(hypothesis, fit);
    if (timing.tolerance > 0) {
        fit.unknowns.insert(fit.unknowns.begin(), {.kind = Unknown::Kind::Step,
                                                   .scale = rows.h,
                                                   .least = 1e-6 * rows.h,
                                                   .centre = rows.h,
                                                   .tolerance = timing.tolerance * rows.h});
        if (timing.tolerance < 0.2) {
            rows.h = roundNumbersNear(rows.h, timing.tolerance * rows.h).front().value;
        }
    }
    guessStart(hypothesis, fit);
    return fit;
}

void HypothesisFitter::guessConstants(const Hypothesis& hypothesis, Fit& fit) const {
    const CandidateSystem& system = *hypothesis.system;
    std::vector<double>& parameters = fit.simulation.parameters;
    // The data could not tell such a mistake from the terms that may be left out, so it takes their place.
    std::erase_if(fit.unknowns, [&](const Unknown& unknown) {
        const bool isReplaced = hypothesis.standsForTerm() && unknown.isOptionalTerm;
        if (isReplaced) {
            parameters[unknown.index] = 0;
        }
        return isReplaced;
    });
    if (!system.isGiven()) {
        std::vector<int> fitted;
        std::ranges::transform(fit.unknowns, std::back_inserter(fitted), &Unknown::index);
        kinematics_.fitForce(system.dynamics, parameters, fitted, hypothesis.timing.unit);
    }
    std::vector<double> scales;
    if (system.shape.isSingleBody()) {
        scales = kinematics_.scalesOf(system.dynamics, parameters, hypothesis.timing.unit);
    } else {
        std::ranges::transform(parameters, std::back_inserter(scales),
                               [](double value) { return value != 0 ? std::abs(value) : 1; });
    }
    if (system.bounce != nullptr) {
        scales[scales.size() - 2] = kinematics_.sizes(hypothesis.timing.unit).first;
        scales.back() = 1;
    }
    for (Unknown& unknown : fit.unknowns) {
        unknown.scale = scales[unknown.index];
        // A force with the wrong sign is a mistake of its own.
        if (unknown.least > 0) {
            parameters[unknown.index] = std::abs(parameters[unknown.index]);
        }
    }
    if (const Mistake* mistake = hypothesis.candidate->mistake) {
        for (const Mistake::Constant& constant : mistake->constants) {
            fit.unknowns.push_back({Unknown::Kind::Parameter, static_cast<int>(parameters.size()),
                                    constant.most - constant.least, constant.least, constant.most});
            parameters.push_back(constant.most);
        }
    }
}

void HypothesisFitter::guessStart(const Hypothesis& hypothesis, Fit& fit) const {
    // Each unknown costs a run in every round of every fit.
    constexpr int mostFitted = 24;
    const StateShape& shape = hypothesis.system->shape;
    State& start = fit.simulation.start;
    if (shape.isSingleBody()) {
        start = kinematics_.start(hypothesis.timing.unit);
        const auto [reach, speed] = kinematics_.sizes(hypothesis.timing.unit);
        for (int axis = 0; axis < shape.dimension; ++axis) {
            fit.unknowns.push_back({Unknown::Kind::Start, XRole + axis, reach});
            fit.unknowns.push_back({Unknown::Kind::Start, VRole + axis, speed});
        }
        return;
    }
    if (shape.size() > mostFitted) {
        return;
    }
    std::array<double, 2> sizes{};
    for (int slot = 0; slot < shape.size(); ++slot) {
        const int role = roleOfSlot(slot, shape.dimension);
        if (const Recording::Column& column = recording_.columns.at(role); column.exists()) {
            componentOf(start, role) = column.values.front();
        }
        double& size = sizes.at(shape.isVelocity(role) ? 1 : 0);
        size = std::max(size, std::abs(componentOf(start, role)));
    }
    for (int slot = 0; slot < shape.size(); ++slot) {
        const int role = roleOfSlot(slot, shape.dimension);
        const double size = sizes.at(shape.isVelocity(role) ? 1 : 0);
        fit.unknowns.push_back({Unknown::Kind::Start, role, std::isnormal(size) ? size : 1});
    }
}

Fit HypothesisFitter::fitLoosely(const Hypothesis& hypothesis) const {
    Fit fit = firstGuess(hypothesis);
    if (hypothesis.isTrueMotion()) {
        const std::optional<int> refinement = refinementFor(fit.simulation, recording_, budget_);
        if (!refinement) {
            fit.rms = fit.gap = std::numeric_limits<double>::infinity();
            return fit;
        }
        fit.simulation.refinement = *refinement;
        fit.reach /= *refinement;
    }
    return fitRun(fit, recording_, budget_);
}

std::optional<Explanation> HypothesisFitter::withFloat32Constants(const Hypothesis& hypothesis) const {
    const Candidate& candidate = *hypothesis.candidate;
    const Simulation given{&candidate.pane, candidate.beforeStartOrNull(), hypothesis.system->parameters,
                           candidate.pane.start, hypothesis.timing.rows};
    std::vector<Unknown> inexact = hypothesis.system->constants;
    inexact.push_back({Unknown::Kind::Step});
    for (int slot = 0; slot < hypothesis.system->shape.size(); ++slot) {
        inexact.push_back({Unknown::Kind::Start, roleOfSlot(slot, hypothesis.system->shape.dimension)});
    }
    std::erase_if(inexact, [&](const Unknown& each) {
        const double value = each.in(given);
        return !(std::abs(value) < 1e38) || static_cast<float>(value) == value;
    });
    // Of a few numbers every choice is tried, and of many, every choice of kinds.
    const bool areFew = inexact.size() <= 5;
    for (unsigned mask = (1U << (areFew ? inexact.size() : 3)) - 1; mask > 0; --mask) {
        Explanation rounded{hypothesis, {given, {}, reach_}, hypothesis.causes() << cause::float32Constants};
        rounded.fit.isEstimate = false;
        for (std::size_t i = 0; i < inexact.size(); ++i) {
            if ((mask >> (areFew ? i : static_cast<std::size_t>(inexact[i].kind)) & 1U) != 0) {
                double& value = inexact[i].in(rounded.fit.simulation);
                const QString text = readableText(value, 9) + u'f';
                value = static_cast<float>(value);
                rounded.numbers.push_back({inexact[i], {value, text, 0}});
            }
        }
        if (!rounded.numbers.empty() &&
            !disagreementOf(rounded.fit.simulation, recording_, Pace::WholeRun, budget_, 1, 4).first) {
            rounded.fit = fitRun(rounded.fit, recording_, budget_);
            if (rounded.fit.agrees) {
                rounded.updateCost();
                return rounded;
            }
        }
    }
    return std::nullopt;
}

std::vector<Explanation> HypothesisFitter::tighten(const Hypothesis& hypothesis, const Fit& loose) const {
    const CandidateSystem& system = *hypothesis.system;
    const bool hasClock = recording_.columns[TimeRole].exists() || recording_.columns[FrameRole].exists();
    std::vector<Explanation> found;
    int foundSize = 0;
    for (const auto& [size, choice] : departuresBySize(hypothesis, hasClock)) {
        if (!found.empty() && size > foundSize) {
            break;
        }
        Explanation held = heldToScene(hypothesis, loose, choice.first, choice.second);
        const bool isSame = held.fit.unknowns.size() == loose.unknowns.size() &&
                            choice.first.lead == loose.simulation.rows.lead && choice.first.isFree;
        held.fit =
            keptInRange(isSame ? held.fit : fitRun(held.fit, recording_, budget_), recording_, budget_);
        if (held.fit.agrees && !isIdle(held.fit, system) &&
            !(hypothesis.standsForTerm() && isIdle(loose, system))) {
            held.updateCost();
            found.push_back(std::move(held));
            foundSize = size;
        }
    }
    return found;
}

Explanation HypothesisFitter::makeRound(Explanation explanation) const {
    Fit& fit = explanation.fit;
    while (!fit.unknowns.empty()) {
        // The roundest goes first, since each that is settled leaves the others less room. But a step that
        // the clock gives well goes before all, since the constants could not settle while it is free.
        const auto next = std::ranges::min_element(fit.unknowns, {}, [&](const Unknown& unknown) {
            return std::pair(!unknown.isWellKnown(), explanation.choicesFor(unknown).front().digits);
        });
        const Unknown unknown = *next;
        const std::vector<RoundNumber> choices = explanation.choicesFor(unknown);
        fit.unknowns.erase(next);
        for (const RoundNumber& choice : choices) {
            Fit tried = fit;
            unknown.in(tried.simulation) = choice.value;
            if (&choice != &choices.back()) {
                tried = fitRows(tried, recording_, Pace::WholeRun, fit.rows, budget_);
            }
            if (tried.agrees && std::ranges::all_of(tried.unknowns, [&](const Unknown& other) {
                    return other.in(tried.simulation) >= other.least - other.spread;
                })) {
                fit = std::move(tried);
                explanation.numbers.push_back({unknown, choice});
                break;
            }
        }
    }
    explanation.updateCost();
    return explanation;
}

std::vector<qint64> HypothesisFitter::likelyStrides(const Hypothesis& hypothesis) const {
    std::map<qint64, Fit> tried;
    const auto fitAt = [&](qint64 stride) -> const Fit& {
        if (!tried.contains(stride)) {
            Hypothesis other = hypothesis;
            other.timing = hypothesis.timing.withStride(stride);
            Fit fit = firstGuess(other);
            if (const auto lower = tried.lower_bound(stride);
                lower != tried.begin() && std::isfinite(std::prev(lower)->second.rms)) {
                fit.simulation.parameters = std::prev(lower)->second.simulation.parameters;
            }
            const bool byStep = canGoStepByStep(fit.simulation, recording_);
            tried[stride] = fitRows(fit, recording_, byStep ? Pace::StepByStep : Pace::WholeRun,
                                    byStep ? 8 : 14, budget_);
        }
        return tried[stride];
    };
    // With many steps to a row, a method of higher order gives the true motion, which has been tried.
    const double order = orderOf(hypothesis.candidate->name);
    const qint64 mostStride = order > 2 ? 64 : (order > 1 ? 256 : 2048);
    // Short of the true number, each doubling at least halves the gap.
    qint64 high = 2;
    for (bool halves = true; halves && !fitAt(high).agrees;) {
        if (high == mostStride) {
            return {};
        }
        high *= 2;
        halves = !(fitAt(high).gap > fitAt(high / 2).gap / (high <= 8 ? 1.1 : 1.9));
    }
    qint64 low = std::max<qint64>(high / 4, 2);
    for (high += high / 2; low < high;) {
        const qint64 middle = (low + high) / 2;
        if (fitAt(middle).gap <= fitAt(middle + 1).gap) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return roundStridesNear(low, [&](qint64 stride) { return fitAt(stride).agrees; });
}

} // namespace driftlab
