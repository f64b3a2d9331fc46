#pragma once

#include "core/diagnosis/homework/kinematics.h"
#include "core/diagnosis/homework/row_steps.h"

namespace driftlab {

/// The ids of the causes that are no mistake in a rule.
namespace cause {
constexpr const char* parameter = "parameter";
constexpr const char* start = "start";
constexpr const char* step = "step";
constexpr const char* variableStep = "variable-step";
constexpr const char* timeUnit = "time-unit";
constexpr const char* float32 = "float32";
constexpr const char* float32Constants = "float32-constants";
constexpr const char* slightDrift = "slight-drift";
constexpr const char* writtenAfterStep = "written-after-step";
} // namespace cause

/// One reading of a table's clock.
struct Timing {
    RowSchedule rows;     ///< With the lead that the first row's time implies.
    double unit = 1;      ///< The true time in one unit of the clock.
    double tolerance = 0; ///< Of `rows.h`, as a fraction of it. Infinite if the clock says nothing of it.
    QStringList causes;

    /// The same interval between rows, in another number of steps.
    [[nodiscard]] Timing withStride(qint64 stride) const;
};

/// The time of each row in the clock's own unit, without its rounding where the rows are evenly spaced.
std::vector<double> clockOf(const Recording& recording, const RowSpacing& spacing);

/// The readings that are worth a try, against a scene or with none.
std::vector<Timing> timingsFor(const Recording& recording, const RowSpacing& spacing,
                               const Kinematics& kinematics, const Experiment* experiment);

} // namespace driftlab
