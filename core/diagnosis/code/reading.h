#pragma once

#include "core/diagnosis/code/candidates.h"
#include "core/diagnosis/code/method_match.h"

#include <memory>

namespace driftlab::code {

/// A text, with the step that was found in it.
struct Reading {
    QString text;
    std::shared_ptr<const Node> tree;
    std::shared_ptr<Terms> terms; ///< It owns those of the motion.
    Motion motion;
    MethodMatch match;
    std::size_t work = 0; ///< The terms that reading it took.
    const Node* step = nullptr;
    QSet<QString> unknownFunctions; ///< Those whose results the step uses.
    QString caller; ///< The function that an engine or other code has to call for the step to run.
    bool isFirstChoice =
        true; ///< Otherwise the step was preferred to a likelier one, as it seems to have a fault.
    bool isInLoop = false;         ///< An outer loop may give each run of the step other constants.
    bool hasFixedRate = false;     ///< An engine or a timer calls the step at a rate of its own.
    bool isCalledOnEvents = false; ///< What calls it in the text was found to move nothing by itself.
    bool isUnused = false;         ///< The step is a function that the program's own main loop never calls.
    FrameMoves frameMoves;
    std::vector<int> uncheckedLines; ///< In a game, those that build on a position or a velocity too.
    std::vector<int> otherSteps;     ///< The lines of loops and functions that move something too.

    [[nodiscard]] bool isUnderstood() const { return motion.problems.empty(); }
};

/// Finds the step of a program, and finds the same one again in changed versions of it.
class Reader {
public:
    Reader(const Language& language, const NameRoles& chosen) : language_(language), options_{chosen} {}

    /// From the time loop, or else from the function that nothing calls, downward.
    Reading read(const QString& text, bool prefersFaults = true);
    /// The change must not have added or removed a loop or a function.
    [[nodiscard]] Reading reread(const QString& text, bool dropsDamping = false,
                                 double leastOrder = -1) const;

    [[nodiscard]] const Language& language() const { return language_; }

private:
    Reading readAs(const Reading& found, const Candidates& search, const Candidate& best);
    Reading refined(Reading reading);
    Reading withRightHandSide(const Reading& reading);
    Reading withSolver(const Reading& reading);
    Reading withBestOptions(Reading reading);

    const Language& language_;
    MotionOptions options_;
    Shapes shapes_;
    std::array<std::ptrdiff_t, 2>
        target_{}; ///< The step and the entry, by their places among loops and functions.
    std::size_t preamble_ = 0;
};

} // namespace driftlab::code
