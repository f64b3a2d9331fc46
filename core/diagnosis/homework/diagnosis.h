#pragma once

#include "core/base/advice.h"
#include "core/diagnosis/homework/judge.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// A reason why a table is not what was meant.
struct Cause {
    QString id;
    Advice advice;
};

/// The simplest program that could have written a recording, or else the nearest.
struct Diagnosis {
    bool explains = false; ///< It reproduces every row.
    bool isExact = false;  ///< The true motion explains the rows as well as any method does.
    /// The true motion explains the rows, and no stock method does in one step to a row.
    bool isOnlyExact = false;
    /// It does not explain the rows, only because other methods could be fitted to them just as well.
    bool isUndecided = false;
    bool isOnlyRounded = false; ///< Its one cause is that the scene has a number to fewer digits.

    QString system;      ///< The kind of the scene, or the id of a Motion; empty if none is near.
    QString description; ///< Of a system that was recognised, in a sentence.
    QStringList methods; ///< The names of the candidates that do equally well, the likeliest first.
    std::vector<Cause> causes;
    std::map<QString, double> fitted;
    QStringList notes; ///< What was assumed, and what the data cannot decide.

    /// Where the nearest stops following the rows, and whether it follows nearly every other step.
    std::optional<Mismatch> slip;
    bool isSlipRare = false;
    std::optional<std::size_t> impactRow; ///< Where the path first turns back at a stroke.
    bool missedNarrowly = false;          ///< Some fit missed by no more than cut-off digits would explain.

    /// Only if none was given. Its first pane has the method without its mistake.
    std::optional<Scene> scene;
    std::vector<double> times; ///< Of each row, in the scene's unit.
    StepCounts steps;          ///< Of each row in that scene; null if they vary in length.
};

/// A `Plain` search tries one cause at most, and takes the rows to be as far apart as the clock says.
enum class SearchDepth : std::uint8_t { Plain, Full };

/// Without an experiment, it tries the known motions. Rows up to `reach` steps from the start are fitted
/// first. Nothing if there are too few rows, or they cannot be simulated.
std::optional<Diagnosis> diagnose(const Recording& recording, const Experiment* experiment, qint64 reach,
                                  SearchDepth depth, Budget& budget);

/// Says from which line on round-off hides whether the rows follow a rule.
QString blindnessNote(const Recording& recording, std::size_t row);

} // namespace driftlab
