#pragma once

namespace driftlab {

/// Makes the application, runs the command that the arguments name, and returns the exit status.
int runCommandLine(int argc, char** argv, const char* version);

} // namespace driftlab
