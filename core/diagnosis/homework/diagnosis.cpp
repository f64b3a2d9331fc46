#include "core/diagnosis/homework/diagnosis.h"

#include "core/base/words.h"
#include "core/diagnosis/homework/causes.h"
#include "core/diagnosis/homework/found_scene.h"
#include "core/diagnosis/homework/search.h"

namespace driftlab {
namespace {

void addTimes(Diagnosis& diagnosis, const Explanation& explanation, const Recording& recording) {
    const RowSchedule& rows = explanation.fit.simulation.rows;
    const std::vector<double>& written = recording.columns[TimeRole].values;
    std::vector<qint64> steps;
    for (std::size_t row = 0; row < recording.rows(); ++row) {
        steps.push_back(rows.stepOf(row) - std::max<qint64>(explanation.earlySteps, 0));
        diagnosis.times.push_back(rows.isEven ? static_cast<double>(steps.back()) * rows.h +
                                                    (diagnosis.scene ? 0 : rows.startTime)
                                              : (written[row] - (rows.lead > 0 ? 0 : written[0])) * rows.h);
    }
    for (qint64& step : steps) {
        step *= explanation.fit.simulation.refinement;
    }
    diagnosis.steps = rows.isEven ? shareCounts(std::move(steps)) : nullptr;
}

QString summaryOf(const Explanation& explanation) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    QStringList details;
    std::ranges::transform(explanation.causes, std::back_inserter(details),
                           [](const QString& id) { return quoted(id); });
    std::vector<Unknown> fitted = explanation.fit.unknowns;
    std::ranges::transform(explanation.numbers, std::back_inserter(fitted), &FittedNumber::unknown);
    for (const Unknown& unknown : fitted) {
        if (const double value = unknown.in(explanation.fit.simulation);
            unknown.kind == Unknown::Kind::Parameter && std::abs(value) > unknown.spread) {
            details << visibleNameOf(unknown, hypothesis) + " ≈ " + readableText(value, 4);
        }
    }
    const QString method =
        hypothesis.isTrueMotion() ? Tr::tr("the true motion") : titleOf(hypothesis.candidate->name);
    return (hypothesis.system->isGiven()
                ? method
                : Tr::tr("%1 on %2").arg(method, translated(hypothesis.system->form->name))) +
           (details.isEmpty() ? QString() : " (" + details.join(", ") + u')');
}

void addDoubts(Diagnosis& diagnosis, const Search& search) {
    const Explanation& best = *search.best();
    QStringList stories;
    QList<std::pair<QString, QStringList>> told{{best.hypothesis.system->id, best.causes}};
    for (const Explanation& other : search.found()) {
        const std::pair story(other.hypothesis.system->id, other.causes);
        // A program with no fault may well have numbers that are not round.
        const double margin = other.causes.size() < best.causes.size() ? 2 * causeCost : closeCall;
        if (!told.contains(story) && told.size() < 4 && other.causes.size() <= best.causes.size() + 1 &&
            other.hypothesis.precision == best.hypothesis.precision && other.cost <= best.cost + margin) {
            told << story;
            stories << summaryOf(other);
        }
    }
    if (!stories.isEmpty()) {
        diagnosis.notes << Tr::tr("The data cannot decide against another explanation: %1. The "
                                  "simplest, with the roundest numbers, is given.")
                               .arg(stories.join("; "));
    }
}

void addFitted(Diagnosis& diagnosis, const Explanation& explanation,
               const std::vector<Difference>& parameters) {
    const Hypothesis& hypothesis = explanation.hypothesis;
    std::vector<Unknown> unknowns =
        hypothesis.system->isGiven() ? std::vector<Unknown>() : hypothesis.system->constants;
    std::ranges::transform(explanation.numbers, std::back_inserter(unknowns), &FittedNumber::unknown);
    for (const Unknown& unknown : unknowns) {
        for (const QString& name : {nameOf(unknown, hypothesis), visibleNameOf(unknown, hypothesis)}) {
            diagnosis.fitted[name] = unknown.in(explanation.fit.simulation);
        }
    }
    for (const Difference& difference : parameters) {
        for (const QString& part : difference.parts) {
            diagnosis.fitted.erase(part);
        }
        diagnosis.fitted[difference.name] = difference.value;
    }
}

void explain(Diagnosis& diagnosis, const Search& search, const Recording& recording, Budget& budget) {
    const Explanation& best = *search.best();
    const std::vector<Difference> parameters = parameterDifferences(best, recording, budget);
    diagnosis.explains = true;
    diagnosis.isExact = search.isExact();
    diagnosis.isOnlyExact = best.hypothesis.isTrueMotion();
    diagnosis.methods << search.rivals();
    diagnosis.methods.removeDuplicates();
    diagnosis.causes = causesOf(best, parameters, recording);
    diagnosis.isOnlyRounded =
        diagnosis.causes.size() == 1 && best.hypothesis.candidate->isAsked &&
        ((best.causes == QStringList(cause::parameter) && areOnlyRounded(parameters)) ||
         (best.causes == QStringList(cause::start) && areOnlyRounded(startDifferences(best))));
    addFitted(diagnosis, best, parameters);
    addDoubts(diagnosis, search);
    if (best.blindRow) {
        diagnosis.notes << blindnessNote(recording, *best.blindRow);
    }
}

/// The fit, carried as far as some numbers let it go. It is then no rough number that makes a row differ.
Fit longestFit(Fit fit, const Recording& recording, Budget& budget) {
    // One that failed on its first few rows has spread its miss over all of them.
    for (std::size_t length = 7; fit.rows == 0 && length > 2; --length) {
        if (Fit shorter = fitRows(fit, recording, Pace::WholeRun, length, budget); shorter.agrees) {
            return shorter;
        }
    }
    // Each round gets about twice as far as the last.
    constexpr int mostRounds = 6;
    constexpr qint64 mostWork = Budget::usual / 500;
    fit.reach = maxCheckedSteps;
    for (int round = 0; round < mostRounds && fit.rows > 0 && !fit.unknowns.empty(); ++round) {
        const std::optional<Mismatch> slip =
            disagreementOf(fit.simulation, recording, Pace::WholeRun, budget, screeningMargin).first;
        if (!slip || fit.simulation.workUpTo(slip->row) > mostWork) {
            break;
        }
        Fit longer = fitRows(fit, recording, Pace::WholeRun, slip->row + 1, budget);
        if (!longer.agrees) {
            break;
        }
        fit = std::move(longer);
    }
    return fit;
}

/// The first row that the nearest does not give. One that does not even follow from the row before tells
/// more, so that comes first.
void findSlip(Diagnosis& diagnosis, const Explanation& nearest, const Recording& recording, Budget& budget) {
    Fit fit = nearest.fit;
    fit.simulation.precision = nearest.hypothesis.system->scene.precision.value_or(Precision::Float64);
    std::size_t rows = 0;
    while (rows < recording.rows() && fit.simulation.rows.stepOf(rows) <= maxCheckedSteps) {
        ++rows;
    }
    const auto look = [&](Pace pace, double margin) {
        const Disagreement found = disagreementOf(fit.simulation, recording, pace, budget, margin, rows);
        diagnosis.slip = found.first;
        diagnosis.isSlipRare = found.first && margin > 1 && found.count < Disagreement::enough &&
                               recording.rows() > 8 * found.count &&
                               found.first->row + found.count < recording.rows();
    };
    if (rows == recording.rows() && (fit.rows > 0 || !canGoStepByStep(fit.simulation, recording))) {
        fit = longestFit(fit, recording, budget);
    }
    if (canGoStepByStep(fit.simulation, recording)) {
        look(Pace::StepByStep, screeningMargin);
    }
    for (const double margin : {screeningMargin, 1.0}) {
        if (!diagnosis.slip) {
            look(Pace::WholeRun, margin);
        }
    }
}

/// Whether a known motion can be made to stay within a tenth of the path's size for the first few hundred
/// rows.
bool isLikeItsMotion(const Explanation& nearest, const Recording& recording, Budget& budget) {
    const std::size_t rows = std::min<std::size_t>(recording.rows(), 648);
    Fit fit = nearest.fit;
    for (std::size_t length = 24; length < 3 * rows; length *= 3) {
        fit = fitRows(fit, recording, Pace::WholeRun, length, budget);
    }
    Replay replay(fit.simulation, recording, Pace::WholeRun, {}, budget);
    double size = 0;
    double gap = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const double* state = replay.next();
        for (int axis = 0; axis < recording.dimension(); ++axis) {
            const std::vector<double>& written = recording.columns[XRole + axis].values;
            if (!written.empty() && std::isfinite(written[row])) {
                size = std::max(size, std::abs(written[row] - written[0]));
                gap = std::max(gap, std::abs(state[axis] - written[row]));
            }
        }
    }
    return gap <= 0.1 * size && !replay.hasDiverged();
}

