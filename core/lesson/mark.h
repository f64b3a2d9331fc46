#pragma once

#include "core/base/toml_table.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// What a beat points at: lines of a rule, or a construction in the picture.
struct Mark {
    std::optional<std::size_t> pane; ///< Nothing marks every pane.
    std::vector<int> lines;          ///< Counted from 1.
    QStringList points;              ///< Each is formulas for its coordinates, in the terms of a rule.
    QStringList labels;              ///< One for each side in turn, or for a single point.
    bool isClosed = false;
    int stepsBack = 0;     ///< The formulas take the state of so many steps ago.
    bool isAnswer = false; ///< It is hidden while a question is open.

    bool operator==(const Mark&) const = default;

    [[nodiscard]] bool isOn(std::size_t index) const { return pane.value_or(index) == index; }
    /// Empty if the experiment is no longer one that the formulas fit.
    [[nodiscard]] std::vector<Vector> pointsAt(const Experiment& experiment, std::size_t index,
                                               const State& state, double time) const;
};

/// From the tables under the key `mark`. Throws InputError.
std::vector<Mark> readMarks(const TomlTable& table, const Experiment& experiment);
/// That key's line, or nothing if there are no marks.
QString writeMarks(const std::vector<Mark>& marks);

} // namespace driftlab
