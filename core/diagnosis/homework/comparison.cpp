#include "core/diagnosis/homework/comparison.h"

#include "core/base/words.h"
#include "core/diagnosis/homework/best_reading.h"
#include "core/diagnosis/homework/candidate_system.h"
#include "core/diagnosis/homework/findings.h"
#include "core/diagnosis/homework/timing.h"

namespace driftlab {
namespace {

constexpr qint64 leastReach = 648;
constexpr qint64 mostReach = 100'000;
/// With fewer, a fit has as many unknowns as there are numbers, and explains anything.
constexpr std::size_t leastDiagnosedRows = 5;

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

/// The diagnosis where a rule follows the scene as it is, or else comes nearest.
Diagnosis plainDiagnosis(const SceneTrial& trial) {
    const Pane& first = trial.experiment->panes().front();
    const StepCounts& steps = trial.placing.steps;
    const Disagreement& disagreement = trial.nearestDisagreement;
    Diagnosis diagnosis{.explains = !disagreement.first,
                        .isExact = trial.isExact,
                        .system = trial.experiment->system().id,
                        .methods = trial.followers.isEmpty() ? QStringList(trial.nearest) : trial.followers,
                        .slip = disagreement.first,
                        .isSlipRare = disagreement.first && disagreement.count < Disagreement::enough &&
                                      4 * disagreement.count < steps->size() &&
                                      disagreement.first->row + disagreement.count < steps->size(),
                        .times = timesAt(steps, first.h),
                        .steps = steps};
    if (diagnosis.explains && trial.own.first && trial.nearestStep != first.h) {
        diagnosis.causes.push_back(
            {cause::step,
             {Tr::tr("Your program steps by %1, and the scene by %2.")
                  .arg("h = " + exactText(trial.nearestStep), "h = " + exactText(first.h))}});
    }
    if (diagnosis.explains && disagreement.blindRow) {
        diagnosis.notes << blindnessNote(*trial.recording, *disagreement.blindRow);
    }
    if (!trial.untried.isEmpty()) {
        diagnosis.notes
            << Tr::tr("These follow the first rows too, and would take too long to run to the end: %1.")
                   .arg(titlesOf(trial.untried));
    }
    return diagnosis;
}

/// Whether a fit tells more than the scene as it is, where that is not followed.
bool tellsMore(const Diagnosis& fitted, const Diagnosis& plain) {
    // The scene as it is has been tried on every row, so an explanation needs some cause.
    if (fitted.explains) {
        return !fitted.causes.empty() || fitted.isOnlyExact;
    }
    // Any method can be fitted to a few rows.
    constexpr std::size_t convincingRows = 24;
    return fitted.slip && (fitted.isSlipRare || fitted.slip->row > 2 * plain.slip->row + convincingRows);
}

/// Leaves the scene's numbers open. `plain` is the nearest with them as they are, if the rows fall on its
/// steps.
void diagnoseInScene(Comparison& comparison, const Experiment& experiment,
                     const std::optional<Diagnosis>& plain, qint64 reach, Budget& budget) {
    RecordingPtr reading = comparison.recording;
    const std::optional<Diagnosis> fitted = reading->rows() >= leastDiagnosedRows
                                                ? diagnoseReadings(reading, &experiment, reach, budget)
                                                : std::nullopt;
    if (plain && !(fitted && tellsMore(*fitted, *plain))) {
        comparison.diagnosis = *plain;
        if (fitted && !fitted->explains) {
            comparison.diagnosis.notes << fitted->notes;
            comparison.diagnosis.impactRow = fitted->impactRow;
        }
        return;
    }
    if (!fitted) {
        return;
    }
    comparison.diagnosis = *fitted;
    if (std::exchange(comparison.recording, reading) != reading && plain) {
        noteMismatch(comparison, firstMismatch(experiment, *reading, plain->steps, budget), plain->steps);
    }
    const QStringList causes = comparison.causeIds();
    if (causes.contains(cause::timeUnit) || causes.contains(cause::variableStep) ||
        (causes.contains(cause::step) && !reading->columns[TimeRole].exists())) {
        comparison.mismatch.reset();
    } else if (plain) {
        comparison.diagnosis.times = plain->times;
    }
}

/// For rows that do not fall on the pane's steps, or lie beyond the limit.
void compareOffSteps(Comparison& comparison, const SceneTrial& trial, Budget& budget) {
    const Placing& placing = trial.placing;
    const double h = comparison.askedPane().h;
    diagnoseInScene(comparison, *trial.experiment, {}, leastReach, budget);
    const Recording& recording = *comparison.recording;
    if (placing.steps && !comparison.causeIds().contains(cause::timeUnit)) {
        throw InputError(Tr::tr("%1: the last row lies beyond the limit of %2 steps")
                             .arg(recording.fileName, QString::number(maxCheckedSteps)));
    }
    if (!comparison.diagnosis.explains) {
        const std::vector<double>& times = recording.columns[TimeRole].values;
        const double time = times.at(placing.badRow);
        const QString offStep = atLine(
            recording.fileName, recording.lines[placing.badRow],
            placing.badRow > 0 && time == times[placing.badRow - 1]
                ? Tr::tr("t = %1 is also the time of the row before, so the times are too coarse; write them "
                         "with more digits")
                      .arg(exactText(time))
                : Tr::tr(
                      "t = %1 is not a whole number of the first pane's steps, h = %2, after the row before")
                      .arg(exactText(time), readableText(h, 9)));
        if (comparison.diagnosis.methods.isEmpty()) {
            throw InputError(offStep);
        }
        comparison.diagnosis.notes << offStep + u'.';
    }
    comparison.differs = true;
    comparison.firstDifferentStep = static_cast<qint64>(std::clamp(
        std::ceil(comparison.diagnosis.times[std::max<std::size_t>(placing.badRow, 1)] / h), 0.0, 1e15));
}

void compareInScene(Comparison& comparison, Budget& budget) {
    const SceneTrial trial = bestTrial(comparison.experiment, comparison.recording, budget);
    comparison.recording = trial.recording;
    comparison.pane = trial.pane;
    if (!trial.isInReach()) {
        compareOffSteps(comparison, trial, budget);
        return;
    }
    const StepCounts& steps = trial.placing.steps;
    comparison.candidates = trial.followers;
    noteMismatch(comparison, trial.own.first, steps);
    const Diagnosis plain = plainDiagnosis(trial);
    if (plain.explains || (plain.isSlipRare && trial.nearestDisagreement.count == 1)) {
        comparison.diagnosis = plain;
    } else {
        diagnoseInScene(comparison, *trial.experiment, plain,
                        std::clamp(3 * (*steps)[trial.rowsFollowed()], leastReach, mostReach), budget);
    }
}

bool isStill(const Recording& recording) {
    return std::ranges::all_of(recording.stateRoles, [&](int role) {
        const std::vector<double>& values = recording.columns.at(role).values;
        return (role >= VRole && role < RestRole) ||
               std::ranges::count(values, values.front()) == std::ssize(values);
    });
}

QString stillnessText() {
    return Tr::tr("The position never changes. Check that the step is not 0, as 1/60 is in C, C# and Java, "
                  "and that the loop updates what it prints.");
}

void compareWithoutScene(Comparison& comparison, Budget& budget) {
    const QString fileName = comparison.recording->fileName;
    if (comparison.recording->rows() < leastDiagnosedRows) {
        throw InputError(Tr::tr("%1: without a scene it takes at least %2 rows to tell anything")
                             .arg(fileName)
                             .arg(leastDiagnosedRows));
    }
    if (isStill(*comparison.recording)) {
        throw InputError(fileName + ": " + stillnessText());
    }
    const std::optional<Diagnosis> diagnosis =
        diagnoseReadings(comparison.recording, nullptr, leastReach, budget);
    try {
        comparison.experiment = diagnosis ? compile(*diagnosis->scene) : nullptr;
    } catch (const SceneError&) {
        comparison.experiment = nullptr;
    }
    if (!comparison.experiment) {
        throw InputError(Tr::tr("%1: the numbers are like no spring, pendulum, orbit or projectile; give a "
                                "scene, or name the columns")
                             .arg(fileName));
    }
    comparison.diagnosis = *diagnosis;
    comparison.candidates = diagnosis->explains ? diagnosis->methods : QStringList();
    const StepCounts& steps = diagnosis->steps;
    if (!steps || steps->back() > maxCheckedSteps) {
        return;
    }
    const bool hasWrongLine = std::ranges::any_of(diagnosis->causes, [](const Cause& each) {
        return each.id != cause::timeUnit && each.id != cause::float32 && each.id != cause::float32Constants;
    });
    if (hasWrongLine) {
        noteMismatch(comparison, firstMismatch(*comparison.experiment, *comparison.recording, steps, budget),
                     steps);
    } else if (diagnosis->slip) {
        comparison.differs = true;
        comparison.firstDifferentStep = (*steps)[diagnosis->slip->row];
    }
}

/// Where no change to the scene's numbers explains the rows, the program may have another force.
QStringList otherMotion(const Comparison& inScene, Budget& budget) {
    const Recording& recording = *inScene.recording;
    if (!inScene.differs || recording.rows() < leastDiagnosedRows) {
        return {};
    }
    if (isStill(recording)) {
        return {stillnessText()};
    }
    const bool isOpen = !inScene.diagnosis.explains && !inScene.diagnosis.isSlipRare && !budget.hasRunOut() &&
                        shapeOf(inScene.experiment.get()).isSingleBody();
    const std::optional<Diagnosis> own =
        isOpen ? diagnose(recording, nullptr, leastReach, SearchDepth::Plain, budget) : std::nullopt;
    if (!own || !own->explains || (own->system == inScene.diagnosis.system && !own->causes.empty())) {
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
    const int substeps = askedPane().substeps;
    return firstDifferentStep ? std::optional((*firstDifferentStep + substeps - 1) / substeps) : std::nullopt;
}

std::pair<std::size_t, std::size_t> Comparison::rowsBetween(double from, double to) const {
    const std::vector<double>& times = diagnosis.times;
    const double slack = 1e-4 * askedPane().h;
    return {std::ranges::lower_bound(times, from - slack) - times.begin(),
            std::ranges::upper_bound(times, to + slack) - times.begin()};
}

State Comparison::stateOf(std::size_t row) const {
    const int dimension = experiment->dynamics().dimension;
    State state = recording->stateAt(row, dimension);
    const std::vector<bool>& isPinned = experiment->elements().isPinned;
    for (int slot = 0; slot < std::ssize(isPinned) * 2 * dimension; ++slot) {
        if (isPinned[slot / (2 * dimension)] && std::isnan(state.at(slot, dimension))) {
            state.at(slot, dimension) = experiment->scene().system.initial.at(slot, dimension);
        }
    }
    return state;
}

ColumnHints hintsFor(const Experiment* experiment, const QStringList& names) {
    if (experiment == nullptr) {
        return {names};
    }
    return {names, experiment->dynamics().layout.variablesInSlots(),
            experiment->dynamics().coupling ? experiment->dynamics().layout.elements() : 0};
}

void checkComparable(const Experiment& experiment) {
    if (!experiment.schedule().isEven()) {
        throw InputError(Tr::tr("a recording can be checked only against equal steps, and this scene has "
                                "game loops or a huge step"));
    }
    if (experiment.dynamics().layout.elements() > maxCheckedBodies) {
        throw InputError(
            Tr::tr("a recording can be checked against up to the limit of %1 bodies, and this scene "
                   "has %2")
                .arg(maxCheckedBodies)
                .arg(experiment.dynamics().layout.elements()));
    }
}

Comparison compare(const ExperimentPtr& experiment, const RecordingPtr& recording, Budget& budget) {
    Comparison comparison{recording, experiment, experiment != nullptr};
    if (experiment) {
        checkComparable(*experiment);
        compareInScene(comparison, budget);
        comparison.diagnosis.notes = otherMotion(comparison, budget) + comparison.diagnosis.notes;
    } else {
        compareWithoutScene(comparison, budget);
    }
    if (experiment && !recording->columns[TimeRole].exists() && !recording->columns[FrameRole].exists() &&
        !comparison.causeIds().contains(cause::step)) {
        comparison.diagnosis.notes << Tr::tr(
            "There is no time column, so the rows were taken to be evenly spaced from the start.");
    }
    if (budget.hasRunOut()) {
        comparison.diagnosis.notes.prepend(
            Tr::tr("The search ended at its budget of %1 operations, and this is what it had found by then.")
                .arg(countText(budget.stated())));
    }
    return comparison;
}

bool followsScene(const ExperimentPtr& experiment, const RecordingPtr& recording,
                  const IsCancelled& isCancelled) {
    Budget budget(isCancelled, {}, Budget::limitFor(recording->rows()));
    return !bestTrial(experiment, recording, budget).followers.isEmpty();
}

std::vector<ComparisonPtr> compareRuns(const ExperimentPtr& experiment, const Table& table,
                                       const IsCancelled& isCancelled, const OnProgress& onProgress) {
    if (experiment) {
        checkComparable(*experiment);
    }
    const std::vector<RecordingPtr> runs = runsIn(table, shapeOf(experiment.get()));
    const auto compareAt = [&](std::size_t run) {
        Budget budget(isCancelled, onProgress, Budget::limitFor(runs[run]->rows()));
        return compare(experiment, runs[run], budget);
    };
    Comparison first = compareAt(0);
    std::vector<ComparisonPtr> all(1);
    QStringList summaries{runSummary(first, 0)};
    for (std::size_t run = 1; run < runs.size(); ++run) {
        try {
            summaries << runSummary(*all.emplace_back(std::make_shared<const Comparison>(compareAt(run))),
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
