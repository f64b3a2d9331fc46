#pragma once

#include "core/coupling/graph.h"
#include "core/simd/simd_loops.h"

namespace driftlab {

/// The links as SIMD takes them: for each block of bodies, the first link of every body, then the second, and
/// so on.
template <typename Real>
struct LinkRounds {
    static constexpr int width = simdWidth<Real>;

    /// Neighbouring lanes whose partners are neighbours too, as nearly all are in a chain or sheet.
    struct Run {
        int lane;
        int partner;
        int length;
    };

    struct Round {
        std::vector<Run> runs;
        std::vector<qint64> idleLanes; ///< Their bodies have no more links.
        /// The stiffness, rest length and damping of each lane up to the last that has a link.
        std::array<std::vector<Real>, 3> numbers;
    };

    explicit LinkRounds(const LinkOrder& order) {
        const auto count = static_cast<int>(order.bodyStarts.size()) - 1;
        for (int first = 0; first < count; first += width) {
            std::vector<Round>& rounds = blocks.emplace_back();
            do {
                rounds.push_back(
                    roundOf(order, first, std::min(width, count - first), static_cast<int>(rounds.size())));
            } while (!rounds.back().runs.empty());
            rounds.pop_back();
        }
    }

    std::vector<std::vector<Round>> blocks;

private:
    static Round roundOf(const LinkOrder& order, int first, int size, int index) {
        Round round;
        for (int lane = 0; lane < size; ++lane) {
            const int place = order.bodyStarts[first + lane] + index;
            if (place >= order.bodyStarts[first + lane + 1]) {
                round.idleLanes.push_back(lane);
                continue;
            }
            const Link& link = order.atBodies[place];
            if (Run* run = round.runs.empty() ? nullptr : &round.runs.back();
                run != nullptr && run->lane + run->length == lane &&
                run->partner + run->length == link.second) {
                ++run->length;
            } else {
                round.runs.push_back({lane, link.second, 1});
            }
            const std::array values{link.stiffness, link.restLength, link.damping};
            for (std::size_t i = 0; i < values.size(); ++i) {
                round.numbers.at(i).resize(lane + 1, static_cast<Real>(values.at(i)));
            }
        }
        return round;
    }
};

} // namespace driftlab
