#include "core/diagnosis/homework/scene_trial.h"

#include "core/base/parallel.h"
#include "core/base/words.h"

#include <numeric>

namespace driftlab {
namespace {

/// The most work of one run of the scene's own pane, in a Budget's unit.
constexpr qint64 mostRunWork = 20'000'000'000;

std::size_t rowsFollowedIn(const Disagreement& disagreement) {
    return disagreement.first ? disagreement.first->row : allRows;
}

ExperimentPtr withPaneFirst(const ExperimentPtr& experiment, std::size_t pane) {
    if (pane == 0) {
        return experiment;
    }
    Scene scene = experiment->scene();
    // A pane without a name is known by its number, which must not change.
    for (std::size_t index = 0; index < scene.panes.size(); ++index) {
        if (scene.panes[index].method.isEmpty()) {
            scene.panes[index].label = nameOfPane(scene, index);
        }
    }
    std::swap(scene.panes.front(), scene.panes.at(pane));
    return compile(scene);
}

Simulation simulationIn(const Experiment& experiment, const Pane& pane, const StepCounts& steps) {
    const Scene& scene = experiment.scene();
    return {&pane,
            nullptr,
            experiment.parameters(),
            pane.start,
            {.counts = steps, .h = pane.h},
            scene.restartEvery * pane.substeps,
            scene.precision.value_or(Precision::Float64)};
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

/// Another rule than the pane's own, and how far it has been held against the rows.
struct Rival {
    const Candidate* candidate = nullptr;
    Simulation simulation;
    Disagreement disagreement;
    bool isDecided = false;
};

/// How many rows can be checked with so much work. It is at least two.
std::size_t rowsWithin(qint64 work, const Simulation& simulation, const Recording& recording) {
    const double share =
        static_cast<double>(work) / static_cast<double>(workOfChecking(simulation, recording) + 1);
    return static_cast<std::size_t>(
        std::max(2.0, std::min(share, 1.0) * static_cast<double>(recording.rows())));
}

} // namespace

std::size_t SceneTrial::rowsFollowed() const {
    return isInReach() ? rowsFollowedIn(nearestDisagreement) : 0;
}

std::optional<Mismatch> firstMismatch(const Experiment& experiment, const Recording& recording,
                                      const StepCounts& steps, Budget& budget) {
    const Budget::Exemption free(budget, 0);
    return checkRows(simulationIn(experiment, experiment.panes().front(), steps), recording,
                     isSmooth(experiment.dynamics()), budget)
        .first;
}

SceneTester::SceneTester(const ExperimentPtr& experiment, Budget& budget) : budget_(budget) {
    for (const std::size_t pane : experiment->scene().homework.accepted) {
        accepted_.push_back({pane, withPaneFirst(experiment, pane)});
    }
}

SceneTrial SceneTester::test(const RecordingPtr& recording) {
    Accepted* chosen = &accepted_.front();
    SceneTrial best = testPane(*chosen, recording);
    for (std::size_t i = 1; i < accepted_.size() && best.followers.isEmpty(); ++i) {
        SceneTrial trial = testPane(accepted_[i], recording);
        if (std::pair(trial.isInReach(), trial.rowsFollowed()) >
            std::pair(best.isInReach(), best.rowsFollowed())) {
            best = std::move(trial);
            chosen = &accepted_[i];
        }
    }
    if (!best.isInReach()) {
        return best;
    }
    if (chosen->candidates.empty()) {
        const Experiment& experiment = *chosen->experiment;
        chosen->candidates =
            soundCandidates(experiment.scene(), experiment.dynamics(), experiment.parameters());
    }
    testOtherRules(best, chosen->candidates);
    best.isExact = !best.followers.isEmpty() && followsTrueMotion(best);
    return best;
}

SceneTrial SceneTester::testPane(const Accepted& accepted, const RecordingPtr& recording) {
    const Experiment& experiment = *accepted.experiment;
    SceneTrial trial{recording, accepted.pane, accepted.experiment, placeRows(*recording, experiment)};
    if (!trial.isInReach()) {
        return trial;
    }
    const Pane& pane = experiment.panes().front();
    const Simulation simulation = simulationIn(experiment, pane, trial.placing.steps);
    if (simulation.workUpTo(recording->rows() - 1) > mostRunWork) {
        throw InputError(
            Tr::tr("%1: reaching the last row in this scene would take more than the limit of %2 "
                   "operations; check a shorter table")
                .arg(recording->fileName, countText(mostRunWork)));
    }
    const Budget::Exemption free(budget_, workOfChecking(simulation, *recording));
    trial.own = checkRows(simulation, *recording, isSmooth(experiment.dynamics()), budget_);
    trial.nearest = nameOfPane(experiment.scene(), 0);
    trial.nearestStep = pane.h;
    trial.nearestDisagreement = trial.own;
    if (!trial.own.first) {
        trial.followers << trial.nearest;
    }
    return trial;
}

void SceneTester::testOtherRules(SceneTrial& trial, const std::vector<Candidate>& candidates) {
    const Experiment& experiment = *trial.experiment;
    const Recording& recording = *trial.recording;
    const bool smooth = isSmooth(experiment.dynamics());
    std::vector<Rival> rivals;
    for (const Candidate& candidate : std::span(candidates).subspan(1)) {
        if (const StepCounts own = stepsFor(candidate.pane, candidates.front().pane, trial.placing.steps)) {
            rivals.push_back({&candidate, simulationIn(experiment, candidate.pane, own)});
        }
    }
    // Most rules fail in the first rows, so all get a small share of the budget before any gets more.
    const qint64 share = budget_.left() / 8 / (std::ssize(rivals) + 1);
    const Budget::Exemption free(budget_, 0);
    inParallel(std::ssize(rivals), 1, [&](qint64 i, qint64 /*end*/) {
        Rival& rival = rivals[i];
        const std::size_t rows = rowsWithin(share, rival.simulation, recording);
        rival.disagreement = checkRows(rival.simulation, recording, smooth, budget_, 1, rows);
        rival.isDecided = rival.disagreement.first || rows >= recording.rows();
        // The rows that were not reached may disagree too.
        if (rows < recording.rows()) {
            rival.disagreement.count = Disagreement::enough;
        }
    });
    // Once some rule follows the rows, the others only add to a note.
    qint64 spare = 2 * budget_.stated();
    for (Rival& rival : rivals) {
        const qint64 work = workOfChecking(rival.simulation, recording);
        if (!trial.followers.isEmpty()) {
            spare = std::min(spare, budget_.stated() / 4);
        }
        if (!rival.isDecided && work > spare) {
            trial.untried << rival.candidate->name;
            continue;
        }
        if (!rival.isDecided) {
            spare -= work;
            rival.disagreement = checkRows(rival.simulation, recording, smooth, budget_);
        }
        if (!rival.disagreement.first) {
            trial.followers << rival.candidate->name;
        }
        if (std::pair(rowsFollowedIn(rival.disagreement), rival.disagreement.count == 1) >
            std::pair(trial.rowsFollowed(), trial.nearestDisagreement.count == 1)) {
            trial.nearest = rival.candidate->name;
            trial.nearestStep = rival.candidate->pane.h;
            trial.nearestDisagreement = rival.disagreement;
        }
    }
    trial.followers.removeDuplicates();
}

bool SceneTester::followsTrueMotion(const SceneTrial& trial) {
    const Experiment& experiment = *trial.experiment;
    const std::vector<qint64>& steps = *trial.placing.steps;
    const std::optional<Candidate> accurate =
        accurateCandidate(experiment.scene(), experiment.dynamics(), experiment.parameters());
    const qint64 stride = std::accumulate(steps.begin(), steps.end(), qint64{0},
                                          [](qint64 common, qint64 step) { return std::gcd(common, step); });
    if (!accurate || stride == 0 || experiment.scene().restartEvery > 0) {
        return false;
    }
    // The scene's own steps may be far shorter than the digits call for.
    std::vector<qint64> counts;
    std::ranges::transform(steps, std::back_inserter(counts),
                           [stride](qint64 step) { return step / stride; });
    Simulation simulation = simulationIn(experiment, accurate->pane, shareCounts(std::move(counts)));
    simulation.rows.h = experiment.panes().front().h * static_cast<double>(stride);
    const Budget::Exemption free(budget_, 0);
    const std::optional<int> refinement = refinementFor(simulation, *trial.recording, budget_);
    simulation.refinement = refinement.value_or(1);
    return refinement && !checkRows(simulation, *trial.recording, true, budget_, trueMotionMargin).first;
}

} // namespace driftlab
