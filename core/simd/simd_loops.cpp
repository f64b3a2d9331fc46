// Highway compiles this file once for each instruction set, and picks one at run time.

#include "core/simd/simd_loops.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/simd_loops.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftlab::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr bool isVectorised(Operation operation) {
    return weightOf(operation) > 0 && weightOf(operation) < weightOf(Operation::Sin) &&
           operation != Operation::RoundOff && operation != Operation::IsBounded;
}

/// On x86, a root and a division cost as much as all the rest of an orbit's step. One round of Newton's
/// method takes the processor's estimate from 12 bits to within two units of float32's last place.
template <typename Tag, typename Vector>
HWY_INLINE Vector inverseSqrt(Tag tag, Vector a) {
    if constexpr (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2 && std::is_same_v<hn::TFromD<Tag>, float>) {
        const Vector estimate = hn::ApproximateReciprocalSqrt(a);
        const Vector residual = hn::NegMulAdd(hn::Mul(a, estimate), estimate, hn::Set(tag, 1));
        const Vector refined = hn::MulAdd(hn::Mul(estimate, hn::Set(tag, 0.5F)), residual, estimate);
        // At 0 and at infinity, only the estimate is a number.
        return hn::IfThenElse(hn::Eq(refined, refined), refined, estimate);
    } else if constexpr (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2) {
        // In float64, five terms of the series of 1/√(1 − e) do the same, for a number that float32 can hold.
        const hn::Rebind<float, Tag> singles;
        const Vector estimate = hn::PromoteTo(tag, hn::ApproximateReciprocalSqrt(hn::DemoteTo(singles, a)));
        const Vector e = hn::NegMulAdd(hn::Mul(a, estimate), estimate, hn::Set(tag, 1));
        Vector series = hn::Set(tag, 35.0 / 128);
        for (const double coefficient : {5.0 / 16, 3.0 / 8, 1.0 / 2}) {
            series = hn::MulAdd(series, e, hn::Set(tag, coefficient));
        }
        const Vector refined = hn::MulAdd(hn::Mul(estimate, e), series, estimate);
        const auto isClose = hn::Lt(hn::Abs(e), hn::Set(tag, 1e-3));
        if (hn::AllTrue(tag, isClose)) {
            return refined;
        }
        return hn::IfThenElse(isClose, refined, hn::Div(hn::Set(tag, 1), hn::Sqrt(a)));
    } else {
        return hn::Div(hn::Set(tag, 1), hn::Sqrt(a));
    }
}

/// The twin of `evaluate`.
template <Operation operation, typename Tag, typename Vector>
HWY_INLINE Vector apply(Tag tag, Vector a, Vector b, Vector c) {
    const Vector one = hn::Set(tag, 1);
    switch (operation) {
    case Operation::Negate: return hn::Neg(a);
    case Operation::Abs: return hn::Abs(a);
    case Operation::Floor: return hn::Floor(a);
    case Operation::Sqrt: return hn::Sqrt(a);
    case Operation::InverseSqrt: return inverseSqrt(tag, a);
    case Operation::Variable:
    case Operation::Final: return a;
    case Operation::Add: return hn::Add(a, b);
    case Operation::Subtract: return hn::Sub(a, b);
    case Operation::Multiply: return hn::Mul(a, b);
    case Operation::Divide: return hn::Div(a, b);
    case Operation::Less: return hn::IfThenElseZero(hn::Lt(a, b), one);
    case Operation::LessOrEqual: return hn::IfThenElseZero(hn::Le(a, b), one);
    case Operation::Equal: return hn::IfThenElseZero(hn::Eq(a, b), one);
    case Operation::Select: return hn::IfThenElse(hn::Eq(a, hn::Zero(tag)), c, b);
    default: return hn::MulAdd(a, b, c);
    }
}

/// Loads are what limits the speed, so a steady operand is read once.
template <typename Real, Operation operation, bool isSteady>
void loop(Real* HWY_RESTRICT result, const Real* a, const Real* b, const Real* c) {
    if constexpr (isVectorised(operation)) {
        const hn::CappedTag<Real, 64 / sizeof(Real)> tag;
        const auto steady = hn::Set(tag, a[0]);
        HWY_UNROLL(32)
        for (std::size_t i = 0; i < simdWidth<Real>; i += hn::Lanes(tag)) {
            hn::Store(apply<operation>(tag, isSteady ? steady : hn::Load(tag, a + i), hn::Load(tag, b + i),
                                       hn::Load(tag, c + i)),
                      tag, result + i);
        }
    } else {
        for (int i = 0; i < simdWidth<Real>; ++i) {
            result[i] = evaluate(operation, a[i], b[i], c[i]);
        }
    }
}

