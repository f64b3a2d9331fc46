#include "app/commands/command_line.h"

int main(int argc, char** argv) {
    return driftlab::runCommandLine(argc, argv, DRIFTLAB_VERSION);
}
