#pragma once

#include "core/code/step_finder.h"
#include "core/rule/syntax.h"

#include <QMap>
#include <set>

namespace driftlab {

/// Knows what the dots and indices in a step mean: `ball.x` may be a field or a component, and `x[i]` a body,
/// an axis or a moment in an array over time.
///
/// The moments of such an array become three names: `x_prev`, `x` and `x_next`.
class VariablePaths {
public:
    VariablePaths(const CodeTree& tree, const FoundStep& step);

    /// A name, or a component of one. Throws CodeProblem.
    [[nodiscard]] Expression variableAt(const CodeNode& node, bool isSetup);

    /// The name that `list.append(…)` sets, or empty if no line reads that list back.
    QString appendTo(const QString& list);

    /// Whether it has fields of its own, and so is no number or vector.
    [[nodiscard]] bool isObject(const QString& path) const { return objects_.contains(path); }

    /// Those of an object that the code mentions anywhere.
    [[nodiscard]] QStringList fieldsOf(const QString& path) const { return fields_.value(path); }
    /// The lines that move each array on by a moment, at the end of a step.
    [[nodiscard]] Rule shifts() const;

private:
    void noteSeries(std::span<const CodeLine> lines);
    [[nodiscard]] Expression momentAt(const CodeNode& node, const QString& path);

    std::set<QString> objects_;
    QMap<QString, QStringList> fields_;
    std::set<QString> series_;
    std::set<QString> appended_;
    QStringList moments_;
    std::optional<int> next_; ///< The offset from the loop's counter that is being written.
};

} // namespace driftlab
