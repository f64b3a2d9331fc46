#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

// Small changes to the user's own text, which a diagnosis tries in turn. None is shown before it has been
// read again.

struct Edit {
    enum class Kind : std::uint8_t {
        Other,
        Receiver, ///< A method is called on a copy.
        Step,     ///< A number gives way to the step.
        Clock,    ///< The time gives way to the step.
        Exponent, ///< A factor that was multiplied by the step is raised to it instead.
        Power,    ///< A factor is raised to a multiple of the step.
        Blend,    ///< The fraction of a `lerp` is made to add up as a damping does.
        Product,  ///< A term is multiplied by the step, once or twice.
        Surplus,  ///< A multiplication by the step is taken out.
        Bracket,  ///< The step multiplies one term of a sum, and no longer all of it.
    };

    QString text; ///< All of the code, with the change.
    Kind kind = Kind::Other;
    QString operand; ///< What the change is about.
    /// 0 in a line that changes a velocity, 2 in one that only sums forces, which other lines may add to as
    /// well, and otherwise 1. The lowest is made first.
    int turn = 0;
};

/// The frame rate at which a change keeps the motion as it is.
constexpr int usualFrameRate = 60;

/// The usual one, unless the code has a fixed step that is a whole part of a second.
int frameRateOf(const Motion& motion);

/// How many frames at the usual rate there are in the unit of time that the step is in.
double framesPerUnit(const Motion& motion);

/// Ways to keep a fraction that a Whole term drops.
std::vector<Edit> fractionEdits(const Reading& reading, const Language& language, Term cut);
/// Ways to work on a copy of a vector.
std::vector<Edit> copyEdits(const Reading& reading, const Language& language);
/// Ways to make one factor or term depend on the step. With `keepsMotion`, they change nothing at the usual
/// frame rate.
std::vector<Edit> rateEdits(const Reading& reading, const Language& language, bool keepsMotion);
/// The same text with each such change in the units of a frame, and so without the usual frame rate.
QString inFrames(QString text, const Reading& reading);
/// Ways to undo a slip of the pen, in one line or in the same way in a few: another stage's name, a half or a
/// 2 too many or too few, a sign, an index.
std::vector<Edit> slipEdits(const Reading& reading, const Language& language);
std::vector<Edit> signEdits(const Reading& reading);
/// Ways to have the position move with the new velocity.
std::vector<Edit> orderEdits(const Reading& reading);
/// Ways to give the velocity half of its change before the move, and half after.
std::vector<Edit> splitEdits(const Reading& reading);

/// What stands on a line, without its indent.
Place placeOfLine(const QString& text, int line);
/// The lines that differ, counted from 1. If one text has more lines, only the first.
std::vector<int> changedLines(const QString& before, const QString& after);
/// From the first line that differs to the last, in each text, without the indent that all share.
std::pair<QString, QString> changedText(const QString& before, const QString& after);

} // namespace driftlab::code
