#pragma once

#include "core/timeline/path.h"
#include "core/timeline/worker.h"

namespace driftlab {

using BlockPtr = std::shared_ptr<const Block>;
using SummaryPtr = std::shared_ptr<const Summary>;

struct ChunkRequest {
    std::vector<qint64> firstFrames; ///< In the order they are wanted.
    qint64 length = 0;
    std::optional<Checkpoint> hint; ///< A place to go on from, which may be nearer than the history's.
    std::function<void(BlockPtr, PathPtr)> onChunk;
    std::function<void(qint64)> onProgress; ///< The frame reached, while the way to a chunk is long.
};

/// Computes blocks of frames for display.
Task chunkTask(ChunkRequest request);

/// Summarises a range finely enough to plot. While that takes long, it reports what it has so far.
Task plotTask(FrameRange range, std::function<void(SummaryPtr, bool isFinal)> onPlot);

} // namespace driftlab
