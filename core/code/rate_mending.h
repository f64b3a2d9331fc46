#pragma once

#include "core/code/code_diagnosis.h"

#include <functional>

namespace driftlab {

/// Some code with its dependence on the frame rate taken out.
struct RateMending {
    QString
        code; ///< It also lacks the damping that was applied once a step, so that only the method is left.
    std::vector<Advice> advice;
    bool isMended = true;
    QStringList factors; ///< What was applied once a step.
    QString writtenStep; ///< A number that stood for the step; or empty.
};

/// Tries small changes in turn, and keeps each that leaves less dependence. Throws InputError.
RateMending mendRates(const QString& code, const std::function<Translation(const QString&)>& translationOf);

} // namespace driftlab
