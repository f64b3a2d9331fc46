#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/program_builder.h"

namespace driftlab {

/// A part of a program that all bodies must finish before any goes on. It works on columns, which hold a
/// number for each body.
struct Pass {
    enum class Kind : std::uint8_t {
        Local,  ///< Runs `term.each` for each body. Its first slot is h, and the columns `from` follow that.
        Gather, ///< Runs the term. A sum's `each` adds to its first slots.
        Repeat ///< While the column `from` is not 0, which is so for all bodies or for none, goes back to the
               ///< pass `back`.
    };

    Kind kind = Kind::Local;
    Term term;
    std::vector<int> from;
    std::vector<int> to;
    std::size_t back = 0;
};

/// A program for several bodies, cut wherever they learn of one another.
struct PassList {
    /// The state's slots come next.
    enum Column : std::uint8_t { Mass, IsFree, FirstSlot };

    std::vector<Pass> passes;
    int columns = 0;
    std::vector<int> outputs; ///< Their columns. None of them is a slot of the state.
};

PassList cutIntoPasses(const Program& program);

/// A term as it is run: a sum's `each` adds to its first slots, and is fused.
Term accumulating(Term term);

/// Where the numbers of a whole state lie; see Program::bodies.
class SlotMap {
public:
    SlotMap(const Program& program, int count, int slotCount)
        : count_(count), slots_(slotCount), own_(slotCount - program.sharedSlots),
          motion_(std::min(2 * program.dimension, own_)) {}
    static SlotMap ofState(const Program& program, int count, qsizetype size) {
        return {program, count, static_cast<int>((size - program.sharedSlots) / count) + program.sharedSlots};
    }

    [[nodiscard]] int slotCount() const { return slots_; }
    [[nodiscard]] qsizetype size() const { return count_ * own_ + slots_ - own_; }
    [[nodiscard]] qsizetype indexOf(int slot, qsizetype body) const {
        if (slot < motion_) {
            return body * motion_ + slot;
        }
        return slot < own_ ? count_ * motion_ + body * (own_ - motion_) + slot - motion_
                           : count_ * own_ + slot - own_;
    }

    template <typename Real>
    void read(const StateVector& state, int slot, Real* column) const {
        const qsizetype stride = indexOf(slot, 1) - indexOf(slot, 0);
        const double* first = &state[indexOf(slot, 0)];
        for (qsizetype body = 0; body < count_; ++body) {
            column[body] = static_cast<Real>(first[body * stride]);
        }
    }
    template <typename Real>
    void write(const Real* column, int slot, StateVector& state) const {
        const qsizetype stride = indexOf(slot, 1) - indexOf(slot, 0);
        double* first = &state[indexOf(slot, 0)];
        for (qsizetype body = 0; body < count_; ++body) {
            first[body * stride] = column[body];
        }
    }

private:
    qsizetype count_;
    int slots_;
    int own_;
    int motion_;
};

} // namespace driftlab
