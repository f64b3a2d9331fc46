#pragma once

#include "core/diagnosis/code/evaluator/turn.h"

namespace driftlab::code {

/// What single lines of a turn show of its frame rate, whatever else the turn does.
struct FrameMoves {
    std::vector<int> stepless; ///< Those that move something, or change its speed, without the step.
    std::vector<int> stepped;  ///< Those that move something in proportion to the step.

    std::vector<int> steered; ///< Those that move something by an input, and show no step.

    std::vector<int>
        unclear; ///< Those that change a place or a speed, and are known to be neither of the first two.

    [[nodiscard]] bool isEmpty() const { return stepless.empty() && stepped.empty(); }
};

/// As a game's loop does.
bool runsUntilStopped(const Node& loop);

FrameMoves frameMovesIn(const Turn& turn, const Node& step, const Node& tree);

/// Whether a constant without a value is a direction, a mass, a random number or the like.
bool isSurelyNoStep(Term constant);
/// For lines that depend on the frame rate, where no changes to them are offered. `askedRate` is 0 if the
/// code asks for none.
QString fixedRateAdvice(const std::vector<int>& lines, bool hasFixedRate, int askedRate);

/// The variable whose value a term carries on; null if there is none.
Term ownerOfValue(Term term);

} // namespace driftlab::code
