#pragma once

#include <QtGlobal>

#include <map>

namespace driftlab {

/// Places from which a run can go on, at every multiple of a spacing. The spacing doubles as the run grows,
/// so a bounded number of them spans all of it.
template <typename Place>
class Checkpoints {
public:
    explicit Checkpoints(qint64 spacing) : spacing_(spacing) { Q_ASSERT(spacing > 0); }

    /// Thins them out, so that there are at most `capacity` after frame 0 and up to `frame`.
    void makeRoom(qint64 frame, qint64 capacity) {
        while (frame / spacing_ > capacity) {
            spacing_ *= 2;
            std::erase_if(places_, [this](const auto& entry) { return entry.first % spacing_ != 0; });
        }
    }
    [[nodiscard]] bool wants(qint64 frame) const { return frame % spacing_ == 0 && !places_.contains(frame); }
    void add(qint64 frame, Place place) { places_.emplace(frame, std::move(place)); }

    /// The frame of the latest at or before `frame`, or 0 if there is none.
    [[nodiscard]] qint64 latestBy(qint64 frame) const {
        const auto after = places_.upper_bound(frame);
        return after == places_.begin() ? 0 : std::prev(after)->first;
    }
    [[nodiscard]] qint64 nextAfter(qint64 frame) const { return (frame / spacing_ + 1) * spacing_; }
    [[nodiscard]] const Place& at(qint64 frame) const { return places_.at(frame); }
    [[nodiscard]] qint64 size() const { return std::ssize(places_); }

private:
    qint64 spacing_;
    std::map<qint64, Place> places_;
};

} // namespace driftlab
