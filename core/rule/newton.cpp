#include "core/rule/newton.h"

#include "core/rule/derivative.h"
#include <utility>

namespace driftlab {
namespace {

/// Gaussian elimination with partial pivoting. Each row ends with its right-hand side. An unknown that has no
/// pivot gets 0.
Symbols solveLinear(std::vector<Symbols> rows) {
    const std::size_t n = rows.size();
    Symbols inverses;
    for (std::size_t k = 0; k < n; ++k) {
        for (std::size_t i = k + 1; i < n; ++i) {
            const Symbol swaps = rows[i][k].is(0) ? rows[i][k] : absolute(rows[k][k]) < absolute(rows[i][k]);
            for (std::size_t j = k; j <= n; ++j) {
                rows[i][j] =
                    swaps.choose(std::exchange(rows[k][j], swaps.choose(rows[i][j], rows[k][j])), rows[i][j]);
            }
        }
        const Symbol& pivot = rows[k][k];
        inverses.push_back(pivot.equals(0.0).choose(0.0, pivot.number(1) / pivot));
        for (std::size_t i = k + 1; i < n; ++i) {
            const Symbol factor = rows[i][k] * inverses[k];
            for (std::size_t j = k + 1; j <= n; ++j) {
                rows[i][j] = rows[i][j] - factor * rows[k][j];
            }
        }
    }
    Symbols solution = inverses;
    for (std::size_t k = n; k-- > 0;) {
        Symbol sum = rows[k][n];
        for (std::size_t j = k + 1; j < n; ++j) {
            sum = sum - rows[k][j] * solution[j];
        }
        solution[k] = sum * inverses[k];
    }
    return solution;
}

} // namespace

FixedPoint solveFixedPoint(ProgramBuilder& builder, const Value& guess,
                           const std::function<Value(const Value&)>& g) {
    const std::size_t n = guess.size();
    Value first = guess;
    first.resize(n + 2, builder.constant(0));
    // The variables are u, whether it is not yet a solution, and the residual.
    const ProgramBuilder::LoopEnd end = builder.loop(first, maxNewtonRounds, [&](const Value& variables) {
        const Value unknown(variables.begin(), variables.end() - 2);
        const Value right = g(unknown);
        const Symbols u = symbolsOf(builder, unknown);
        const Derivative derivative(builder, right, unknown);
        const Symbols noise = derivative.sensitivity();

        // (1 − g′) δ = g − u
        std::vector<Symbols> rows = derivative.jacobian();
        Symbol isSolved = u[0].number(1);
        Symbol isBounded = isSolved;
        Symbol largest = u[0].number(0);
        for (std::size_t i = 0; i < n; ++i) {
            for (std::size_t j = 0; j < n; ++j) {
                rows[i][j] = u[0].number(i == j ? 1 : 0) - rows[i][j];
            }
            const Symbol residual = rows[i].emplace_back(Symbol(builder, right[i]) - u[i]);
            isSolved = isSolved & (absolute(residual) <= roundOff(noise[i] + absolute(u[i])) * 8.0);
            isBounded = isBounded & roundOff(absolute(u[i]) + absolute(residual)).apply(Operation::IsBounded);
            largest = larger(largest, absolute(residual));
        }
        // The last correction is made too, or its error would have the same sign in every step.
        Symbols next = solveLinear(rows);
        for (std::size_t i = 0; i < n; ++i) {
            next[i] = u[i] + next[i];
        }
        next.insert(next.end(), {!(isSolved & isBounded), largest});
        return ProgramBuilder::Round{valueOf(next), (isBounded & !isSolved).id()};
    });

    FixedPoint result{{end.values.begin(), end.values.end() - 2}, end.values[n], end.rounds};
    for (const std::vector<double>& round : end.history) {
        result.residuals.push_back(round[n + 1]);
    }
    return result;
}

} // namespace driftlab
