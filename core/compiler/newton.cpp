#include "core/compiler/newton.h"

#include "core/compiler/derivative.h"
#include "core/compiler/linear_solve.h"
#include <utility>

namespace driftlab {

namespace {

/// The rows of 1 − g′, for one body by itself.
std::vector<Symbols> newtonMatrix(const Derivative& derivative) {
    std::vector<Symbols> rows = derivative.jacobian();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t j = 0; j < rows.size(); ++j) {
            rows[i][j] = rows[i][j].number(i == j ? 1 : 0) - rows[i][j];
        }
    }
    return rows;
}

Symbols differenceOf(Symbols a, const Symbols& b) {
    std::ranges::transform(a, b, a.begin(),
                           [](const Symbol& left, const Symbol& right) { return left - right; });
    return a;
}

/// Solves (1 + shift − g′) δ = residual. The matrix of all bodies is never formed. Each body's own part of it
/// is solved exactly, as a preconditioner: that turns the imaginary eigenvalues of springs, on which BiCGSTAB
/// would stall, into real ones.
KrylovSolution coupledCorrection(const Derivative& derivative, const Symbol& shift, const Symbols& residual) {
    constexpr double reduction = 1e-2; // Of the residual's square. Early rounds would waste any more.
    std::vector<Symbols> own = newtonMatrix(derivative);
    for (std::size_t i = 0; i < own.size(); ++i) {
        own[i][i] = own[i][i] + shift;
    }
    const auto precondition = [&](const Symbols& vector) {
        std::vector<Symbols> rows = own;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].push_back(vector[i]);
        }
        return solveLinear(rows);
    };
    const auto times = [&](const Symbols& vector) {
        Symbols shifted = vector;
        for (Symbol& component : shifted) {
            component = component * (shift + 1.0);
        }
        return precondition(differenceOf(shifted, derivative.along(vector)));
    };
    return solveMatrixFree(times, precondition(residual), shift.number(reduction));
}

// Squeezed links buckle, and the matrix is then nearly singular. So a round that makes the residual much
// worse, or whose linear solve stalls, shifts the next one's diagonal. That shortens its correction and eases
// its solve (pseudo-transient continuation). The shift fades as the residual does.
FixedPoint solveCoupled(ProgramBuilder& builder, const Value& guess,
                        const std::function<Value(const Value&)>& g) {
    // They follow u among the variables.
    enum Progress : std::uint8_t { IsUnsolved, Evaluations, LastSquare, Shift, HasStalled, Count };
    const auto n = std::ssize(guess);
    Value first = guess;
    first.resize(n + Count, builder.constant(0));
    const ProgramBuilder::LoopEnd end = builder.loop(first, maxCoupledRounds, [&](const Value& variables) {
        const Value unknown(variables.begin(), variables.begin() + n);
        const Symbols old = symbolsOf(builder, std::span(variables).subspan(n));
        const Value right = g(unknown);
        Symbols u = symbolsOf(builder, unknown);
        const Derivative derivative(builder, right, unknown);
        const Symbols residual = differenceOf(symbolsOf(builder, right), u);
        Symbols noise = derivative.sensitivity();
        for (qsizetype i = 0; i < n; ++i) {
            noise[i] = roundOff(noise[i] + absolute(u[i]));
        }
        const Symbols squares = totals({dotOf(residual, residual), dotOf(noise, noise)});
        const Symbol isSolved = squares[0] <= squares[1];
        const Symbol isBounded = (squares[0] + squares[1]).apply(Operation::Sqrt).apply(Operation::IsBounded);

        const Symbol change = old[LastSquare].equals(0.0).choose(1.0, squares[0] / old[LastSquare]);
        const Symbol shift = ((change <= 3.0) & !old[HasStalled])
                                 .choose(old[Shift] * smaller(change.apply(Operation::Sqrt), 0.7),
                                         smaller(larger(old[Shift] * 2.0, 0.5), 16.0));
        const auto [correction, products] = coupledCorrection(derivative, shift, residual);
        for (qsizetype i = 0; i < n; ++i) {
            u[i] = u[i] + correction[i];
        }
        u.insert(u.end(), {!(isSolved & isBounded), old[Evaluations] + products + 1.0, squares[0], shift,
                           products.equals(2.0 * mostKrylovRounds)});
        return ProgramBuilder::Round{valueOf(u), (isBounded & !isSolved).id()};
    });
    return {{end.values.begin(), end.values.begin() + n},
            end.values[n + IsUnsolved],
            end.values[n + Evaluations]};
}

} // namespace

FixedPoint solveFixedPoint(ProgramBuilder& builder, const Value& guess,
                           const std::function<Value(const Value&)>& g) {
    if (builder.isCoupled()) {
        return solveCoupled(builder, guess, g);
    }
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
        std::vector<Symbols> rows = newtonMatrix(derivative);
        Symbol isSolved = u[0].number(1);
        Symbol isBounded = isSolved;
        Symbol largest = u[0].number(0);
        for (std::size_t i = 0; i < n; ++i) {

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
