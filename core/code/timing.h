#pragma once

#include "core/code/reading.h"

namespace driftlab::code {

/// Whether the step of a reading counts milliseconds, and not seconds.
bool isInMilliseconds(const Reading& reading, const Language& language);

} // namespace driftlab::code
