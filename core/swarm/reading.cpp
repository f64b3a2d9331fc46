#include "core/swarm/reading.h"

#include <numeric>
#include <utility>

namespace driftlab {
namespace {

/// In multiples of the density that the swarm would have if it filled the picture evenly.
constexpr double darkestDensity = 200;
constexpr int faintestTone = 5;
constexpr std::size_t stretch = 30;

/// Spreads each particle over its pixel and the eight around it, with weights 1 2 1 each way.
QByteArray smoothTones(std::span<const std::uint32_t> bins, QSize size, qint64 count) {
    const std::size_t width = size.width();
    const double even = 16 * static_cast<double>(count) / static_cast<double>(bins.size());
    // A table over the whole range would be large for a large swarm, so sums lose their lowest bits.
    const int shift = std::max(0, std::ilogb(even * darkestDensity / 8192));
    std::vector<char> tones(static_cast<std::size_t>(std::ldexp(even * darkestDensity, -shift)) + 2);
    // A sum's tone is 255·log(1 + 4·sum/even) / log(1 + 4·darkestDensity). Finding where each tone ends takes
    // far fewer calls of the library than a logarithm for each sum.
    auto from = tones.begin() + 1;
    for (int tone = faintestTone; tone <= 255; ++tone) {
        const double end =
            std::ldexp(std::expm1((tone + 1) * std::log1p(4 * darkestDensity) / 255) * even / 4, -shift);
        const auto to =
            tone == 255 ? tones.end() : tones.begin() + static_cast<std::ptrdiff_t>(std::ceil(end));
        std::fill(std::exchange(from, to), to, static_cast<char>(tone));
    }
    const auto last = static_cast<std::uint32_t>(tones.size() - 1);
    const std::uint32_t roundUp = (1U << shift) - 1;

    QByteArray picture(std::ssize(bins), 0);
    std::vector<std::uint32_t> sums(width + 2);
    for (std::size_t start = 0; start < bins.size(); start += width) {
        const std::uint32_t* row = &bins[start];
        const std::uint32_t* above = start == 0 ? row : row - width;
        const std::uint32_t* below = start + width == bins.size() ? row : row + width;
        for (std::size_t x = 0; x < width; ++x) {
            sums[x + 1] = above[x] + 2 * row[x] + below[x];
        }
        char* out = picture.data() + start;
        // Most of a picture is empty, and a stretch is quick to find so.
        for (std::size_t left = 0; left < width; left += stretch) {
            const std::size_t right = std::min(left + stretch, width);
            const bool isEmpty =
                std::accumulate(sums.data() + left, sums.data() + right + 2, 0U, std::bit_or()) == 0;
            for (std::size_t x = left; x < right && !isEmpty; ++x) {
                out[x] = tones[std::min((sums[x] + 2 * sums[x + 1] + sums[x + 2] + roundUp) >> shift, last)];
            }
        }
    }
    return picture;
}

} // namespace

void SwarmReading::writeInto(Sample& sample) const {
    sample[Quantity::MeanEnergy] = meanEnergy;
    sample[Quantity::EnergySpread] = energySpread;
    sample[Quantity::Escaped] = escaped;
    sample[Quantity::TopSpeed] = topSpeed;
    sample[Quantity::PatchArea] = area;
}

SwarmReading readingOf(const Survey& survey, QSize size, qint64 count) {
    const Tally& tally = survey.tally;
    SwarmReading reading{.alive = tally.alive, .inView = std::reduce(survey.bins.begin(), survey.bins.end())};
    if (tally.alive > 0) {
        reading.escaped = static_cast<double>(tally.escaped) / static_cast<double>(tally.alive);
        reading.topSpeed = tally.topSpeed;
    }
    if (tally.measured > 0) {
        reading.meanEnergy = tally.meanEnergy;
        reading.energySpread = std::sqrt(tally.squaredDeviations / static_cast<double>(tally.measured));
    }
    if (!survey.bins.empty()) {
        reading.tones = smoothTones(survey.bins, size, count);
    }
    return reading;
}

} // namespace driftlab
