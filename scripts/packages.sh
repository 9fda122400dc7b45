# shellcheck shell=bash
# The Debian and Ubuntu packages that the project needs, and how to install the missing ones.
# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.

console_packages=(g++ cmake ninja-build ccache libcli11-dev nlohmann-json3-dev libuchardet-dev python3)
# Both commands share one build folder, so these include all that configuring the tests needs.
play_packages=(
    "${console_packages[@]}" pkgconf libgl-dev libgl1-mesa-dri libxkbcommon-x11-dev libwayland-dev
    libbenchmark-dev libbox2d-dev libsdl2-dev libsodium-dev python3-pytest
    fonts-inter fonts-noto-ui-core
    qt6-base-dev qt6-declarative-dev qt6-declarative-dev-tools qt6-svg-dev
    qt6-multimedia-dev qt6-websockets-dev libqt6sql6-sqlite
    qt6-speech-dev qt6-speech-speechd-plugin speech-dispatcher speech-dispatcher-espeak-ng
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-wayland libqt6svg6
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
    qml6-module-qtquick qml6-module-qtquick-layouts qml6-module-qtquick-templates
    qml6-module-qtquick-window
)
# From Debian 13 and Ubuntu 25.04, the SVG plugins are a package of their own.
if ! grep -qsE '^VERSION_ID="(12|24\.[0-9]+)"' /etc/os-release; then
    play_packages+=(qt6-svg-plugins)
fi
test_packages=(
    qml6-module-qttest qml6-module-qtwebsockets stockfish gnugo scowl sqlite3 pulseaudio pulseaudio-utils
    orca at-spi2-core dbus xvfb openbox xdotool procps iso-codes unicode-cldr-core bodr
    weston x11-xkb-utils pgn-extract iproute2 nftables bubblewrap
)
# For Debian 13. Its Qt gives the cross build the tools that must run on this computer.
windows_packages=(
    "${console_packages[@]}" g++-mingw-w64-x86-64-posix nsis dpkg-dev make tcl autoconf automake libtool
    qt6-base-dev qt6-base-private-dev qt6-declarative-dev qt6-declarative-dev-tools
    qt6-declarative-private-dev qt6-shadertools-dev qt6-shader-baker qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-translations-l10n
)
package_packages=(dpkg-dev file)
check_packages=(lintian desktop-file-utils appstream)
lint_packages=(git clang-format-16 clang-tidy-22 flake8 mypy shellcheck)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's match for: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2
}
