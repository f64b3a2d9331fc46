#include "core/compiler/linear_solve.h"
#include <utility>

namespace driftlab {

namespace {

Symbols plusTimes(Symbols a, const Symbol& factor, const Symbols& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        a[i] = a[i] + factor * b[i];
    }
    return a;
}

/// A residual that has vanished ends the method, and must not spoil its last round.
Symbol ratioOrZero(const Symbol& a, const Symbol& b) {
    return b.equals(0.0).choose(0.0, a / b);
}

} // namespace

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

Symbol dotOf(const Symbols& a, const Symbols& b) {
    Symbol sum = a.at(0).number(0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        sum = sum + a[i] * b[i];
    }
    return sum;
}

KrylovSolution solveMatrixFree(const std::function<Symbols(const Symbols&)>& times, const Symbols& right,
                               const Symbol& reduction) {
    ProgramBuilder& builder = reduction.builder();
    const auto n = std::ssize(right);
    const Symbol one = reduction.number(1);
    const Symbols zeros(n, one.number(0));
    // At a length of 1, products of residuals stay within float32's range.
    const Symbol size = totals({dotOf(right, right)})[0].apply(Operation::Sqrt);
    const Symbols unit = plusTimes(zeros, ratioOrZero(one, size), right);

    // The variables are the solution, the residual, the direction, ρ and the residual's square.
    const auto joined = [](std::initializer_list<Symbols> parts) {
        Value all;
        for (const Symbols& part : parts) {
            std::ranges::copy(valueOf(part), std::back_inserter(all));
        }
        return all;
    };
    const auto round = [&](const Value& variables) {
        const auto part = [&](int index) {
            return symbolsOf(builder, std::span(variables).subspan(index * n, n));
        };
        const Symbol rho(builder, variables[3 * n]);
        const Symbols v = times(part(2));
        const Symbol alpha = ratioOrZero(rho, totals({dotOf(unit, v)})[0]);
        const Symbols s = plusTimes(part(1), -alpha, v);
        const Symbols t = times(s);
        const Symbols ofT = totals({dotOf(t, s), dotOf(t, t)});
        const Symbol omega = ratioOrZero(ofT[0], ofT[1]);
        const Symbols r = plusTimes(s, -omega, t);
        const Symbols ofR = totals({dotOf(unit, r), dotOf(r, r)});
        const Symbol beta = ratioOrZero(ofR[0], rho) * ratioOrZero(alpha, omega);
        return ProgramBuilder::Round{
            joined({plusTimes(plusTimes(part(0), alpha, part(2)), omega, s), r,
                    plusTimes(r, beta, plusTimes(part(2), -omega, v)), ofR}),
            (ofR[1].apply(Operation::IsBounded) & (reduction < ofR[1]) & !beta.equals(0.0)).id()};
    };
    const ProgramBuilder::LoopEnd end =
        builder.loop(joined({zeros, unit, unit, {one, one}}), mostKrylovRounds, round);
    const Symbols last = symbolsOf(builder, end.values);
    const Symbol hasShrunk = last.back().apply(Operation::IsBounded) & (last.back() < 1.0);
    KrylovSolution solution{{}, Symbol(builder, end.rounds) * 2.0};
    for (qsizetype i = 0; i < n; ++i) {
        solution.value.push_back(hasShrunk.choose(last[i] * size, 0.0));
    }
    return solution;
}

} // namespace driftlab
