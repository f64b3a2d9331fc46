# shellcheck shell=bash
# For sourcing. Qt reaches Vulkan and OpenGL only through a display, and the window tests want one to themselves.

on_virtual_display() {
    if command -v xvfb-run >/dev/null; then
        env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24 -noreset' "$@"
    else
        "$@"
    fi
}
