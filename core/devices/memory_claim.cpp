#include "core/devices/memory_claim.h"

#include <array>
#include <mutex>

namespace driftlab {
namespace {

struct Ledger {
    std::mutex mutex;
    qint64 taken = 0;
    qint64 inCheckpoints = 0;
};

Ledger& ledgerOf(const DeviceInfo& device) {
    static std::array<Ledger, 2> ledgers;
    return ledgers.at(device.isHardwareGpu ? 1 : 0);
}

} // namespace

std::optional<MemoryClaim> MemoryClaim::take(const DeviceInfo& device, qint64 bytes, Use use) {
    Ledger& ledger = ledgerOf(device);
    const qint64 inCheckpoints = use == Use::Checkpoint ? bytes : 0;
    {
        const std::scoped_lock lock(ledger.mutex);
        if (ledger.taken + bytes > device.memory ||
            (inCheckpoints > 0 && ledger.inCheckpoints + inCheckpoints > checkpointAllowance(device))) {
            return std::nullopt;
        }
        ledger.taken += bytes;
        ledger.inCheckpoints += inCheckpoints;
    }
    return MemoryClaim({nullptr, [&ledger, bytes, inCheckpoints](void*) {
                            const std::scoped_lock lock(ledger.mutex);
                            ledger.taken -= bytes;
                            ledger.inCheckpoints -= inCheckpoints;
                        }});
}

qint64 MemoryClaim::freeBytes(const DeviceInfo& device) {
    Ledger& ledger = ledgerOf(device);
    const std::scoped_lock lock(ledger.mutex);
    return std::max<qint64>(device.memory - ledger.taken, 0);
}

qint64 MemoryClaim::checkpointAllowance(const DeviceInfo& device) {
    return std::min(device.memory / 4, qint64{device.isHardwareGpu ? 4096 : 256} << 20);
}

} // namespace driftlab
