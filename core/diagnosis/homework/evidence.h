#pragma once

#include "core/diagnosis/homework/hypothesis_fitter.h"

namespace driftlab {

/// A miss of this many allowances is sudden. A run that drifts away from the rows first misses by far less.
constexpr double suddenGap = 100;

/// What the rows say of an explanation that agrees with the first of them.
enum class Standing : std::uint8_t {
    Confirmed,
    Differs,      ///< Some row is not within its allowance.
    NearlyAgrees, ///< Some values are beyond their rounding, but none by a whole last digit.
    Contrived,    ///< It agrees by a freedom that nothing in the rows speaks for, such as steps between them.
    Undecided,    ///< Quite other methods agree too, or nearly, once each has numbers of its own.
    NeedsFloat32  ///< It agrees only within float32's round-off, which could hide another method.
};

/// Makes its numbers round, holds it against every row, and weighs whether that could be chance.
Standing confirm(Explanation& explanation, const HypothesisFitter& fitter);

/// The explanation with another rule and the same typed numbers, if that reproduces every row too. The
/// true motion has its own margin.
std::optional<Explanation> withOtherRule(const Explanation& explanation, const Candidate& candidate,
                                         const HypothesisFitter& fitter);

/// Whether a value of the scene, given to several digits, is just what a fitted one rounds to.
bool isRoundingOf(double given, double fitted);

} // namespace driftlab
