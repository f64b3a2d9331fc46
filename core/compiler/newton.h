#pragma once

#include "core/compiler/program_builder.h"

namespace driftlab {

constexpr int maxNewtonRounds = 40;
constexpr int maxCoupledRounds = 120; ///< For several bodies, whose rounds are inexact.

struct FixedPoint {
    Value value;
    Register hasFailed = 0;
    Register rounds = 0; ///< Each evaluates the equation and its derivative once. Among several bodies, each
                         ///< product with the derivative counts as one too.
    /// If the equation reads only constants: in each round, the largest difference between its two sides.
    std::vector<double> residuals;
};

/// Adds Newton's method for u = g(u), from a guess. It ends when the two sides agree to what round-off
/// allows, component by component, or among several bodies, in the sum of all squares.
FixedPoint solveFixedPoint(ProgramBuilder& builder, const Value& guess,
                           const std::function<Value(const Value&)>& g);

} // namespace driftlab
