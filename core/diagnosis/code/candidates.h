#pragma once

#include "core/diagnosis/code/frame_moves.h"
#include "core/diagnosis/code/motion.h"

#include <memory>

namespace driftlab::code {

/// A part of a program that moves something, and so may be its step.
struct Candidate {
    Target target;
    Shapes shapes;
    Motion motion;
    std::shared_ptr<Terms> terms = std::make_shared<Terms>(); ///< It owns those of the motion.
    bool hasUnknownCall = false;  ///< A function that is not given is handed something that moves.
    bool isFollowedWhole = false; ///< Each loop within it was run to its end.
    bool isCalled = false;        ///< What calls it was found to move nothing.
    bool isPart = false;          ///< What calls it could not be followed.
    FrameMoves frameMoves;
    std::set<const Node*> parts; ///< The loops and functions that run within it.
};

struct Candidates {
    std::vector<Candidate> all;     ///< The likeliest first.
    std::optional<Problem> failure; ///< Why some part could not be followed at all.
    FrameMoves frameMoves;          ///< Those of the likeliest part that has any.
};

/// Tries each loop and function of a program as its step.
Candidates candidatesIn(const Node& tree, const Language& language, const MotionOptions& options);

/// Whether the program itself runs it, or its engine.
bool isLive(const Target& target);

/// Sets the options that follow from what kind of thing the step is.
Motion motionFor(const Visit& visit, const Target& target, Terms& terms, MotionOptions& options);

} // namespace driftlab::code
