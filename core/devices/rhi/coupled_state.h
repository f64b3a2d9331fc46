#pragma once

#include "core/coupling/topology.h"
#include "core/devices/pacer.h"
#include "core/devices/rhi/kernel_runner.h"

namespace driftlab {

/// The state of coupled elements on a GPU. It lies in the columns of a PassList while passes run on it, and
/// comes back only when it is asked for.
class CoupledState : public HostState {
public:
    CoupledState(const Step& step, Precision precision, const StateVector& start)
        : HostState(step.layout, precision, start), coupling(step.advance.coupling) {}

    /// A column of masses, one that says who is free, and one for each slot.
    [[nodiscard]] QByteArray columnBytes() const;
    /// The reverse, for the slots alone.
    [[nodiscard]] StateVector stateIn(const char* slotColumns) const;

    std::shared_ptr<const Coupling> coupling;
    std::unique_ptr<QRhiBuffer> columns;
    bool hasValues = true;   ///< Whether `values` are the present state,
    bool hasColumns = false; ///< and whether the columns are.
};

/// What a GPU's coupled states share.
class CouplingWorkspace {
public:
    CouplingWorkspace(KernelRunner& kernels, const DeviceInfo& info, std::uint32_t& lastTicket)
        : runner(kernels), device(info), ticket(lastTicket) {}

    /// The links, as shaders/bodies.glsl reads them. They are uploaded only when they are others than the
    /// last.
    QRhiBuffer* networkOf(const CoupledState& state);
    /// Whether a buffer has room for so many numbers.
    static bool holds(const std::unique_ptr<QRhiBuffer>& buffer, qint64 numbers, Precision precision);
    /// Throws DeviceError.
    [[nodiscard]] std::unique_ptr<QRhiBuffer> makeBuffer(qint64 numbers, Precision precision) const;

    KernelRunner& runner;
    const DeviceInfo& device;
    std::uint32_t& ticket;
    std::unique_ptr<QRhiBuffer> parts; ///< Of sums, or a work group's multipliers.
    Pacer pacer{2e7};                  ///< In operations.

private:
    std::unique_ptr<QRhiBuffer> network_;
    std::weak_ptr<const Coupling> networkOf_;
    Precision networkPrecision_ = Precision::Float32;
};

} // namespace driftlab
