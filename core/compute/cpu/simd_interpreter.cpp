#include "core/compute/cpu/simd_interpreter.h"

#include <QtGlobal>

#include <algorithm>
#include <bit>

#if defined(__x86_64__) && defined(__GNUC__)
#define DRIFTLAB_WIDE_VECTORS
#endif

namespace driftlab {
namespace {

/// Loads are what limits the speed, so a first operand that is the same in all lanes is read once.
template <typename Real, Operation operation, bool isSteady, bool hasFma>
Q_ALWAYS_INLINE void acrossLanes(Real* __restrict result, const Real* __restrict a, const Real* __restrict b,
                                 const Real* __restrict c) {
    const Real steady = a[0];
    for (qint64 lane = 0; lane < SimdInterpreter<Real>::width; ++lane) {
        const Real first = isSteady ? steady : a[lane];
        result[lane] = hasFma && operation == Operation::MultiplyAdd
                           ? std::fma(first, b[lane], c[lane])
                           : evaluate(operation, first, b[lane], c[lane]);
    }
}

template <typename Real, Operation operation, bool isSteady>
void plainLoop(Real* __restrict result, const Real* __restrict a, const Real* __restrict b,
               const Real* __restrict c) {
    acrossLanes<Real, operation, isSteady, false>(result, a, b, c);
}

#ifdef DRIFTLAB_WIDE_VECTORS
template <typename Real, Operation operation, bool isSteady>
[[gnu::target("avx2,fma")]] void wideLoop(Real* __restrict result, const Real* __restrict a,
                                          const Real* __restrict b, const Real* __restrict c) {
    acrossLanes<Real, operation, isSteady, true>(result, a, b, c);
}
#endif

/// The widest that this processor can run, so that one build serves every x86-64.
template <typename Real, bool isSteady, int... operations>
auto loopFor(Operation operation, std::integer_sequence<int, operations...> /*all*/) {
#ifdef DRIFTLAB_WIDE_VECTORS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return std::array{&wideLoop<Real, Operation{operations}, isSteady>...}.at(
            static_cast<std::size_t>(operation));
    }
#endif
    return std::array{&plainLoop<Real, Operation{operations}, isSteady>...}.at(
        static_cast<std::size_t>(operation));
}

using AllOperations = std::make_integer_sequence<int, static_cast<int>(Operation::MultiplyAdd) + 1>;

} // namespace

template <typename Real>
SimdInterpreter<Real>::SimdInterpreter(const Program& program, std::span<const double> parameters, double h,
                                       bool reuses)
    : rows_(input::count + program.instructions.size()),
      firstVarying_(static_cast<Register>(input::count + program.invariantCount)) {
    const Reuse reuse = reuses ? findReuse(program) : Reuse{std::vector<bool>(rows_.size())};
    std::vector<Real> invariants(rows_.size());
    invariants[input::h] = static_cast<Real>(h);
    std::ranges::transform(parameters, &invariants[input::parameters],
                           [](double value) { return static_cast<Real>(value); });
    for (Register result = input::count; result < rows_.size(); ++result) {
        const auto& [operation, a, b, c, bits] = program.instructions[result - input::count];
        if (result < firstVarying_) {
            invariants[result] = operation == Operation::Constant
                                     ? static_cast<Real>(std::bit_cast<double>(bits))
                                     : evaluate(operation, invariants[a], invariants[b], invariants[c]);
        } else {
            const auto loop = a >= input::h && a < firstVarying_
                                  ? loopFor<Real, true>(operation, AllOperations())
                                  : loopFor<Real, false>(operation, AllOperations());
            (reuse.isFirstOnly[result] ? firstOnly_ : everyStep_).push_back({loop, result, a, b, c});
            readsTime_ = readsTime_ || a == input::t || b == input::t || c == input::t;
        }
    }
    for (Register target = 0; target < input::t && program.outputs.size() == input::t; ++target) {
        readsTime_ = readsTime_ || program.outputs[target] == input::t;
        // Components beyond the dimension come from a constant 0, and are 0 already.
        const Register source = program.outputs[target];
        const bool isUnread = source >= input::count && source < firstVarying_ &&
                              program.instructions[source - input::count] == Instruction() &&
                              target % 3 > 0 &&
                              std::ranges::none_of(program.instructions, [target](const Instruction& line) {
                                  return line.a == target || line.b == target || line.c == target;
                              });
        if (!isUnread) {
            handOver(source, target, reuse);
        }
    }
    for (const auto& [target, source] : reuse.carries) {
        handOver(source, target, reuse);
    }
    storage_.resize(rows_.size());
    invariants.resize(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        storage_[i].values.fill(invariants[i]);
        rows_[i] = storage_[i].values.data();
    }
}

/// A row that the next step computes afresh can simply be given away. Any other goes through a spare one.
template <typename Real>
void SimdInterpreter<Real>::handOver(Register source, Register target, const Reuse& reuse) {
    if (source < firstVarying_ || reuse.isFirstOnly[source] ||
        std::ranges::count(swaps_, source, &Reuse::Carry::source) > 0) {
        copies_.push_back({static_cast<Register>(rows_.size()), source});
        source = copies_.back().target;
        rows_.push_back(nullptr);
    }
    swaps_.push_back({target, source});
}

template <typename Real>
void SimdInterpreter<Real>::execute(std::span<const Line> lines, Real time) {
    if (readsTime_) {
        std::fill_n(rows_[input::t], width, time);
    }
    for (const auto& [loop, result, a, b, c] : lines) {
        loop(rows_[result], rows_[a], rows_[b], rows_[c]);
    }
}

template <typename Real>
void SimdInterpreter<Real>::run(Real time) {
    execute(firstOnly_, time);
    execute(everyStep_, time);
}

template <typename Real>
void SimdInterpreter<Real>::step(Real time, bool isFirst) {
    isFirst ? run(time) : execute(everyStep_, time);
    for (const auto& [target, source] : copies_) {
        std::copy_n(rows_[source], width, rows_[target]);
    }
    for (const auto& [target, source] : swaps_) {
        std::swap(rows_[target], rows_[source]);
    }
}

template class SimdInterpreter<float>;
template class SimdInterpreter<double>;

} // namespace driftlab
