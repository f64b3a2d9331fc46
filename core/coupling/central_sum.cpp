#include "core/coupling/central_sum.h"

#include "core/base/parallel.h"

namespace driftlab {

namespace {

/// The bodies are cut into groups, and a task takes all pairs between two of them. Each body has a partial
/// sum for each group, so no two tasks write the same number.
template <typename Real>
class CentralSum {
public:
    CentralSum(const CentralColumns<Real>& columns, const Program& weight)
        : columns_(columns), weight_(weight), count_(std::ssize(columns.masses)),
          groupSize_((1 + (count_ - 1) / (mostGroups * width)) * width),
          groups_(1 + (count_ - 1) / groupSize_), parts_(groups_ * count_) {
        Q_ASSERT(count_ > 0 && weight.outputs.size() == 2);
        Q_ASSERT(columns.places.size() == columns.sums.size() && columns.sums.size() <= 3);
    }

    void run(SimdInterpreter<Real>& machine, const std::function<void()>& poll) {
        if (groups_ == 1) {
            if (poll) {
                poll();
            }
            takeBlock(0, 0, 0, machine);
            addParts(0, count_);
            return;
        }
        // A group with itself is half the work, so those tasks come last, where they fill the gaps.
        std::vector<std::pair<qint64, qint64>> tasks;
        for (qint64 apart = groups_ - 1; apart >= 0; --apart) {
            for (qint64 group = 0; group + apart < groups_; ++group) {
                tasks.emplace_back(group, group + apart);
            }
        }
        constexpr qint64 worthAThread = 1 << 16; // In pairs.
        const qint64 grain = 1 + worthAThread / (groupSize_ * groupSize_);
        inParallel(std::ssize(tasks), grain, [&](qint64 first, qint64 last) {
            SimdInterpreter<Real> own = machine;
            takeTasks(std::span(tasks).subspan(first, last - first), own, poll);
        });
        inParallel(count_, 1024, [&](qint64 first, qint64 last) { addParts(first, last); });
    }

private:
    using Point = typename CentralLoops<Real>::Point;
    using Rows = std::array<Real, 3 * simdWidth<Real>>;
    static constexpr qint64 width = simdWidth<Real>;
    /// This gives 136 tasks, which is enough for many cores, and keeps the partial sums small.
    static constexpr qint64 mostGroups = 16;

    [[nodiscard]] qint64 endOf(qint64 group) const { return std::min(count_, (group + 1) * groupSize_); }
    [[nodiscard]] Point& partOf(qint64 body, qint64 fromGroup) { return parts_[fromGroup * count_ + body]; }

    void takeTasks(std::span<const std::pair<qint64, qint64>> tasks, SimdInterpreter<Real>& machine,
                   const std::function<void()>& poll) {
        for (const auto& [group, other] : tasks) {
            for (qint64 first = other * groupSize_; first < endOf(other); first += width) {
                if (poll) {
                    poll();
                }
                takeBlock(group, other, first, machine);
            }
        }
    }

    /// The lanes are the partners from `first` on, which are in the group `other`.
    void takeBlock(qint64 group, qint64 other, qint64 first, SimdInterpreter<Real>& machine) {
        const qint64 size = std::min(width, count_ - first);
        const qsizetype axes = columns_.places.size();
        const bool readsOwnMass = weight_.reads(Term::OwnMass);
        alignas(64) Rows places{};
        alignas(64) Rows reactions{};
        alignas(64) std::array<Real, width> masked{};
        for (qsizetype axis = 0; axis < axes; ++axis) {
            std::copy_n(columns_.places[axis] + first, size, &places.at(axis * width));
        }
        std::copy_n(&columns_.masses[first], size, machine.row(Term::OtherMass));

        for (qint64 body = group * groupSize_; body < std::min(endOf(group), first + size); ++body) {
            Point point{};
            for (qsizetype axis = 0; axis < axes; ++axis) {
                point.at(axis) = columns_.places[axis][body];
            }
            loops_.squares(machine.row(Term::Square), places.data(), point);
            if (readsOwnMass) {
                machine.fill(Term::OwnMass, columns_.masses[body]);
            }
            machine.run(0);
            const Real* weights = machine.row(weight_.outputs[0]);
            const bool isInBlock = body >= first;
            if (size < width || isInBlock) {
                std::fill(std::copy_n(weights, size, masked.begin()), masked.end(), 0);
                weights = masked.data();
            }
            // Within the block each pair is met from both ends, and so needs no reaction.
            if (isInBlock) {
                masked.at(body - first) = 0;
                add(partOf(body, other), loops_.pull(weights, places.data(), point));
            } else {
                add(partOf(body, other),
                    loops_.pullAndReact(weights, places.data(), point, machine.row(weight_.outputs[1]),
                                        reactions.data()));
            }
        }
        for (qint64 lane = 0; lane < size; ++lane) {
            add(partOf(first + lane, group),
                {reactions.at(lane), reactions.at(width + lane), reactions.at(2 * width + lane)});
        }
    }

    void addParts(qint64 first, qint64 last) {
        for (qint64 body = first; body < last; ++body) {
            Point sum{};
            for (qint64 group = 0; group < groups_; ++group) {
                add(sum, partOf(body, group));
            }
            for (qsizetype axis = 0; axis < columns_.sums.size(); ++axis) {
                columns_.sums[axis][body] = sum.at(axis);
            }
        }
    }

    static void add(Point& sum, const Point& more) {
        sum = {sum[0] + more[0], sum[1] + more[1], sum[2] + more[2]};
    }

    const CentralColumns<Real>& columns_;
    const Program& weight_;
    qint64 count_;
    qint64 groupSize_; ///< A whole number of blocks.
    qint64 groups_;
    std::vector<Point> parts_;
    CentralLoops<Real> loops_ = centralLoops<Real>();
};

} // namespace

template <typename Real>
void sumCentralForces(const CentralColumns<Real>& columns, const Program& weight,
                      SimdInterpreter<Real>& weights, const std::function<void()>& poll) {
    CentralSum<Real>(columns, weight).run(weights, poll);
}

template void sumCentralForces(const CentralColumns<float>&, const Program&, SimdInterpreter<float>&,
                               const std::function<void()>&);
template void sumCentralForces(const CentralColumns<double>&, const Program&, SimdInterpreter<double>&,
                               const std::function<void()>&);

} // namespace driftlab
