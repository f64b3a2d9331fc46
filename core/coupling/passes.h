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
    int firstTemporary = 0; ///< The column after the slots that it knows of.
    int columns = 0;
    std::vector<int> outputs; ///< Their columns. None of them is a slot of the state.
};

PassList cutIntoPasses(const Program& program);

/// A term as it is run: a sum's `each` adds to its first slots, and is fused.
Term accumulating(Term term);

/// The layout of a coupled program's outputs, and of an input of so many numbers.
Layout outputLayout(const Program& program);
Layout inputLayout(const Program& program, qsizetype size);

} // namespace driftlab
