#pragma once

#include "core/base/output_file.h"
#include "core/run/playthrough.h"

namespace driftlab {

struct CsvRange {
    qint64 frames = 0; ///< The last frame.
    qint64 every = 1;
    bool hasEveryBody = false; ///< A row for each of several, in place of one for the first that is free.
};

/// Runs the panes and streams their rows, frame by frame, in fixed memory. `progress` hears of each frame
/// reached. Throws OutputError and DeviceError.
/// Returns `warningsAfterRun`.
QStringList writeSimulationCsv(const Engine& engine, CsvRange range, OutputFile& output,
                               const std::function<void(qint64)>& progress);

/// The same for the statistics of the scene's swarm.
void writeSwarmCsv(const Engine& engine, CsvRange range, OutputFile& output,
                   const std::function<void(qint64)>& progress);

} // namespace driftlab
