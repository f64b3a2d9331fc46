#include "core/devices/rhi/coupled_state.h"

#include "core/base/words.h"
#include "core/devices/rhi/kernel_data.h"

namespace driftlab {

namespace {

/// Indices are stored as reals, which hold them exactly; see shaders/bodies.glsl.
QByteArray networkBytes(const LinkOrder& order, Precision precision) {
    JobWriter bytes(precision);
    const auto addAll = [&](const std::vector<int>& indices) {
        for (const double index : indices) {
            bytes.reals({index});
        }
    };
    addAll(order.bodyStarts);
    for (const Link& link : order.atBodies) {
        bytes.reals({static_cast<double>(link.second), link.stiffness, link.restLength, link.damping});
    }
    for (const Link& link : order.byColour) {
        bytes.reals({static_cast<double>(link.first), static_cast<double>(link.second), link.stiffness,
                     link.restLength});
    }
    addAll(order.colourStarts);
    return bytes.bytes();
}

template <typename Real>
QByteArray columnsOf(const CoupledState& state) {
    const Layout& layout = state.shape().layout;
    const Graph& graph = state.coupling->topology().graph();
    const qint64 count = layout.elements();
    QByteArray bytes((PassList::FirstSlot + layout.size()) * count * qsizetype{sizeof(Real)},
                     Qt::Uninitialized);
    Real* numbers = reinterpret_cast<Real*>(bytes.data());
    for (qint64 element = 0; element < count; ++element) {
        numbers[PassList::Mass * count + element] = static_cast<Real>(graph.masses[element]);
        numbers[PassList::IsFree * count + element] = graph.isPinned[element] ? 0 : 1;
    }
    for (int slot = 0; slot < layout.size(); ++slot) {
        layout.readColumn(state.values, slot, &numbers[(PassList::FirstSlot + slot) * count]);
    }
    return bytes;
}

template <typename Real>
StateVector stateOf(const Layout& layout, const char* columns) {
    StateVector state(layout.wholeSize());
    for (qsizetype slot = 0; slot < layout.size(); ++slot) {
        layout.writeColumn(reinterpret_cast<const Real*>(columns) + slot * layout.elements(),
                           static_cast<int>(slot), state);
    }
    return state;
}

} // namespace

QByteArray CoupledState::columnBytes() const {
    Q_ASSERT(hasValues);
    return shape().precision == Precision::Float32 ? columnsOf<float>(*this) : columnsOf<double>(*this);
}

StateVector CoupledState::stateIn(const char* slotColumns) const {
    return shape().precision == Precision::Float32 ? stateOf<float>(shape().layout, slotColumns)
                                                   : stateOf<double>(shape().layout, slotColumns);
}

QRhiBuffer* CouplingWorkspace::networkOf(const CoupledState& state) {
    if (networkOf_.lock() != state.coupling || networkPrecision_ != state.shape().precision) {
        networkOf_.reset();
        networkPrecision_ = state.shape().precision;
        const QByteArray bytes = networkBytes(state.coupling->topology().linkOrder(), networkPrecision_);
        network_ = runner.makeBuffer(bytes.size(), bytes);
        networkOf_ = state.coupling;
    }
    return network_.get();
}

bool CouplingWorkspace::holds(const std::unique_ptr<QRhiBuffer>& buffer, qint64 numbers,
                              Precision precision) {
    return buffer && std::cmp_greater_equal(buffer->size(), numbers * bytesPerReal(precision));
}

std::unique_ptr<QRhiBuffer> CouplingWorkspace::makeBuffer(qint64 numbers, Precision precision) const {
    const qint64 bytes = (numbers + 2) * bytesPerReal(precision);
    // Every GPU allows a buffer of 128 MiB, and Mesa's software device no more.
    if (bytes > (device.isHardwareGpu ? std::min<qint64>(device.memory, 1 << 30) : 128 << 20)) {
        throw DeviceError(Tr::tr("the GPU is out of memory"));
    }
    return runner.makeBuffer(bytes);
}

} // namespace driftlab
