# shellcheck shell=bash
# For sourcing. Qt reaches Vulkan and OpenGL only through a display, and the window tests want one to themselves.

# Xvfb picks a free display number itself. xvfb-run guesses one, and two that start together guess the same.
on_virtual_display() (
    command -v Xvfb >/dev/null || exec "$@"
    coproc server { exec Xvfb -displayfd 1 -screen 0 1920x1080x24 -noreset -nolisten tcp 2>/dev/null; }
    # shellcheck disable=SC2064,SC2154
    trap "kill $server_PID" EXIT
    read -r -t 60 number <&"${server[0]}" || { echo "Xvfb did not start." >&2 && exit 3; }
    env -u WAYLAND_DISPLAY DISPLAY=":$number" QT_QPA_PLATFORM=xcb "$@"
)
