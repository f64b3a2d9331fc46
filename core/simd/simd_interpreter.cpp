#include "core/simd/simd_interpreter.h"

#include <algorithm>
#include <bit>

namespace driftlab {

template <typename Real>
SimdInterpreter<Real>::SimdInterpreter(const Program& program, std::span<const double> parameters, double h,
                                       const Reuse& reuse)
    : storage_(1), places_(input::count + program.instructions.size()),
      firstVarying_(static_cast<Register>(input::count + program.invariantCount)) {
    std::vector<Real> invariants(places_.size());
    invariants[input::h] = static_cast<Real>(h);
    std::ranges::transform(parameters, &invariants[input::parameters],
                           [](double value) { return static_cast<Real>(value); });
    std::vector<Register> used = program.outputs;
    for (Register result = input::count; result < places_.size(); ++result) {
        const auto& [operation, a, b, c, bits] = program.instructions[result - input::count];
        if (result < firstVarying_) {
            invariants[result] = operation == Operation::Constant
                                     ? static_cast<Real>(std::bit_cast<double>(bits))
                                     : evaluate(operation, invariants[a], invariants[b], invariants[c]);
        } else if (operation == Operation::Assign) {
            everyStep_.push_back({simdLoop<Real>(Operation::Variable, false), a, b, b, b});
            used.push_back(b);
        } else if (operation == Operation::Repeat) {
            // In a program with loops, every step takes every line.
            everyStep_.push_back({nullptr, c + 1 - firstVarying_, a});
        } else {
            const Line line{simdLoop<Real>(operation, a >= input::h && a < firstVarying_), result, a, b, c};
            std::vector<Line>& later = reuse.isLastOnly[result] ? lastOnly_ : everyStep_;
            (reuse.isFirstOnly[result] ? firstOnly_ : later).push_back(line);
            used.insert(used.end(), {result, a, b, c});
        }
    }
    for (Register slot = 0; slot < program.outputs.size(); ++slot) {
        handOver(program.outputs[slot], input::state + slot, reuse);
    }
    for (const auto& [target, source] : reuse.carries) {
        handOver(source, target, reuse);
    }
    for (const auto& [target, source] : swaps_) {
        used.insert(used.end(), {target, source});
    }
    for (int slot = 0; slot < 2 * program.dimension; ++slot) {
        used.push_back(input::state + slot);
    }
    invariants.resize(places_.size());
    for (const Register source : used) {
        if (places_[source] == 0) {
            places_[source] = storage_.size();
            storage_.emplace_back().values.fill(invariants[source]);
        }
    }
}

/// A row that the next step computes afresh can simply be given away. Any other goes through a spare one.
template <typename Real>
void SimdInterpreter<Real>::handOver(Register source, Register target, const Reuse& reuse) {
    if (source < firstVarying_ || reuse.isFirstOnly[source] ||
        std::ranges::count(swaps_, source, &Reuse::Carry::source) > 0) {
        copies_.push_back({static_cast<Register>(places_.size()), source});
        source = copies_.back().target;
        places_.push_back(0);
    }
    swaps_.push_back({target, source});
}

template <typename Real>
void SimdInterpreter<Real>::execute(std::span<const Line> lines, Real time) {
    if (places_[input::t] != 0) {
        std::fill_n(row(input::t), width, time);
    }
    for (std::size_t next = 0; next < lines.size();) {
        const auto& [loop, result, a, b, c] = lines[next++];
        if (loop != nullptr) {
            loop(row(result), row(a), row(b), row(c));
        } else if (std::any_of(row(a), row(a) + width, [](Real value) { return value != 0; })) {
            next = result;
        }
    }
}

template <typename Real>
void SimdInterpreter<Real>::run(Real time) {
    execute(firstOnly_, time);
    execute(everyStep_, time);
}

template <typename Real>
void SimdInterpreter<Real>::step(Real time, bool isFirst, bool isLast) {
    isFirst ? run(time) : execute(everyStep_, time);
    if (isLast) {
        execute(lastOnly_, time);
    }
    handOn();
}

template <typename Real>
void SimdInterpreter<Real>::handOn() {
    for (const auto& [target, source] : copies_) {
        std::copy_n(row(source), width, row(target));
    }
    for (const auto& [target, source] : swaps_) {
        std::swap(places_[target], places_[source]);
    }
}

template class SimdInterpreter<float>;
template class SimdInterpreter<double>;

} // namespace driftlab
