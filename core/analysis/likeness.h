#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// The stock method that a rule behaves as, however it is spelt.
struct Likeness {
    /// How the rule's velocity stands to that method's, when their positions agree.
    enum class Velocity : std::uint8_t { Same, HalfStepBehind, HalfStepAhead, Other };

    QString method; ///< An id, or empty.
    Velocity velocity = Velocity::Same;
    bool differsWithDrag = false;   ///< It is that method only for forces that ignore velocity.
    bool differsWhenDriven = false; ///< The same for time.
    QString
        onlyOn;   ///< The one system that it was tried on, when the rule brings its own force or parameters.
    QString slip; ///< A likely mistake with `v` or the memory, in a sentence, if it is no method in full.

    /// "This is Symplectic Euler."
    [[nodiscard]] QString identity() const;
    /// The same, with the slip.
    [[nodiscard]] QString sentence() const;
};

/// Of the first pane of a rule's `referenceProblemFor`.
Likeness likenessOn(const Experiment& bed);
Likeness likenessOf(const QString& rule, const Scene* home = nullptr);

} // namespace driftlab
