#include "core/diagnosis/homework/evidence.h"

namespace driftlab {
namespace {

Disagreement checkEveryRow(const Explanation& explanation, const HypothesisFitter& fitter) {
    const Fit& fit = explanation.fit;
    const Recording& recording = fitter.recording();
    if (fit.simulation.rows.stepOf(recording.rows() - 1) > maxCheckedSteps) {
        return {Mismatch{recording.rows() - 1}};
    }
    const bool smooth = explanation.hypothesis.system->isSmooth();
    Disagreement found = checkRows(fit.simulation, recording, smooth, fitter.budget(), fit.margin);
    // Chaos ends a fit before its reach. No fitted number is then exact enough for the rest of the run.
    const bool endedInChaos = fit.rows < recording.rows() && fit.rows >= leastRowsInSight &&
                              fit.simulation.rows.stepOf(fit.rows) < fit.reach;
    if (found.first && found.first->row >= fit.rows && endedInChaos && smooth &&
        canGoStepByStep(fit.simulation, recording)) {
        found = disagreementOf(fit.simulation, recording, Pace::StepByStep, fitter.budget(), 2);
    }
    // The count starts at a bounce, since a floor at the very height of a row splits the twins there.
    if (!found.first && found.blindRow &&
        *found.blindRow < explanation.hypothesis.system->impact.row + leastRowsInSight) {
        found.first = Mismatch{*found.blindRow};
    }
    return found;
}

/// Numbers that were fitted to the first rows may be too round or too rough for the rest, so the fit is
/// carried further until every row agrees or it fails.
bool roundAndCheck(Explanation& explanation, const HypothesisFitter& fitter, double margin) {
    Explanation open = explanation;
    open.fit.margin = margin;
    for (std::size_t rows = open.fit.rows;; rows = allRows) {
        const std::size_t rowsBefore = open.fit.rows;
        open.fit = fitRows(open.fit, fitter.recording(), Pace::WholeRun, rows, fitter.budget());
        if (!open.fit.agrees || (rows == allRows && open.fit.rows <= rowsBefore)) {
            return false;
        }
        explanation = fitter.makeRound(open);
        const Disagreement found = [&] {
            const Budget::Exemption free(fitter.budget(),
                                         workOfChecking(explanation.fit.simulation, fitter.recording()));
            return checkEveryRow(explanation, fitter);
        }();
        explanation.blindRow = found.blindRow;
        // Rough numbers drift away from the rows, so they are not what makes a sudden gap.
        if (!found.first || open.fit.unknowns.empty() || found.first->row < open.fit.rows ||
            (found.first->excess > suddenGap && explanation.hypothesis.system->isSmooth())) {
            return !found.first;
        }
        open.fit.reach = std::max(4 * open.fit.reach, 2 * open.fit.simulation.rows.stepOf(found.first->row));
    }
}

/// Whether float32 arithmetic gives every digit, with no allowance for round-off.
bool isFloat32ToTheDigit(const Simulation& simulation, const Recording& recording, Budget& budget) {
    Replay replay(simulation, recording, Pace::WholeRun, {.arithmetic = Precision::Float32}, budget);
    const int dimension = simulation.pane->compiled.layout.dimension();
    for (std::size_t row = 0; row < recording.rows(); ++row) {
        const double* state = replay.next();
        for (const int role : recording.stateRoles) {
            const Recording::Column& column = recording.columns[role];
            // No digits follow an overflow.
            if (!std::isfinite(column.values[row])) {
                return replay.hasDiverged();
            }
            if (!(std::abs(state[slotOfRole(role, dimension)] - column.values[row]) <=
                  1.000001 * column.slackOf(row))) {
                return false;
            }
        }
    }
    return true;
}

/// Whether the times stray from whole steps just as `t += h` does in float32.
bool hasFloat32Clock(const RowSchedule& rows, const Recording::Column& times) {
    if (!times.exists() || !rows.isEven) {
        return false;
    }
    auto sum = static_cast<float>(times.values.front());
    int strays = 0;
    for (std::size_t row = 1; row < times.values.size(); ++row) {
        for (qint64 step = rows.stepOf(row - 1); step < rows.stepOf(row); ++step) {
            sum += static_cast<float>(rows.h);
        }
        const double slack = 1.000001 * times.slackOf(row);
        if (!(std::abs(sum - times.values[row]) <= slack)) {
            return false;
        }
        const double even = times.values.front() + static_cast<double>(rows.stepOf(row) - rows.lead) * rows.h;
        strays += std::abs(even - times.values[row]) > 2 * slack ? 1 : 0;
    }
    return strays >= 3;
}

bool showsFloat32(const Simulation& simulation, const HypothesisFitter& fitter) {
    const Recording& recording = fitter.recording();
    return recording.isFloat32().value_or(false) ||
           hasFloat32Clock(simulation.rows, recording.columns[TimeRole]) ||
           isFloat32ToTheDigit(simulation, recording, fitter.budget());
}

/// Whether a column is a parabola in the time, within its rounding.
bool isParabola(const Recording::Column& column, const std::vector<double>& times) {
    const std::array<std::size_t, 3> knots{0, times.size() / 2, times.size() - 1};
    for (std::size_t row = 0; row < times.size(); ++row) {
        double value = 0;
        double allowed = column.slackOf(row);
        for (const std::size_t knot : knots) {
            double weight = 1;
            for (const std::size_t other : knots) {
                weight *= other == knot ? 1 : (times[row] - times[other]) / (times[knot] - times[other]);
            }
            value += weight * column.values[knot];
            allowed += std::abs(weight) * (column.slackOf(knot) + 1e-13 * std::abs(column.values[knot]));
        }
        if (!(std::abs(value - column.values[row]) <= allowed)) {
            return false;
        }
    }
    return true;
}

/// Whether the rows show no more than a constant force would. Over a short stretch, every force is like that.
bool showsConstantForce(const Recording& recording) {
    const std::vector<double> times = clockOf(recording, spacingOf(recording));
    return std::ranges::all_of(recording.stateRoles, [&](int role) {
        return role >= VRole || isParabola(recording.columns[role], times);
    });
}

/// Some method with some number of steps has an error of about any size. So the number counts only if the
/// rows show that error clearly, and either fix the number or it is round.
bool showsItsStride(const Explanation& explanation, const HypothesisFitter& fitter) {
    constexpr double clearGap = 10;
    const Simulation& own = explanation.fit.simulation;
    const auto differs = [&](const Simulation& other, double margin) {
        return disagreementOf(other, fitter.recording(), Pace::WholeRun, fitter.budget(), margin)
            .first.has_value();
    };
    Simulation halved = own;
    halved.refinement = 2;
    Simulation oneMore = own;
    oneMore.rows = Timing{own.rows}.withStride(own.rows.stride + 1).rows;
    const bool isRound = QString::number(own.rows.stride).remove(u'0').size() == 1;
    return differs(halved, clearGap) &&
           (isRound || (own.rows.lead % own.rows.stride == 0 && differs(oneMore, 3) &&
                        !showsConstantForce(fitter.recording())));
}

/// Whether a method of quite another order agrees too, once it has constants of its own. Positions alone on a
/// spring are like that.
bool anyMethodAgrees(const Explanation& explanation, const HypothesisFitter& fitter) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    const double ownOrder = orderOf(explanation.hypothesis.candidate->name);
    Hypothesis other = explanation.hypothesis;
    if (other.hasFittedStride) {
        other.timing = other.timing.withStride(1);
    }
    // Near the true motion all good methods agree, and only a method of first order says more.
    std::map<double, int> triesLeft{
        {1, ownOrder > 1 ? 2 : 0}, {2, ownOrder < 2 ? 1 : 0}, {4, ownOrder <= 2 ? 1 : 0}};
    return std::ranges::any_of(system.candidates, [&](const Candidate& candidate) {
        other.candidate = &candidate;
        return candidate.mistake == nullptr && triesLeft[orderOf(candidate.name)]-- > 0 &&
               fitter.fitLoosely(other).agrees;
    });
}

/// The explanation under another rule, with its odd numbers fitted anew and the others as they are. Nothing
/// if the true motion is out of reach.
std::optional<Explanation> refittedUnder(const Candidate& candidate, Explanation other,
                                         const HypothesisFitter& fitter) {
    Simulation& simulation = other.fit.simulation;
    other.hypothesis.candidate = &candidate;
    simulation.pane = &candidate.pane;
    simulation.beforeStart = candidate.beforeStartOrNull();
    const std::optional<int> refinement =
        other.hypothesis.isTrueMotion() ? refinementFor(simulation, fitter.recording(), fitter.budget()) : 1;
    if (!refinement) {
        return std::nullopt;
    }
    simulation.refinement = *refinement;
    std::erase_if(other.numbers, [&](const FittedNumber& each) {
        if (!each.looksTyped()) {
            other.fit.unknowns.push_back(each.unknown);
        }
        return !each.looksTyped();
    });
    other.fit.margin = screeningMargin;
    return other;
}

/// Whether the true motion, or the method without its mistake, misses the rows by only a digit or two once it
/// has the same odd numbers to choose. So faint a trace may be that of any of many rules.
bool isFaint(const Explanation& explanation, const HypothesisFitter& fitter) {
    constexpr double clearMiss = 4;
    const Hypothesis& hypothesis = explanation.hypothesis;
    const CandidateSystem& system = *hypothesis.system;
    const bool isMistake = hypothesis.candidate->mistake != nullptr;
    const bool hasOddNumbers =
        explanation.oddNumbers(Unknown::Kind::Parameter) + explanation.oddNumbers(Unknown::Kind::Start) > 0;
    const bool isAsked = hypothesis.candidate->isAsked && system.isGiven();
    if (hypothesis.isTrueMotion() || (!isMistake && (isAsked || !hasOddNumbers))) {
        return false;
    }
    std::vector<const Candidate*> simpler;
    if (system.accurate) {
        simpler.push_back(&*system.accurate);
    }
    if (isMistake) {
        simpler.push_back(
            &*std::ranges::find(system.candidates, hypothesis.candidate->name, &Candidate::name));
    }
    return std::ranges::any_of(simpler, [&](const Candidate* candidate) {
        std::optional<Explanation> other = refittedUnder(*candidate, explanation, fitter);
        if (!other) {
            return false;
        }
        // With nothing to fit, a longer run is cheap, and a slip may show clearly only there.
        const int length = other->fit.unknowns.empty() ? 16 : 1;
        other->fit.reach *= length;
        const Fit fit = fitRows(other->fit, fitter.recording(), Pace::WholeRun, length * explanation.fit.rows,
                                fitter.budget());
        return fit.rms < clearMiss && (isMistake || hypothesis.hasFittedStride || !fit.agrees);
    });
}

/// Whether the method's own error is so much larger than float32's round-off that the rows show the method,
/// whatever makes them drift in their last digits. No free choice may have helped it to agree.
bool showsMethodBeyondDrift(const Explanation& explanation, const HypothesisFitter& fitter) {
    constexpr double clearGap = 100;
    const Hypothesis& hypothesis = explanation.hypothesis;
    // Methods of a higher order have relatives that take nearly the same steps, such as RK4 and the 3/8 rule.
    if (orderOf(hypothesis.candidate->name) != 1 || !hypothesis.system->accurate ||
        hypothesis.candidate->mistake != nullptr || hypothesis.hasFittedStride || explanation.blindRow ||
        !std::ranges::all_of(explanation.numbers, &FittedNumber::looksTyped)) {
        return false;
    }
    const std::optional<Explanation> truth = refittedUnder(*hypothesis.system->accurate, explanation, fitter);
    return truth && disagreementOf(truth->fit.simulation, fitter.recording(), Pace::WholeRun, fitter.budget(),
                                   clearGap)
                        .first;
}

/// A number that is the scene's but for its last digits is no mistake that a person makes.
bool nudgesTheScene(const Explanation& explanation) {
    return std::ranges::any_of(explanation.numbers, [&](const FittedNumber& each) {
        if (!explanation.hypothesis.isInScene(each.unknown) || each.looksTyped()) {
            return false;
        }
        const double given = explanation.hypothesis.sceneValueOf(each.unknown);
        return std::abs(each.number.value - given) < 1e-5 * each.unknown.scale &&
               !isRoundingOf(given, each.number.value);
    });
}

/// A fit with nearly as many numbers as the table has values explains anything.
bool hasTooFewValues(const Explanation& explanation, const Recording& recording) {
    const auto chosen = std::ranges::count_if(explanation.numbers, [](const FittedNumber& each) {
        return each.number.digits > 0 && !std::isfinite(each.unknown.tolerance);
    });
    // Odd numbers bend a path in any way that a short stretch of it asks for.
    const int oddParameters = explanation.oddNumbers(Unknown::Kind::Parameter);
    const int valuesForEach = 2 + (oddParameters + explanation.oddNumbers(Unknown::Kind::Start) > 0 ? 3 : 0) +
                              (oddParameters > 1 ? 5 : 0);
    return std::cmp_less_equal(recording.rows() * recording.stateRoles.size(), valuesForEach * chosen);
}

/// Whether it names a motion whose force changes from place to place, where the rows show no such change.
bool guessesTheForce(const Explanation& explanation, const Recording& recording) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    return !system.isGiven() && !recording.hasWholeState && system.dynamics.hasVelocity() &&
           system.dynamics.reads("x") && showsConstantForce(recording);
}

