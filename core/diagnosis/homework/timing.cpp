#include "core/diagnosis/homework/timing.h"

#include <numeric>

namespace driftlab {
namespace {

constexpr double anyTolerance = std::numeric_limits<double>::infinity();
/// In seconds: the small ones, a minute, an hour, a day and a year.
constexpr std::array knownUnits{1e-3, 1e-6, 1e-9, 60.0, 3600.0, 86'400.0, 31'557'600.0, 31'536'000.0};

class Timings {
public:
    Timings(const Recording& recording, const RowSpacing& spacing, const Kinematics& kinematics,
            const Experiment* experiment)
        : recording_(recording), spacing_(spacing), experiment_(experiment),
          isTimed_(recording.columns[TimeRole].exists()) {
        if (experiment == nullptr || experiment->dynamics().hasVelocity()) {
            estimate_ = kinematics.unitByVelocity();
        }
        if (std::isnan(estimate_) && experiment != nullptr && experiment->dynamics().hasVelocity() &&
            !experiment->dynamics().coupling) {
            estimate_ = kinematics.unitByForce(experiment->dynamics(), experiment->parameters());
        }
    }

    std::vector<Timing> list() {
        if (experiment_ != nullptr) {
            addAsGiven();
        }
        if (isTimed_) {
            addTimed();
        } else {
            addUntimed();
        }
        return std::move(all_);
    }

private:
    [[nodiscard]] double sceneStep() const { return experiment_->panes().front().h; }
    [[nodiscard]] bool isNearEstimate(double unit) const { return std::abs(std::log(unit / estimate_)) < 1; }

    void add(const Timing& timing) {
        const auto isSame = [&](const Timing& other) {
            return other.rows.isEven == timing.rows.isEven && other.rows.stride == timing.rows.stride &&
                   other.rows.h == timing.rows.h && other.tolerance == timing.tolerance &&
                   other.rows.stepOf(1) == timing.rows.stepOf(1);
        };
        // Many steps to a row take long, so they are tried only if the velocities allow them.
        const qint64 stride = timing.rows.stepOf(1) - timing.rows.stepOf(0);
        const bool isWorthIt =
            stride <= 16 || (stride <= maxSubsteps && !(std::abs(std::log(timing.unit / estimate_)) > 3));
        if (std::isnormal(timing.rows.h) && isWorthIt && std::ranges::none_of(all_, isSame)) {
            all_.push_back(timing);
        }
    }

    void addAsGiven() {
        const StepCounts steps = placeRows(recording_, *experiment_).steps;
        if (!steps) {
            return;
        }
        const qint64 stride =
            std::accumulate(steps->begin(), steps->end(), qint64{0}, [&](qint64 common, qint64 step) {
                return std::gcd(common, step - steps->front());
            });
        std::vector<qint64> counts;
        for (const qint64 step : *steps) {
            counts.push_back((step - steps->front()) / stride);
        }
        const RowSchedule rows{shareCounts(std::move(counts)), stride, steps->front(), true, sceneStep()};
        add({rows, isTimed_ ? 1 : experiment_->scene().frame});
    }

    /// Rows that are `spacing_.interval` × `unit` apart, give or take a fraction.
    void addEven(double unit, double tolerance, const QStringList& causes) {
        if (!spacing_.counts) {
            return;
        }
        const double interval = spacing_.interval * unit;
        const auto at = [&](qint64 stride, double h) {
            const double lead = std::clamp(std::round(spacing_.first * unit / h), 0.0, 1e15);
            return RowSchedule{spacing_.counts, stride, static_cast<qint64>(lead), true, h};
        };
        if (experiment_ == nullptr) {
            add({at(1, interval), unit, tolerance, causes});
            return;
        }
        const double stride = std::clamp(std::round(interval / sceneStep()), 1.0, 1e9);
        const bool isOnSteps =
            std::isfinite(tolerance) && std::abs(stride * sceneStep() / interval - 1) <= tolerance + 1e-12;
        if (isOnSteps) {
            add({at(static_cast<qint64>(stride), sceneStep()), unit, 0, causes});
        }
        if (!isOnSteps || stride > 1) {
            add({at(1, interval), unit, tolerance, causes + QStringList(cause::step)});
        }
    }

    void addUneven(double unit, const QStringList& causes) {
        const std::vector<double>& times = recording_.columns[TimeRole].values;
        const auto gapAt = [&](std::size_t row) { return times[row + 1] - times[row]; };
        bool varies = false;
        for (std::size_t row = 1; row + 1 < times.size() && !varies; ++row) {
            varies = std::abs(gapAt(row) - gapAt(0)) > 1e-6 * gapAt(0);
        }
        if (varies) {
            std::vector<qint64> counts(times.size());
            std::iota(counts.begin(), counts.end(), 0);
            const bool followsStart = times[0] > 0 && times[0] < 4 * gapAt(0);
            // If equal steps give these times, an allowance for their rounding only hides a fault.
            const bool couldBeEven = spacing_.counts && *spacing_.counts == counts;
            const RowSchedule rows{
                shareCounts(std::move(counts)), 1, int{followsStart}, false, unit, 0, couldBeEven};
            add({rows, unit, 0, causes + QStringList(cause::variableStep)});
        }
    }

    /// The clock counts steps or frames, or rows of either.
    void addCounted(const QStringList& causes) {
        for (const double length : {sceneStep(), experiment_->scene().frame}) {
            addEven(length, 0, causes);
            addEven(length / spacing_.interval, 0, causes);
        }
    }

    void addTimed() {
        const double tolerance = spacing_.tolerance / spacing_.interval;
        const bool isUnitAssumed = std::isnan(estimate_) && experiment_ == nullptr;
        if (!(isUnitAssumed && recording_.isInMilliseconds) &&
            (experiment_ != nullptr || !(std::abs(std::log(estimate_)) > 2))) {
            addEven(1, tolerance, {});
            addUneven(1, {});
        }
        for (const double unit : knownUnits) {
            if (isNearEstimate(unit) || (unit == knownUnits[0] && recording_.isInMilliseconds)) {
                addEven(unit, tolerance, {cause::timeUnit});
                addUneven(unit, {cause::timeUnit});
            }
        }
        if (experiment_ != nullptr) {
            addCounted({cause::timeUnit});
        }
        if (!isUnitAssumed) {
            addEven(std::isnan(estimate_) ? 1 : estimate_, anyTolerance, {cause::timeUnit});
        }
    }

    void addUntimed() {
        if (experiment_ != nullptr) {
            addEven(sceneStep(), 0, {});
        }
        if (!std::isnan(estimate_)) {
            addEven(estimate_, anyTolerance, {});
        } else if (experiment_ != nullptr) {
            addEven(sceneStep(), anyTolerance, {});
        } else {
            // Positions alone do not show how long a step is.
            addEven(1, 0, {});
        }
    }

    const Recording& recording_;
    const RowSpacing& spacing_;
    const Experiment* experiment_;
    bool isTimed_;
    double estimate_ = notANumber; ///< The true time in one unit of the clock, roughly; or NaN.
    std::vector<Timing> all_;
};

} // namespace

Timing Timing::withStride(qint64 stride) const {
    Timing other = *this;
    other.rows.stride = stride;
    other.rows.lead = std::min(rows.lead / rows.stride, qint64{1} << 40) * stride;
    other.rows.h =
        rows.isEven ? rows.h * static_cast<double>(rows.stride) / static_cast<double>(stride) : rows.h;
    return other;
}

std::vector<double> clockOf(const Recording& recording, const RowSpacing& spacing) {
    if (!spacing.counts) {
        return recording.columns[recording.columns[TimeRole].exists() ? TimeRole : FrameRole].values;
    }
    std::vector<double> times;
    for (const qint64 count : *spacing.counts) {
        times.push_back(static_cast<double>(count) * spacing.interval);
    }
    return times;
}

std::vector<Timing> timingsFor(const Recording& recording, const RowSpacing& spacing,
                               const Kinematics& kinematics, const Experiment* experiment) {
    Q_ASSERT(recording.rows() >= 2);
    return Timings(recording, spacing, kinematics, experiment).list();
}

} // namespace driftlab
