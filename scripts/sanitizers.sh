# shellcheck shell=bash disable=SC2034
# For sourcing: how to build and run under AddressSanitizer and UBSan.

address_flags='-D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all'
# Mesa and fontconfig leak at exit, from libraries that are unloaded by then and so cannot be told apart.
export ASAN_OPTIONS=detect_leaks=0