/// A spring whose stiffness has been fitted away is no spring.
bool lacksItsForce(const Explanation& explanation) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    return !system.isGiven() && std::ranges::any_of(system.constants, [&](const Unknown& constant) {
        return constant.least > 0 && constant.in(explanation.fit.simulation) <= constant.least;
    });
}

/// Many slips in a rule leave nearly the same trace, and a few corrections turn one into another.
bool patchesAMistake(const Explanation& explanation, const Recording& recording) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    if (hypothesis.candidate->mistake == nullptr) {
        return false;
    }
    const auto isPatch = [&](const FittedNumber& each) {
        const Unknown& unknown = each.unknown;
        const bool isParameter = unknown.kind == Unknown::Kind::Parameter;
        // A mistake's own number that nobody would type was worked out, as from the step, and so is no
        // mistake.
        if (isParameter && unknown.index >= std::ssize(hypothesis.system->parameters)) {
            return !each.looksTyped() || each.length() > 4;
        }
        // Two wrong signs make a right one.
        if (isParameter && hypothesis.isInScene(unknown) &&
            each.number.value * hypothesis.sceneValueOf(unknown) < 0) {
            return true;
        }
        return !each.looksTyped() && std::abs(each.number.value) < 1e-4 * unknown.scale;
    };
    const int odd =
        explanation.oddNumbers(Unknown::Kind::Parameter) + explanation.oddNumbers(Unknown::Kind::Start);
    // With positions alone and no scene, a slip and a free start can bend a known system into another.
    const bool isBent = !hypothesis.system->isGiven() && explanation.oddNumbers(Unknown::Kind::Start) > 0;
    return std::ranges::any_of(explanation.numbers, isPatch) ||
           ((odd > 2 || explanation.causes.size() > 2 || isBent) && !recording.hasWholeState);
}

