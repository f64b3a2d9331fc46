#pragma once

#include "core/diagnosis/homework/comparison.h"

namespace driftlab {

/// A comparison in words.
struct Findings {
    QString headline;    ///< Which method it is.
    QString description; ///< Of a system that was recognised; or empty.
    QString difference;  ///< Where the rows leave the first pane, with both values; or that they do not.
    std::vector<Advice> advice;
    QStringList notes;

    /// All of it, with each change as lines of its own.
    [[nodiscard]] QString text() const;
};

Findings findingsOf(const Comparison& comparison);

/// "Run 2, from line 11, follows Verlet." Runs count from 0 here.
QString runSummary(const Comparison& comparison, std::size_t run);

} // namespace driftlab
