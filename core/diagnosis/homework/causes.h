#pragma once

#include "core/diagnosis/homework/diagnosis.h"
#include "core/diagnosis/homework/ratios.h"

namespace driftlab {

/// A number in which a program differs from the scene.
struct Difference {
    QString name; ///< Such as `vx`, `k` or `k/mass`.
    double value = 0;
    QString text;
    double given = 0;
    QStringList parts; ///< Of a ratio or product, whose parts the rows cannot tell apart; otherwise empty.
};

/// Of an explanation in a scene that was given, as far as the rows can show them.
std::vector<Difference> parameterDifferences(const Explanation& explanation, const Recording& recording,
                                             Budget& budget);
std::vector<Difference> startDifferences(const Explanation& explanation);
/// Whether there are some, and in each the scene has just rounded the program's number.
bool areOnlyRounded(const std::vector<Difference>& differences);

/// An explanation's causes, in words that say what to change. A table holds none of its program's lines, so
/// no advice has wrong lines.
std::vector<Cause> causesOf(const Explanation& explanation, const std::vector<Difference>& parameters,
                            const Recording& recording);

/// The name that `fitted` has for an unknown: a parameter's, `h`, or such as `x` and `vy`.
QString nameOf(const Unknown& unknown, const Hypothesis& hypothesis);
/// Like `nameOf`, but a known motion's parameter is named as the ratio that it stands for.
QString visibleNameOf(const Unknown& unknown, const Hypothesis& hypothesis);

/// Such as "k/mass = 3, damping/mass = 0.1", for the numbers of one kind that are not the scene's own.
/// A term whose constant is 0 is left out.
QString numbersText(const Explanation& explanation, Unknown::Kind kind);

/// The system's parameters and the mistake's, with the step as `h`.
std::map<QString, double> valuesIn(const Explanation& explanation, const Recording& recording);

} // namespace driftlab
