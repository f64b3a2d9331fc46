#pragma once

#include "core/rule/fusion.h"

#include <QtGlobal>

#include <array>

namespace driftlab {

/// Runs a Program on a block of particles at once. Each instruction is one loop over the block, which the
/// compiler turns into SIMD; the block is small enough to stay in the first cache.
template <typename Real>
class SimdInterpreter {
public:
    static constexpr qint64 width = 1024 / sizeof(Real);

    /// With `reuses`, the inputs must not be changed between one step and the next.
    SimdInterpreter(const Program& program, std::span<const double> parameters, double h, bool reuses);

    /// The values of a register, `width` of them. `step` moves the rows of x and v.
    [[nodiscard]] Real* row(Register source) const { return rows_[source]; }

    /// Computes every register from the inputs.
    void run(Real time);
    /// For the program of a rule: moves x and v one step on. The first of a run has to say that it is.
    void step(Real time, bool isFirst);

private:
    /// One instruction over a block.
    struct Line {
        void (*loop)(Real* result, const Real* a, const Real* b, const Real* c);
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
    std::vector<Real*> rows_;
    std::vector<Line> firstOnly_;
    std::vector<Line> everyStep_;
    std::vector<Reuse::Carry> copies_; ///< After a step, these rows are copied,
    std::vector<Reuse::Carry> swaps_;  ///< and then these exchanged.
    Register firstVarying_;
    bool readsTime_ = false;
};

extern template class SimdInterpreter<float>;
extern template class SimdInterpreter<double>;

} // namespace driftlab
