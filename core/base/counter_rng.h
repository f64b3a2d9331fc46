#pragma once

#include <cstdint>

namespace driftlab {

/// A well-mixed word for each key. shaders/particles.glsl has its twin, so that seeded choices are the same
/// on every device. The constants are those of the PCG generator's 32-bit output function.
constexpr std::uint32_t scrambled(std::uint32_t key) {
    const std::uint32_t state = key * 747796405U + 2891336453U;
    const std::uint32_t word = ((state >> ((state >> 28U) + 4U)) ^ state) * 277803737U;
    return (word >> 22U) ^ word;
}

/// Seeded random numbers that depend only on a seed and an index, never on what was drawn for other indices.
class CounterRng {
public:
    CounterRng(std::uint32_t seed, std::uint32_t index) : word_(scrambled(scrambled(seed) + index)) {}

    std::uint32_t word() { return word_ = scrambled(word_); }
    /// Between 0 and 1, neither included. It has 23 bits, so float32 holds it exactly.
    double fraction() { return (static_cast<double>(word() >> 9U) + 0.5) / 8388608; }
    /// Between −1 and 1.
    double signedFraction() { return 2 * fraction() - 1; }

private:
    std::uint32_t word_;
};

} // namespace driftlab
