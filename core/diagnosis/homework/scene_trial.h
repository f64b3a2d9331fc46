#pragma once

#include "core/diagnosis/homework/candidate.h"
#include "core/diagnosis/homework/judge.h"
#include "core/diagnosis/homework/row_steps.h"

namespace driftlab {

/// How one reading of a table fares in a scene as it is, with no number fitted.
struct SceneTrial {
    RecordingPtr recording;
    std::size_t pane = 0;     ///< Of those that the homework accepts, the one that follows the most rows.
    ExperimentPtr experiment; ///< The scene with that pane first.
    Placing placing;          ///< On its steps. What follows is only for rows that are within reach.
    Disagreement own;

    QStringList followers; ///< The rules that follow every row.
    QStringList untried;   ///< Those that follow the first rows, and are too expensive to run to the end.
    bool isExact = false;  ///< The true motion follows them too.

    QString nearest; ///< The rule that follows the most rows.
    double nearestStep = 0;
    Disagreement nearestDisagreement;

    [[nodiscard]] bool isInReach() const { return placing.steps && placing.steps->back() <= maxCheckedSteps; }
    /// By the nearest.
    [[nodiscard]] std::size_t rowsFollowed() const;
};

/// The first value that leaves the first pane, with the rows at these of its steps.
std::optional<Mismatch> firstMismatch(const Experiment& experiment, const Recording& recording,
                                      const StepCounts& steps, Budget& budget);

/// Tries readings of a table in one scene, whose rules it compiles once.
class SceneTester {
public:
    SceneTester(const ExperimentPtr& experiment, Budget& budget);

    /// Throws InputError for rows that make no sense in the scene, or would take too long to reach.
    SceneTrial test(const RecordingPtr& recording);

private:
    struct Accepted {
        std::size_t pane = 0;
        ExperimentPtr experiment;
        std::vector<Candidate> candidates; ///< Empty until they are needed.
    };

    SceneTrial testPane(const Accepted& accepted, const RecordingPtr& recording);
    void testOtherRules(SceneTrial& trial, const std::vector<Candidate>& candidates);
    [[nodiscard]] bool followsTrueMotion(const SceneTrial& trial);

    Budget& budget_;
    std::vector<Accepted> accepted_;
};

} // namespace driftlab
