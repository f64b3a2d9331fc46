#pragma once

#include "core/code/translation.h"

namespace driftlab {

// Small changes to the user's own text, which a diagnosis tries in turn.

struct Rescaling {
    enum class Kind : std::uint8_t {
        Step,     ///< A number gives way to the step.
        Power,    ///< A factor is raised to a multiple of the step.
        Product,  ///< A term is multiplied by the step.
        Exponent, ///< A factor that was multiplied by the step is raised to it instead.
        Blend,    ///< The fraction of a `lerp` is made to add up as a damping does.
        Surplus,  ///< A multiplication by the step is taken out.
    };

    Kind kind;
    QString code;
    QString operand;     ///< What stood there,
    QString replacement; ///< and what does now.
};

/// Ways to make one number or name in these lines depend on the step, from the last to the first.
/// `writtenStep` is a number that has been found to stand for the step, or empty.
std::vector<Rescaling> rescalings(const QString& code, const Translation& translation,
                                  const QString& writtenStep);

/// Ways to have the position move with the new velocity.
QStringList reorderings(const QString& code, const Translation& translation);

/// Ways to undo a slip of the pen in one line: another stage's name, a half or a 2 too many or too few, a
/// sign.
QStringList corrections(const QString& code, const Translation& translation);

/// With ".0" after a whole number.
QString withFraction(const QString& code, CodePlace number);

/// From the first line that differs to the last, in each text, without their indents.
std::pair<QString, QString> changedLines(const QString& before, const QString& after);

/// Counted from 1.
int firstChangedLine(const QString& before, const QString& after);

} // namespace driftlab
