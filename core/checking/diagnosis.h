#pragma once

#include "core/base/advice.h"
#include "core/checking/judge.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// A reason why a table is not what was meant.
struct Cause {
    QString id;
    Advice advice;
};

/// The simplest program that could have written a recording, or else the nearest.
struct Diagnosis {
    bool explains = false;
    bool isExact = false; ///< The rows are as near to the true motion as their digits can show.
    QString system;       ///< The kind of the scene, or the id of a Motion.
    QString description;  ///< Of a system that was recognised, in a sentence.
    QStringList methods;  ///< The names of the candidates that do equally well, the likeliest first.
    std::vector<Cause> causes;
    std::map<QString, double> fitted;
    QStringList notes; ///< What was assumed, and what the data cannot decide.

    /// Where the nearest stops following the rows, and whether it follows nearly every other step.
    std::optional<Mismatch> slip;
    bool isSlipRare = false;

    std::optional<Scene>
        scene;                 ///< Only if none was given. Its first pane has the method without its mistake.
    std::vector<double> times; ///< Of each row, in the scene's unit.
    StepCounts steps;          ///< Of each row in that scene; null if they vary in length.
};

/// Without an experiment, it tries the known motions. Rows up to `reach` steps from the start are fitted, and
/// the others only checked. Nothing if there are too few rows, or they cannot be simulated.
std::optional<Diagnosis> diagnose(const Recording& recording, const Experiment* experiment, qint64 reach,
                                  const IsCancelled& isCancelled);

} // namespace driftlab
