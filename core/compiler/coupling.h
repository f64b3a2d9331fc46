#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/symbol.h"

namespace driftlab {

/// So many elements fit in one work group of any GPU.
constexpr int fewElements = 128;
/// The most that a step of all elements may have when it is written out as one program.
constexpr int maxUnrolledOperations = 20'000;

class Topology;

/// Runs a program for every element, on the CPU.
class CoupledRunner {
public:
    CoupledRunner() = default;
    CoupledRunner(const CoupledRunner&) = delete;
    CoupledRunner& operator=(const CoupledRunner&) = delete;
    virtual ~CoupledRunner() = default;

    /// From a whole state to the whole of the outputs. `poll` is called now and then, on any thread, and may
    /// throw.
    virtual void run(const StateVector& state, StateVector& outputs, double t, double h,
                     const std::function<void()>& poll) = 0;
};

/// How each element of a state reads the others. The compiler asks it for terms, and devices for their
/// topology.
class Coupling {
public:
    Coupling() = default;
    Coupling(const Coupling&) = delete;
    Coupling& operator=(const Coupling&) = delete;
    virtual ~Coupling() = default;

    [[nodiscard]] virtual int count() const = 0;
    [[nodiscard]] virtual bool hasPins() const = 0;
    /// One force then takes the CPU too long for anything but the run itself, and is left to the device.
    [[nodiscard]] virtual bool isCostly() const = 0;
    [[nodiscard]] virtual const Topology& topology() const = 0;

    /// What the others do to a body. Without `hasSprings`, links only damp.
    virtual Symbols acceleration(ProgramBuilder& builder, const Symbols& x, const Symbols& v,
                                 bool hasSprings) const = 0;
    /// Moves linked bodies towards their rest lengths, for a step of `h`.
    virtual Symbols project(ProgramBuilder& builder, const Symbols& x, const Symbol& h, int sweeps) const = 0;

    [[nodiscard]] virtual std::unique_ptr<CoupledRunner>
    runnerOf(const Program& program, std::span<const double> parameters, bool isFloat32) const = 0;
    /// Of one run on one core, in additions of the plain interpreter.
    [[nodiscard]] virtual qint64 costOf(const Program& program) const = 0;
};

/// Roughly how long the interpreter takes over a program, in instructions.
inline qint64 workOf(const Program& program) {
    return program.coupling ? program.coupling->costOf(program) : std::ssize(program.instructions) + 1;
}

} // namespace driftlab
