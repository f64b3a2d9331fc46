#!/bin/sh
# Starts Driftlab from an unpacked archive, wherever that is.
here=$(dirname "$(readlink -f "$0")")

# Qt always comes from the archive. Any other library does only if the computer lacks it, since its graphics
# drivers need the versions that it has.
present=$(/sbin/ldconfig -p 2>/dev/null)
libraries=$here/lib
for spare in "$here"/lib/spare/*; do
    case $present in
    *"${spare##*/} (libc6,x86-64"* | *"${spare##*/} (libc6,AArch64"*) ;;
    *) libraries=$libraries:$spare ;;
    esac
done

# Then the computer has no OpenGL driver, and Qt would abort on looking for one.
case $libraries in
*/libGLX.so*) export QT_XCB_GL_INTEGRATION=none ;;
esac

unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH
export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" FONTCONFIG_FILE="$here/fonts/fonts.conf"
exec "$here/bin/driftlab" "$@"
