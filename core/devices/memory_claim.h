#pragma once

#include "core/devices/device.h"

#include <optional>

namespace driftlab {

/// A part of the one budget that all of the program's swarms, checkpoints and clips draw on, whichever thread
/// or device they belong to. A hardware GPU has a budget of its own, and all else shares the computer's.
class MemoryClaim {
public:
    enum class Use : std::uint8_t { Work, Checkpoint };

    /// Nothing if that many bytes are not free.
    static std::optional<MemoryClaim> take(const DeviceInfo& device, qint64 bytes, Use use = Use::Work);
    static qint64 freeBytes(const DeviceInfo& device);
    /// What all checkpoints together may take.
    static qint64 checkpointAllowance(const DeviceInfo& device);

private:
    explicit MemoryClaim(std::shared_ptr<void> release) : release_(std::move(release)) {}

    std::shared_ptr<void> release_; ///< Its deleter gives the bytes back.
};

} // namespace driftlab
