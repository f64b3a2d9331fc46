#pragma once

#include "core/base/words.h"
#include "core/devices/device.h"

#include <QByteArray>

#include <cstring>

namespace driftlab {

/// The results of kernels that step a state begin with four words, of which the first is the ticket.
constexpr qsizetype resultHeaderBytes = 16;

/// Packs a kernel's job in std430 order: an even number of uints, then reals.
class JobWriter {
public:
    explicit JobWriter(Precision precision) : precision_(precision) {}

    void words(std::initializer_list<qint64> values) {
        for (const qint64 value : values) {
            append(static_cast<std::uint32_t>(value));
        }
    }

    void reals(std::initializer_list<double> values) {
        for (const double value : values) {
            if (precision_ == Precision::Float32) {
                append(static_cast<float>(value));
            } else {
                append(value);
            }
        }
    }

    void parameters(std::span<const double> values) {
        for (std::size_t i = 0; i < maxParameters; ++i) {
            reals({i < values.size() ? values[i] : 0});
        }
    }

    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

private:
    template <typename Value>
    void append(Value value) {
        bytes_.resize(bytes_.size() + qsizetype{sizeof value});
        std::memcpy(bytes_.end() - sizeof value, &value, sizeof value);
    }

    Precision precision_;
    QByteArray bytes_;
};

/// Unpacks a kernel's result in the order that it was declared.
class ResultReader {
public:
    /// A lost device can report success, so every result begins with the ticket of its job. Throws
    /// DeviceError.
    ResultReader(QByteArray bytes, Precision precision, std::uint32_t ticket)
        : bytes_(std::move(bytes)), precision_(precision), ticket_(ticket) {
        expectTicket();
    }

    /// For a result that several jobs write to.
    void expectTicket() {
        if (word() != ticket_) {
            throw DeviceError(Tr::tr("the GPU was lost"));
        }
    }

    /// They lie in the bytes that it was given.
    std::span<const std::uint32_t> words(qsizetype count) {
        const auto* first = reinterpret_cast<const std::uint32_t*>(bytes_.constData() + position_);
        position_ += count * sizeof *first;
        return {first, first + count};
    }

    std::uint32_t word() { return take<std::uint32_t>(); }
    float single() { return take<float>(); }
    double real() { return precision_ == Precision::Float32 ? take<float>() : take<double>(); }
    StateVector state(qsizetype size) {
        StateVector values(size);
        std::ranges::generate(values, [this] { return real(); });
        return values;
    }

private:
    template <typename Value>
    Value take() {
        Value value{};
        std::memcpy(&value, bytes_.constData() + position_, sizeof value);
        position_ += sizeof value;
        return value;
    }

    QByteArray bytes_;
    Precision precision_;
    std::uint32_t ticket_;
    std::size_t position_ = 0;
};

} // namespace driftlab