/// Where the clock may run at any rate, a step that nobody would type only makes up for the method.
bool bendsTheClock(const Explanation& explanation) {
    const Timing& timing = explanation.hypothesis.timing;
    const double unit = timing.unit * explanation.fit.simulation.rows.h / timing.rows.h;
    return explanation.causes.contains(cause::timeUnit) && !std::isfinite(timing.tolerance) &&
           (explanation.oddNumbers(Unknown::Kind::Step) > 0 || std::abs(unit - 1) < 0.01);
}

bool isContrived(const Explanation& explanation, const HypothesisFitter& fitter) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    // With no scene, only a round start a step before the first row shows that the start was left out.
    const bool inventsAStart =
        !hypothesis.system->isGiven() && explanation.earlySteps > 0 &&
        explanation.oddNumbers(Unknown::Kind::Start) > hypothesis.system->shape.dimension;
    return inventsAStart || bendsTheClock(explanation) || patchesAMistake(explanation, fitter.recording()) ||
           nudgesTheScene(explanation) ||
           (hypothesis.hasFittedStride && !showsItsStride(explanation, fitter));
}

/// Whether its numbers could be making up for another method. One step of any linear method is exactly a step
/// of explicit Euler with a damping such as k×h, so it is not enough that they are round.
bool leansOnOddNumbers(const Explanation& explanation) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    int oddParameters = 0;
    int parameters = 0;
    int oddVelocities = 0;
    for (const FittedNumber& each : explanation.numbers) {
        const bool isOdd = !each.looksTyped() || each.length() > 4;
        if (hypothesis.isInScene(each.unknown)) {
            // Making up for a method takes only a small change.
            if (isOdd && std::abs(each.number.value - hypothesis.sceneValueOf(each.unknown)) <
                             0.1 * each.unknown.scale) {
                return true;
            }
        } else if (each.unknown.kind == Unknown::Kind::Parameter) {
            oddParameters += isOdd ? 1 : 0;
            parameters += each.number.value != 0 ? 1 : 0;
        } else if (each.unknown.kind == Unknown::Kind::Start && each.unknown.index >= VRole) {
            oddVelocities += isOdd ? 1 : 0;
        }
    }
    if (oddParameters != 1) {
        return oddParameters > 1;
    }
    // One parameter may be a quotient, such as k/mass.
    return hypothesis.hasFittedStride || hypothesis.candidate->mistake != nullptr ||
           (orderOf(hypothesis.candidate->name) < 4 && (parameters > 1 || oddVelocities > 1));
}

} // namespace