void describeFailure(Diagnosis& diagnosis, const Search& search, const Explanation& nearest,
                     const Recording& recording, Budget& budget) {
    if (!search.isUndecided()) {
        findSlip(diagnosis, nearest, recording, budget);
    }
    diagnosis.missedNarrowly = search.missedNarrowly();
    if (!diagnosis.slip) {
        diagnosis.isUndecided = true;
        diagnosis.notes << Tr::tr(
            "Some methods reproduce the rows, but only with freely chosen numbers, which "
            "could be making up for another method. More rows, more digits or a velocity "
            "column may settle it.");
    }
    // A motion that the rows follow closely until they suddenly leave it is the right one.
    constexpr std::size_t convincingRows = 24;
    const bool wasFollowed = nearest.fit.rows >= convincingRows && diagnosis.slip &&
                             diagnosis.slip->row >= convincingRows && diagnosis.slip->excess > suddenGap;
    if (!nearest.hypothesis.system->isGiven() && !search.doubtful() && !wasFollowed &&
        !diagnosis.isSlipRare && !search.impact() && !isLikeItsMotion(nearest, recording, budget)) {
        diagnosis.system.clear();
        diagnosis.slip.reset();
    }
}

/// Whether the rows fix the best's motion and its constants, or others might do as well.
bool isMotionSure(const Search& search) {
    const Explanation* best = search.best();
    if (best == nullptr) {
        return false;
    }
    const auto isRival = [&](const Explanation& other) {
        return other.hypothesis.system->id != best->hypothesis.system->id &&
               other.cost <= best->cost + closeCall;
    };
    const auto isLoose = [](const FittedNumber& each) {
        return each.unknown.kind == Unknown::Kind::Parameter && each.number.value != 0 &&
               each.unknown.spread > 0.1 * std::abs(each.number.value);
    };
    return best->oddNumbers(Unknown::Kind::Parameter) < 2 && std::ranges::none_of(search.found(), isRival) &&
           std::ranges::none_of(best->numbers, isLoose);
}

