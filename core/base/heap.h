#pragma once

namespace driftlab {

/// For `main`. glibc has up to eight heaps for each core, and once a large picture has been freed, it lets
/// each keep twice that much unused. The new threads of every export would swell another.
void keepHeapsTrimmed();

/// Hands freed memory back to the system, which glibc does not do for gaps between what is in use.
void returnFreedMemory();

} // namespace driftlab
