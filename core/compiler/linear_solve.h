#pragma once

#include "core/compiler/symbol.h"

namespace driftlab {

/// Each takes two products with the matrix.
constexpr int mostKrylovRounds = 50;

/// Gaussian elimination with partial pivoting. Each row ends with its right-hand side. An unknown that has no
/// pivot gets 0.
Symbols solveLinear(std::vector<Symbols> rows);

/// Over one body's components.
Symbol dotOf(const Symbols& a, const Symbols& b);

struct KrylovSolution {
    Symbols value;
    Symbol products; ///< With the matrix.
};

/// Solves for the unknowns of all bodies, given only what the matrix does to a vector, by van der Vorst's
/// BiCGSTAB. It ends when the square of the residual has shrunk by `reduction`, and gives 0 if it has not
/// shrunk at all.
KrylovSolution solveMatrixFree(const std::function<Symbols(const Symbols&)>& times, const Symbols& right,
                               const Symbol& reduction);

} // namespace driftlab
