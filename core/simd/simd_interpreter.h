#pragma once

#include "core/compiler/fusion.h"
#include "core/simd/simd_loops.h"

#include <QtGlobal>

#include <array>

namespace driftlab {

/// Runs a Program on a block of particles at once. Each instruction is one loop over the block, which is
/// small enough to stay in the first cache. Each thread takes a copy.
template <typename Real>
class SimdInterpreter {
public:
    static constexpr qint64 width = simdWidth<Real>;

    SimdInterpreter(const Program& program, std::span<const double> parameters, double h, const Reuse& reuse);

    /// The values of a register, `width` of them. `step` moves the rows of the state.
    [[nodiscard]] Real* row(Register source) { return storage_[places_[source]].values.data(); }

    /// Gives all lanes of a register one value.
    void fill(Register target, Real value) { spread_(row(target), &value, row(target), row(target)); }

    /// Computes every register from the inputs.
    void run(Real time);
    /// Replaces the state with the outputs. The first and last step of a run have to say that they are.
    void step(Real time, bool isFirst, bool isLast);
    /// After `run`, replaces the first slots with the outputs.
    void handOn();

private:
    /// With no `loop`, it goes back to the line numbered `result` while any lane of `a` is not 0.
    struct Line {
        SimdLoop<Real> loop;
        Register result;
        Register a;
        Register b;
        Register c;
    };
    struct alignas(64) Row {
        std::array<Real, width> values;
    };

    void handOver(Register source, Register target, const Reuse& reuse);
    void execute(std::span<const Line> lines, Real time);

    std::vector<Row> storage_;
    std::vector<std::size_t>
        places_; ///< Of each register in the storage. Those that nothing uses share the first.
    std::vector<Line> firstOnly_;
    std::vector<Line> everyStep_;
    std::vector<Line> lastOnly_;
    std::vector<Reuse::Carry> copies_; ///< After a step, these rows are copied,
    std::vector<Reuse::Carry> swaps_;  ///< and then these exchanged.
    Register firstVarying_;
    SimdLoop<Real> spread_ = simdLoop<Real>(Operation::Variable, true);
};

extern template class SimdInterpreter<float>;
extern template class SimdInterpreter<double>;

} // namespace driftlab
