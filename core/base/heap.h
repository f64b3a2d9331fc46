#pragma once

#include <QtGlobal>
#include <cstddef>

namespace driftlab {

/// For `main`. glibc has up to eight heaps for each core, and once a large picture has been freed, it lets
/// each keep twice that much unused. The new threads of every export would swell another.
void keepHeapsTrimmed();

/// For a small address space, of which glibc would reserve 64 MiB for each thread's heap.
void shareOneHeap();

/// Whether the process could have this much more, as far as a limit on its address space goes.
bool canAllocate(std::size_t bytes);

/// Hands freed memory back to the system, which glibc does not do for gaps between what is in use.
void returnFreedMemory();

/// The computer's memory in bytes, or the limit on this process if that is less.
qint64 usableMemory();

} // namespace driftlab
