# shellcheck shell=bash disable=SC2034
# What Driftlab needs on Debian 12 and Ubuntu 24.04, and how to install it. For sourcing.

program_packages=(
    g++ cmake ninja-build
    qt6-base-dev qt6-base-private-dev qt6-charts-dev qt6-shadertools-dev qt6-qpa-plugins qt6-wayland libqt6opengl6-dev
    qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libopengl-dev libgl-dev libegl-dev libvulkan-dev libxkbcommon-dev libglm-dev libtomlplusplus-dev libeigen3-dev libhwy-dev
    libfast-float-dev
    mesa-vulkan-drivers libgl1-mesa-dri fonts-dejavu-core fonts-vlgothic
)
test_packages=(libboost-dev xvfb ffmpeg poppler-utils)

describe_requirements() {
    cat <<'TEXT'
Driftlab needs a C++20 compiler, CMake 3.25, Ninja, glm, toml++ 3, Eigen 3, Highway, and Qt 6.4 or later with Widgets,
Charts, ShaderTools, Svg, the Linguist tools and the private headers of Gui; for Vulkan, its headers. The tests also need Boost's headers,
ffmpeg, Poppler's pdftoppm and, on Linux, Xvfb and Mesa's Vulkan and OpenGL drivers. With those installed, run:
  cmake --preset default && cmake --build --preset default
TEXT
}

# A package also counts as installed when another provides it, as qt6-base-dev may libqt6opengl6-dev.
installed_packages() {
    dpkg-query --show --showformat='${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk '{ print $1 }'
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        command -v cmake >/dev/null && return
        describe_requirements
        exit 3
    fi

    local installed package missing=() as_root=()
    installed=$(installed_packages)
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$installed" || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
            exit 3
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated; trying with the old ones."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" || {
        describe_requirements
        exit 3
    }
} >&2
