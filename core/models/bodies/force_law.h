#pragma once

#include "core/compiler/program.h"
#include "core/language/syntax.h"

namespace driftlab {

/// The force and the energy between two bodies, as a program that is derived from their potential.
namespace law {
/// The first is the square of their distance. The last two are a link's.
enum Input : std::uint8_t {
    Square = Term::Square,
    OwnMass = Term::OwnMass,
    OtherMass = Term::OtherMass,
    Stiffness,
    RestLength
};
/// The body's acceleration is Scale × Weight × the vector to the other body. Scale is the same for all its
/// partners, and so can be left out of their sum.
enum Output : std::uint8_t { Scale, Weight, Energy };
} // namespace law

/// The potential is a formula in `r`, `m1`, `m2` and the parameters, and for a link also in `k` and `rest`.
/// Throws RuleError.
Program deriveLaw(const Expression& potential, const QStringList& parameters, bool isOfLink);

/// A link's tension and its stiffness, which are the potential's first two derivatives by `r`. The inputs are
/// a law's, with the distance in place of its square.
Program deriveTension(const Expression& potential, const QStringList& parameters);

} // namespace driftlab
