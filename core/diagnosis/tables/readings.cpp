#include "core/diagnosis/tables/readings.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

void keepWritten(Recording::Column& column) {
    if (column.written.empty()) {
        column.written = column.values;
    }
}

} // namespace

RecordingPtr withDigitsCutOff(const Recording& recording, Cut cut) {
    Recording read = recording;
    for (const int role : read.stateRoles) {
        Recording::Column& column = read.columns[role];
        keepWritten(column);
        // Each value moves to the middle of the range that it stands for.
        for (std::size_t row = 0; row < read.rows(); ++row) {
            double& value = column.values[row];
            if (cut == Cut::Downwards || value > 0) {
                value += column.slackOf(row);
            } else if (value < 0) {
                value -= column.slackOf(row);
            }
        }
        column.isCutOff = cut == Cut::TowardsZero;
    }
    // The times may be cut off or rounded, so they get room for both.
    read.columns[TimeRole].widening = 2;
    read.notes << Tr::tr("The digits were taken to be cut off, and not rounded.");
    return std::make_shared<const Recording>(std::move(read));
}

RecordingPtr withDegrees(const Recording& recording, const std::vector<int>& roles) {
    Recording read = recording;
    QStringList titles;
    for (const int role : roles) {
        Recording::Column& column = read.columns.at(role);
        Q_ASSERT(column.exists());
        keepWritten(column);
        for (double& value : column.values) {
            value *= radiansInDegree;
        }
        column.unit *= radiansInDegree;
        titles << column.title;
    }
    read.notes << Tr::tr("These columns were taken to be in degrees: %1.").arg(titles.join(", "));
    return std::make_shared<const Recording>(std::move(read));
}

} // namespace driftlab