void describeMotion(Diagnosis& diagnosis, const Explanation& explanation, const Recording& recording,
                    bool isSure) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    const QString motion = translated(system.form->name);
    if (!diagnosis.explains) {
        diagnosis.description = Tr::tr("The nearest motion is %1.").arg(motion);
        return;
    }
    QStringList numbers{numbersText(explanation, Unknown::Kind::Parameter),
                        numbersText(explanation, Unknown::Kind::Step)};
    numbers.removeAll(QString());
    diagnosis.description =
        (isSure ? Tr::tr("It is %1, with %2, from %3.") : Tr::tr("It may be %1, with %2, from %3."))
            .arg(motion, numbers.join(", "), numbersText(explanation, Unknown::Kind::Start));
    if (system.bounce != nullptr) {
        diagnosis.description +=
            u' ' +
            Tr::tr("It bounces at %1 = `floor`.").arg(system.dynamics.layout.axisName(system.impact.axis)) +
            u' ' + translated(system.bounce->says);
    }
    diagnosis.notes << translated(system.form->assumes);
    if (!recording.columns[TimeRole].exists()) {
        diagnosis.notes << (explanation.hypothesis.timing.tolerance > 0
                                ? Tr::tr("There is no time column, so the step comes from the velocities.")
                                : Tr::tr(
                                      "With neither times nor velocities the step cannot be known, so it was "
                                      "taken as 1."));
    }
    if (explanation.fit.simulation.rows.stride == 1 && !diagnosis.isOnlyExact) {
        diagnosis.notes << Tr::tr("Each row was taken to be one step.");
    }
}

} // namespace

std::optional<Diagnosis> diagnose(const Recording& recording, const Experiment* experiment, qint64 reach,
                                  SearchDepth depth, Budget& budget) {
    if (recording.rows() < 2) {
        return std::nullopt;
    }
    const Search search(recording, experiment, reach, depth, budget);
    const Explanation* chosen = search.best();
    if (search.isUndecided()) {
        chosen = &search.doubtful()->first;
    } else if (chosen == nullptr && search.nearest()) {
        chosen = &*search.nearest();
    }
    if (chosen == nullptr) {
        return std::nullopt;
    }
    const Hypothesis& hypothesis = chosen->hypothesis;
    Diagnosis diagnosis{.system = hypothesis.system->id, .methods = {hypothesis.candidate->name}};
    const Budget::Exemption free(budget, 0);
    if (search.best() != nullptr) {
        explain(diagnosis, search, recording, budget);
    } else {
        describeFailure(diagnosis, search, *chosen, recording, budget);
    }
    if (search.impact()) {
        diagnosis.impactRow = search.impact()->row;
    }
    if (experiment == nullptr) {
        diagnosis.scene = foundScene(*chosen, recording);
    }
    if (experiment == nullptr && !diagnosis.system.isEmpty()) {
        describeMotion(diagnosis, *chosen, recording, isMotionSure(search));
    }
    addTimes(diagnosis, *chosen, recording);
    if (const qint64 stride = chosen->fit.simulation.rows.stride;
        diagnosis.explains && stride > 1 && (experiment == nullptr || !hypothesis.timing.causes.isEmpty())) {
        diagnosis.notes << Tr::tr("The rows seem to be %1 steps apart.").arg(stride);
    }
    diagnosis.notes.removeAll(QString());
    return diagnosis;
}

QString blindnessNote(const Recording& recording, std::size_t row) {
    return Tr::tr(
               "From line %1 on, the motion has magnified round-off so much that nearly any row would agree. "
               "With the whole state written, each of those steps can be checked too.")
        .arg(recording.lines.at(row));
}

} // namespace driftlab
