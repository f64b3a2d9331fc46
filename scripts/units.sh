# shellcheck shell=bash disable=SC2034
# For sourcing by checks that read all the code, after ./run test has built it. Most of their time goes to Qt's
# headers, so they read each folder as one file.

mapfile -t sources < <(find app core tests -name '*.cpp' | sort)

# Those of the build, less GCC's precompiled headers, which no other compiler can read, and its warnings.
mapfile -t flags < <(grep '"command"' build/compile_commands.json | sed 's/-isystem /-isystem/g' | tr ' ' '\n' |
    grep -E '^(-I|-isystem|-D|-std=)[^"]+$' | sort -u)
flags+=('-DDRIFTLAB_VERSION=""' '-DQT_TESTCASE_BUILDDIR=""')

# Writes a file for each folder into build/units, and lists them. The tests take longest, so they come first.
write_units() {
    local source folder
    rm -rf build/units
    mkdir -p build/units
    for source in "${sources[@]}"; do
        folder=$(dirname "$source")
        # Tests and benchmarks each have a `main`, and here they meet.
        printf '#undef main\n#define main main%s\n#include "%s" // NOLINT(bugprone-suspicious-include)\n' \
            "${source//[^a-z]/}" "$source" >>"build/units/${folder//\//_}.cpp"
    done
    printf '%s\n' build/units/*.cpp | sort -r
}