template <typename Real, int... operations>
SimdLoop<Real> loopAmong(Operation operation, bool isSteady,
                         std::integer_sequence<int, operations...> /*all*/) {
    const std::array<SimdLoop<Real>, sizeof...(operations)> varying{
        &loop<Real, Operation{operations}, false>...};
    const std::array<SimdLoop<Real>, sizeof...(operations)> steady{
        &loop<Real, Operation{operations}, true>...};
    return (isSteady ? steady : varying).at(static_cast<std::size_t>(operation));
}

void findLoops(Operation operation, bool isSteady, std::pair<SimdLoop<float>, SimdLoop<double>>& found) {
    const std::make_integer_sequence<int, static_cast<int>(Operation::MultiplyAdd) + 1> all;
    found = {loopAmong<float>(operation, isSteady, all), loopAmong<double>(operation, isSteady, all)};
}

template <typename Tag, typename Real>
HWY_INLINE auto wayAlong(Tag tag, std::size_t axis, const Real* places, const std::array<Real, 3>& from) {
    return hn::Sub(hn::Load(tag, places + axis * simdWidth<Real>), hn::Set(tag, from[axis]));
}

template <typename Real>
void squaresFrom(Real* HWY_RESTRICT result, const Real* places, const std::array<Real, 3>& from) {
    const hn::CappedTag<Real, 64 / sizeof(Real)> tag;
    const std::array<Real, 3> point = from;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < simdWidth<Real>; i += hn::Lanes(tag)) {
        const auto x = wayAlong(tag, 0, places + i, point);
        const auto y = wayAlong(tag, 1, places + i, point);
        const auto z = wayAlong(tag, 2, places + i, point);
        hn::Store(hn::MulAdd(z, z, hn::MulAdd(y, y, hn::Mul(x, x))), tag, result + i);
    }
}

template <typename Real, bool reacts>
HWY_INLINE std::array<Real, 3> sumWays(const Real* weights, const Real* places,
                                       const std::array<Real, 3> from, const Real* otherWeights,
                                       Real* HWY_RESTRICT reactions) {
    const hn::CappedTag<Real, 64 / sizeof(Real)> tag;
    auto x = hn::Zero(tag);
    auto y = x;
    auto z = x;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < simdWidth<Real>; i += hn::Lanes(tag)) {
        const auto weight = hn::Load(tag, weights + i);
        const auto wayX = wayAlong(tag, 0, places + i, from);
        const auto wayY = wayAlong(tag, 1, places + i, from);
        const auto wayZ = wayAlong(tag, 2, places + i, from);
        x = hn::MulAdd(weight, wayX, x);
        y = hn::MulAdd(weight, wayY, y);
        z = hn::MulAdd(weight, wayZ, z);
        if constexpr (reacts) {
            const auto other = hn::Load(tag, otherWeights + i);
            Real* row = reactions + i;
            hn::Store(hn::NegMulAdd(other, wayX, hn::Load(tag, row)), tag, row);
            row += simdWidth<Real>;
            hn::Store(hn::NegMulAdd(other, wayY, hn::Load(tag, row)), tag, row);
            row += simdWidth<Real>;
            hn::Store(hn::NegMulAdd(other, wayZ, hn::Load(tag, row)), tag, row);
        }
    }
    return {hn::GetLane(hn::SumOfLanes(tag, x)), hn::GetLane(hn::SumOfLanes(tag, y)),
            hn::GetLane(hn::SumOfLanes(tag, z))};
}

template <typename Real>
std::array<Real, 3> pullOn(const Real* weights, const Real* places, const std::array<Real, 3>& from) {
    return sumWays<Real, false>(weights, places, from, nullptr, nullptr);
}

template <typename Real>
std::array<Real, 3> pullAndReact(const Real* weights, const Real* places, const std::array<Real, 3>& from,
                                 const Real* otherWeights, Real* reactions) {
    return sumWays<Real, true>(weights, places, from, otherWeights, reactions);
}

void findCentralLoops(std::pair<CentralLoops<float>, CentralLoops<double>>& found) {
    found = {{&squaresFrom<float>, &pullOn<float>, &pullAndReact<float>},
             {&squaresFrom<double>, &pullOn<double>, &pullAndReact<double>}};
}

} // namespace driftlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftlab {

HWY_EXPORT(findLoops);
HWY_EXPORT(findCentralLoops);

template <typename Real>
SimdLoop<Real> simdLoop(Operation operation, bool isSteady) {
    std::pair<SimdLoop<float>, SimdLoop<double>> found;
    HWY_DYNAMIC_DISPATCH(findLoops)(operation, isSteady, found);
    return std::get<SimdLoop<Real>>(found);
}

template <typename Real>
CentralLoops<Real> centralLoops() {
    std::pair<CentralLoops<float>, CentralLoops<double>> found;
    HWY_DYNAMIC_DISPATCH(findCentralLoops)(found);
    return std::get<CentralLoops<Real>>(found);
}

template CentralLoops<float> centralLoops();
template CentralLoops<double> centralLoops();
template SimdLoop<float> simdLoop(Operation, bool);
template SimdLoop<double> simdLoop(Operation, bool);

} // namespace driftlab
#endif
