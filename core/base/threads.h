#pragma once

namespace driftlab {

/// A thread calls this before it computes, so that it finds the same last digits as the first thread.
void prepareThread();

} // namespace driftlab
