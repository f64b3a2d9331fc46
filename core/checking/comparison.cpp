#include "core/checking/comparison.h"

#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/checking/candidate.h"
#include "core/checking/findings.h"
#include "core/checking/row_steps.h"

namespace driftlab {
namespace {

constexpr qint64 leastReach = 2000;
constexpr qint64 mostReach = 100'000;
/// With fewer, a fit has as many unknowns as there are numbers, and explains anything.
constexpr std::size_t leastDiagnosedRows = 5;

/// How a candidate fares in the scene as it is.
struct Trial {
    const Candidate* candidate = nullptr;
    Disagreement disagreement;

    [[nodiscard]] std::size_t rowsFollowed() const {
        return disagreement.first ? disagreement.first->row : std::numeric_limits<std::size_t>::max();
    }
};

/// A row has to follow from the start, and from the row before it. The first catches gaps that add up, and
/// the second stays sharp where chaos or float32 has blunted the first.
Disagreement tryInScene(const Candidate& candidate, const Experiment& experiment, const Recording& recording,
                        const StepCounts& steps, const IsCancelled& isCancelled) {
    const Scene& scene = experiment.scene();
    const Simulation simulation{&candidate.pane,
                                nullptr,
                                experiment.parameters(),
                                candidate.pane.start,
                                {.counts = steps, .h = candidate.pane.h},
                                scene.restartEvery * candidate.pane.substeps,
                                scene.precision.value_or(Precision::Float64)};
    const Disagreement whole = disagreementOf(simulation, recording, Pace::WholeRun, isCancelled);
    // Rounding can put a row on the other side of a wall or a branch, so only a gap in the open counts.
    const bool isSmooth = experiment.dynamics().walls.empty() && experiment.dynamics().afterStep.empty();
    if (whole.first || !isSmooth || !whole.hasLostSight || !canGoStepByStep(simulation, recording)) {
        return whole;
    }
    return disagreementOf(simulation, recording, Pace::StepByStep, isCancelled, 2);
}

/// The steps of another pane at the same times, or null if it has none there.
StepCounts stepsFor(const Pane& pane, const Pane& first, const StepCounts& steps) {
    if (pane.substeps == first.substeps) {
        return steps;
    }
    std::vector<qint64> own;
    for (const qint64 step : *steps) {
        if (step * pane.substeps % first.substeps != 0 ||
            step * pane.substeps / first.substeps > maxCheckedSteps) {
            return {};
        }
        own.push_back(step * pane.substeps / first.substeps);
    }
    return shareCounts(std::move(own));
}

std::vector<Trial> tryAll(const std::vector<Candidate>& candidates, const Comparison& comparison,
                          const StepCounts& steps, const IsCancelled& isCancelled) {
    std::vector<Trial> trials(candidates.size());
    inParallel(std::ssize(candidates), 1, [&](qint64 i, qint64 /*end*/) {
        const StepCounts own = stepsFor(candidates[i].pane, candidates.front().pane, steps);
        trials[i] = {&candidates[i], own ? tryInScene(candidates[i], *comparison.experiment,
                                                      *comparison.recording, own, isCancelled)
                                         : Disagreement{Mismatch(), Disagreement::enough}};
    });
    return trials;
}

void noteMismatch(Comparison& comparison, const std::optional<Mismatch>& mismatch, const StepCounts& steps) {
    comparison.differs = mismatch.has_value();
    comparison.mismatch = mismatch;
    comparison.firstDifferentStep = mismatch ? std::optional((*steps)[mismatch->row]) : std::nullopt;
}

std::vector<double> timesAt(const StepCounts& steps, double h) {
    std::vector<double> times;
    std::ranges::transform(*steps, std::back_inserter(times),
                           [h](qint64 step) { return static_cast<double>(step) * h; });
    return times;
}

/// The diagnosis where a rule follows the scene as it is, in all rows or in all but a stray one.
Diagnosis plainDiagnosis(const Comparison& comparison, const Trial& trial, const StepCounts& steps) {
    const Pane& first = comparison.experiment->panes().front();
    const Pane& own = trial.candidate->pane;
    Diagnosis diagnosis{.explains = !trial.disagreement.first,
                        .system = comparison.experiment->system().id,
                        .methods =
                            comparison.matches() ? comparison.candidates : QStringList(trial.candidate->name),
                        .slip = trial.disagreement.first,
                        .isSlipRare = trial.disagreement.count < Disagreement::enough &&
                                      4 * trial.disagreement.count < steps->size(),
                        .times = timesAt(steps, first.h),
                        .steps = steps};
    if (diagnosis.explains && comparison.differs && own.h != first.h) {
        diagnosis.causes.push_back({"step",
                                    {Tr::tr("Your program steps by %1, and the scene by %2.")
                                         .arg("h = " + exactText(own.h), "h = " + exactText(first.h))}});
    }
    return diagnosis;
}

/// Leaves the scene's numbers open. `plain` is the nearest with them as they are, if the rows fall on its
/// steps.
void diagnoseInScene(Comparison& comparison, const std::optional<Diagnosis>& plain, qint64 reach,
                     const IsCancelled& isCancelled) {
    const Recording& recording = *comparison.recording;
    std::optional<Diagnosis> fitted =
        recording.rows() >= leastDiagnosedRows
            ? diagnose(recording, comparison.experiment.get(), reach, isCancelled)
            : std::nullopt;
    // The scene as it is has been tried on every row, so an explanation needs some cause.
    if (fitted && plain && (!fitted->explains || fitted->causes.empty()) && plain->slip->row > 2) {
        fitted.reset();
    }
    if (!fitted && !plain) {
        return;
    }
    comparison.diagnosis = fitted ? *fitted : *plain;
    const QStringList causes = comparison.causeIds();
    if (causes.contains("time-unit") || causes.contains("variable-step") ||
        (causes.contains("step") && !recording.columns[TimeRole].exists())) {
        comparison.mismatch.reset();
    } else if (plain) {
        comparison.diagnosis.times = plain->times;
    }
}

void compareInScene(Comparison& comparison, const IsCancelled& isCancelled) {
    const Experiment& experiment = *comparison.experiment;
    const Recording& recording = *comparison.recording;
    const Placing placing = placeRows(recording, experiment);
    if (!placing.steps || placing.steps->back() > maxCheckedSteps) {
        diagnoseInScene(comparison, {}, leastReach, isCancelled);
        const double time = placing.steps ? 0 : recording.columns[TimeRole].values[placing.badRow];
        if (placing.steps && !comparison.causeIds().contains("time-unit")) {
            throw InputError(Tr::tr("%1: the last row lies beyond the limit of %2 steps")
                                 .arg(recording.fileName, QString::number(maxCheckedSteps)));
        }
        const std::vector<double>& times = recording.columns[TimeRole].values;
        const bool standsStill = !placing.steps && placing.badRow > 0 && time == times[placing.badRow - 1];
        const QString offStep =
            standsStill
                ? Tr::tr("t = %1 is also the time of the row before, so the times are too coarse; write them "
                         "with more digits")
                      .arg(exactText(time))
                : Tr::tr(
                      "t = %1 is not a whole number of the first pane's steps, h = %2, after the row before")
                      .arg(exactText(time), readableText(experiment.panes().front().h, 9));
        if (comparison.diagnosis.methods.isEmpty()) {
            throw InputError(atLine(recording.fileName, recording.lines[placing.badRow], offStep));
        }
        comparison.diagnosis.notes << (comparison.diagnosis.explains
                                           ? QStringList()
                                           : QStringList(atLine(recording.fileName,
                                                                recording.lines[placing.badRow], offStep) +
                                                         u'.'));
        comparison.differs = true;
        comparison.firstDifferentStep = static_cast<qint64>(
            std::clamp(std::ceil(comparison.diagnosis.times[std::max<std::size_t>(placing.badRow, 1)] /
                                 experiment.panes().front().h),
                       0.0, 1e15));
        return;
    }
    const std::vector<Candidate> candidates =
        soundCandidates(experiment.scene(), experiment.dynamics(), experiment.parameters());
    const std::vector<Trial> trials = tryAll(candidates, comparison, placing.steps, isCancelled);
    for (const Trial& trial : trials) {
        comparison.candidates << (trial.disagreement.first ? QStringList()
                                                           : QStringList(trial.candidate->name));
    }
    comparison.candidates.removeDuplicates();
    noteMismatch(comparison, trials.front().disagreement.first, placing.steps);
    const Trial& furthest = *std::ranges::max_element(trials, {}, [](const Trial& trial) {
        return std::pair(trial.rowsFollowed(), trial.disagreement.count == 1);
    });
    const Diagnosis plain = plainDiagnosis(comparison, furthest, placing.steps);
    if (plain.explains || (plain.isSlipRare && furthest.disagreement.count == 1 &&
                           furthest.rowsFollowed() + 1 < recording.rows())) {
        comparison.diagnosis = plain;
    } else {
        diagnoseInScene(comparison, plain,
                        std::clamp(3 * (*placing.steps)[furthest.rowsFollowed()], leastReach, mostReach),
                        isCancelled);
    }
}

bool isStill(const Recording& recording) {
    return std::ranges::all_of(recording.stateRoles, [&](int role) {
        const std::vector<double>& values = recording.columns.at(role).values;
        return role >= VRole || std::ranges::count(values, values.front()) == std::ssize(values);
    });
}

QString stillnessText() {
    return Tr::tr("The position never changes. Check that the step is not 0, as 1/60 is in C, C# and Java, "
                  "and that the loop updates what it prints.");
}

void compareWithoutScene(Comparison& comparison, const IsCancelled& isCancelled) {
    const Recording& recording = *comparison.recording;
    if (recording.rows() < leastDiagnosedRows) {
        throw InputError(Tr::tr("%1: without a scene it takes at least %2 rows to tell anything")
                             .arg(recording.fileName)
                             .arg(leastDiagnosedRows));
    }
    if (isStill(recording)) {
        throw InputError(recording.fileName + ": " + stillnessText());
    }
    const std::optional<Diagnosis> diagnosis = diagnose(recording, nullptr, leastReach, isCancelled);
    try {
        comparison.experiment = diagnosis ? compile(*diagnosis->scene) : nullptr;
    } catch (const SceneError&) {
        comparison.experiment = nullptr;
    }
    if (!comparison.experiment) {
        throw InputError(Tr::tr("%1: the numbers are like no spring, pendulum, orbit or projectile; give a "
                                "scene, or name the columns")
                             .arg(recording.fileName));
    }
    comparison.diagnosis = *diagnosis;
    comparison.candidates = diagnosis->explains ? diagnosis->methods : QStringList();
    const StepCounts& steps = diagnosis->steps;
    if (steps && steps->back() <= maxCheckedSteps) {
        const Experiment& experiment = *comparison.experiment;
        const bool hasWrongLine = std::ranges::any_of(diagnosis->causes, [](const Cause& cause) {
            return cause.id != u"time-unit" && cause.id != u"float32";
        });
        noteMismatch(
            comparison,
            hasWrongLine && diagnosis->explains
                ? tryInScene({.pane = experiment.panes().front()}, experiment, recording, steps, isCancelled)
                      .first
                : diagnosis->slip,
            steps);
    }
}

/// Where no change to the scene's numbers explains the rows, the program may have another force.
QStringList otherMotion(const Comparison& inScene, const IsCancelled& isCancelled) {
    const Recording& recording = *inScene.recording;
    if (inScene.passes() || recording.rows() < leastDiagnosedRows) {
        return {};
    }
    if (isStill(recording)) {
        return {stillnessText()};
    }
    const bool isOpen = !inScene.diagnosis.explains && !inScene.diagnosis.isSlipRare &&
                        !inScene.experiment->dynamics().isFirstOrder();
    const std::optional<Diagnosis> own =
        isOpen ? diagnose(recording, nullptr, leastReach, isCancelled) : std::nullopt;
    if (!own || !own->explains) {
        return {};
    }
    QStringList sentences{
        (own->isExact ? Tr::tr("Without the scene, they are the true motion as far as their digits show.")
                      : Tr::tr("Without the scene, %1 explains them.").arg(titleOf(own->methods.front()))),
        own->description};
    for (const Cause& cause : own->causes) {
        sentences << cause.advice.sentence;
    }
    return {sentences.join(u' ')};
}

} // namespace

QStringList Comparison::causeIds() const {
    QStringList ids;
    std::ranges::transform(diagnosis.causes, std::back_inserter(ids), &Cause::id);
    return ids;
}

std::optional<qint64> Comparison::firstDifference() const {
    const int substeps = experiment->panes().front().substeps;
    return firstDifferentStep ? std::optional((*firstDifferentStep + substeps - 1) / substeps) : std::nullopt;
}

std::pair<std::size_t, std::size_t> Comparison::rowsBetween(double from, double to) const {
    const std::vector<double>& times = diagnosis.times;
    const double slack = 1e-4 * experiment->panes().front().h;
    return {std::ranges::lower_bound(times, from - slack) - times.begin(),
            std::ranges::upper_bound(times, to + slack) - times.begin()};
}

StateShape shapeOf(const Experiment* experiment) {
    return experiment != nullptr
               ? StateShape{experiment->dynamics().dimension, experiment->scene().system.variables}
               : StateShape();
}

void checkComparable(const Experiment& experiment) {
    if (!experiment.schedule().isEven()) {
        throw InputError(Tr::tr("a recording can be checked only against equal steps, and this scene has "
                                "game loops or a huge step"));
    }
    if (experiment.bodies() != nullptr) {
        throw InputError(
            Tr::tr("a recording holds one body, and this scene has bodies that act on one another"));
    }
}

Comparison compare(const ExperimentPtr& experiment, const RecordingPtr& recording,
                   const IsCancelled& isCancelled) {
    Comparison comparison{recording, experiment, experiment != nullptr};
    if (!experiment) {
        compareWithoutScene(comparison, isCancelled);
        return comparison;
    }
    checkComparable(*experiment);
    compareInScene(comparison, isCancelled);
    comparison.diagnosis.notes = otherMotion(comparison, isCancelled) + comparison.diagnosis.notes;
    if (!recording->columns[TimeRole].exists() && !recording->columns[FrameRole].exists() &&
        comparison.causeIds().count("step") == 0) {
        comparison.diagnosis.notes << Tr::tr(
            "There is no time column, so the rows were taken to be evenly spaced from the start.");
    }
    return comparison;
}

bool followsScene(const ExperimentPtr& experiment, const RecordingPtr& recording,
                  const IsCancelled& isCancelled) {
    const StepCounts steps = placeRows(*recording, *experiment).steps;
    const std::vector<Candidate> candidates =
        soundCandidates(experiment->scene(), experiment->dynamics(), experiment->parameters());
    return steps && steps->back() <= maxCheckedSteps &&
           std::ranges::any_of(tryAll(candidates, {recording, experiment}, steps, isCancelled),
                               [](const Trial& trial) { return !trial.disagreement.first; });
}

std::vector<ComparisonPtr> compareRuns(const ExperimentPtr& experiment, const Table& table,
                                       const IsCancelled& isCancelled) {
    const std::vector<RecordingPtr> runs = runsIn(table, shapeOf(experiment.get()));
    Comparison first = compare(experiment, runs.front(), isCancelled);
    std::vector<ComparisonPtr> all(1);
    QStringList summaries{runSummary(first, 0)};
    for (std::size_t run = 1; run < runs.size(); ++run) {
        try {
            summaries << runSummary(*all.emplace_back(std::make_shared<const Comparison>(
                                        compare(experiment, runs[run], isCancelled))),
                                    run);
        } catch (const InputError& error) {
            summaries
                << Tr::tr("Run %1 cannot be compared: %2.").arg(QString::number(run + 1), error.message());
        }
    }
    if (runs.size() > 1) {
        first.diagnosis.notes.prepend(
            Tr::tr("The file holds %1 runs, and this is about the first.").arg(runs.size()) + u' ' +
            summaries.join(u' '));
    }
    all.front() = std::make_shared<const Comparison>(std::move(first));
    return all;
}

} // namespace driftlab
