#pragma once

#include "core/lesson/measurements.h"

namespace driftlab {

/// A number that a lesson's text leaves to the run: `{formula}`, or `{formula:STYLE}`, where the style is a
/// count of digits, `%`, `+%` for a percentage with its sign, or `n` for a whole number. `{{` is a brace.
struct Blank {
    qsizetype start = 0;
    qsizetype length = 0;
    std::optional<Expression> formula; ///< Nothing for a brace.
    QString style;
};

/// Throws InputError.
std::vector<Blank> blanksIn(const QString& text);

/// The text in the user's language, with its numbers. One that is not yet measured is an ellipsis.
QString filledIn(const QString& text, const Measurements& measurements);

} // namespace driftlab
