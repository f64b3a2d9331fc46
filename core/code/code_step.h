#pragma once

#include "core/code/code_tree.h"
#include "core/rule/syntax.h"

namespace driftlab {

/// Stands for a value that has no translation. Its number is the problem's place in a list.
constexpr QLatin1String problemCall("?problem");
/// Stands for a call of a force function that the code does not define. Its name follows.
constexpr QLatin1String forceCall("?force:");

/// One step of the user's code in the shape of a rule, but still in the user's names. The span of a line is
/// its place in the code, and line 0 for one that was added.
struct CodeStep {
    Rule lines;
    Rule setup; ///< What runs before the first step, as far as it can be read.
    std::vector<CodeProblem> problems;

    /// A statement that could not be read, which matters only if the step uses one of its names.
    struct Doubt {
        CodeProblem problem;
        QStringList names;
    };
    std::vector<Doubt> doubts;

    std::vector<CodePlace> wholeDivisions; ///< Where a whole number over another loses its fraction.
    QStringList faults;                    ///< Sentences on lines that do not do what they seem to.
    QString origin;                        ///< Which function or loop it is, in a sentence; or empty.
};

CodeStep stepIn(const CodeTree& tree);

} // namespace driftlab