Standing confirm(Explanation& explanation, const HypothesisFitter& fitter) {
    if (!roundAndCheck(explanation, fitter, explanation.fit.isEstimate ? strictMargin : 1)) {
        // Only the first fit can fail before any number has been made round.
        return explanation.numbers.empty() && explanation.fit.rows == fitter.recording().rows()
                   ? Standing::NearlyAgrees
                   : Standing::Differs;
    }
    if (isContrived(explanation, fitter) || lacksItsForce(explanation)) {
        return Standing::Contrived;
    }
    if (hasTooFewValues(explanation, fitter.recording()) ||
        guessesTheForce(explanation, fitter.recording()) ||
        (leansOnOddNumbers(explanation) && anyMethodAgrees(explanation, fitter)) ||
        isFaint(explanation, fitter)) {
        return Standing::Undecided;
    }
    if (explanation.causes.contains(cause::float32) && !showsFloat32(explanation.fit.simulation, fitter)) {
        if (!showsMethodBeyondDrift(explanation, fitter)) {
            return Standing::NeedsFloat32;
        }
        explanation.isFloat32Unproven = true;
    }
    explanation.isConfirmed = true;
    return Standing::Confirmed;
}

std::optional<Explanation> withOtherRule(const Explanation& explanation, const Candidate& candidate,
                                         const HypothesisFitter& fitter) {
    Q_ASSERT(candidate.mistake == explanation.hypothesis.candidate->mistake);
    std::optional<Explanation> other = refittedUnder(candidate, explanation, fitter);
    if (!other) {
        return std::nullopt;
    }
    const double margin = other->hypothesis.isTrueMotion() ? trueMotionMargin : explanation.fit.margin;
    if (other->fit.unknowns.empty()) {
        other->fit.margin = margin;
        return checkEveryRow(*other, fitter).first ? std::nullopt : other;
    }
    other->fit = fitRun(other->fit, fitter.recording(), fitter.budget());
    return other->fit.agrees && roundAndCheck(*other, fitter, margin) ? other : std::nullopt;
}

bool isRoundingOf(double given, double fitted) {
    constexpr int leastDigits = 4;
    const auto rounded = [](double value, int digits) {
        return QString::number(value, 'g', digits).toDouble();
    };
    int digits = 1;
    while (digits < 17 && rounded(given, digits) != given) {
        ++digits;
    }
    return digits >= leastDigits && rounded(fitted, digits) == given;
}

} // namespace driftlab
