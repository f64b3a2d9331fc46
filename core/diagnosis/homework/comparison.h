#pragma once

#include "core/diagnosis/homework/diagnosis.h"
#include "core/experiment/observables.h"

namespace driftlab {

constexpr int maxCheckedBodies = 1024;

struct RowSample {
    double time = 0;
    std::array<double, quantityCount> values{}; ///< By Quantity; NaN where there is none.
};

/// A recording held against a scene: the one that was given, or else the one that was found in it.
struct Comparison {
    RecordingPtr recording;
    ExperimentPtr experiment;
    bool isSceneGiven = true;

    /// The pane that the rows are held against: of those that the homework accepts, the one that they follow
    /// furthest.
    std::size_t pane = 0;
    /// The rules that follow every row in that scene; with none given, those that explain the rows.
    QStringList candidates;
    bool differs = false;             ///< From that pane, in any row.
    std::optional<Mismatch> mismatch; ///< The first, unless the rows are not on the pane's steps.
    std::optional<qint64> firstDifferentStep;
    /// What wrote the rows, once the scene's own numbers are left open. It has `times` for all of them.
    Diagnosis diagnosis;
    std::vector<RowSample> samples; ///< Only for a window.

    [[nodiscard]] const Pane& askedPane() const { return experiment->panes().at(pane); }
    /// Of the last row. It need not be whole.
    [[nodiscard]] double lastFrame() const { return diagnosis.times.back() / experiment->scene().frame; }
    /// Whether it ends before the frame that the homework asks for.
    [[nodiscard]] bool isTooShort() const {
        return static_cast<double>(experiment->scene().homework.frames) > std::max(lastFrame(), 0.0) + 1e-6;
    }

    [[nodiscard]] bool matches() const { return !candidates.isEmpty(); }
    /// The table is whole, and an accepted pane's rule follows its rows; or with no scene given, some rule
    /// explains them.
    [[nodiscard]] bool passes() const {
        return recording->damage.isEmpty() && (isSceneGiven ? !differs && !isTooShort() : diagnosis.explains);
    }
    /// It passes, but so would the worst method and the best alike.
    [[nodiscard]] bool isUnsure() const {
        return isSceneGiven && passes() && candidates.contains("explicit-euler") &&
               candidates.contains("rk4");
    }
    [[nodiscard]] const QString& bestMethod() const { return diagnosis.methods.front(); }
    [[nodiscard]] QStringList causeIds() const;
    /// The first frame at or after `firstDifferentStep`.
    [[nodiscard]] std::optional<qint64> firstDifference() const;

    /// The rows from the first at or after a time, to the last at or before another.
    [[nodiscard]] std::pair<std::size_t, std::size_t> rowsBetween(double from, double to) const;
    /// A component that the file lacks is NaN, unless its body is pinned.
    [[nodiscard]] State stateOf(std::size_t row) const;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// What is known of a table's columns from a scene, or from none, and from names that the user gave.
ColumnHints hintsFor(const Experiment* experiment, const QStringList& names = {});

/// Throws InputError for a scene that no table can be held against.
void checkComparable(const Experiment& experiment);

/// Computes on the CPU. Without an experiment, it finds one. Throws InputError.
Comparison compare(const ExperimentPtr& experiment, const RecordingPtr& recording, Budget& budget);

/// Whether some rule follows every row in the scene as it is. It is quick, and fits nothing.
bool followsScene(const ExperimentPtr& experiment, const RecordingPtr& recording,
                  const IsCancelled& isCancelled);

/// Compares each run in a table. One that is not the first and cannot be compared becomes a note. Each
/// has a Budget of its own.
std::vector<ComparisonPtr> compareRuns(const ExperimentPtr& experiment, const Table& table,
                                       const IsCancelled& isCancelled = {},
                                       const OnProgress& onProgress = {});

} // namespace driftlab
