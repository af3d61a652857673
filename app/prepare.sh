# shellcheck shell=bash
# Shared by app/run, tests/run and the CI scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${STEPBOARD_BUILD_DIR:-$root/build}

program_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins qt6-svg-dev qt6-tools-dev
    qt6-l10n-tools qt6-translations-l10n libgl-dev libgif-dev libxml2-dev libzip-dev fonts-noto-cjk
    fonts-material-design-icons-iconfont bubblewrap gdb)
test_packages=(python3 pypy3 default-jdk-headless kotlin nodejs poppler-utils librsvg2-bin time
    chromium chromium-driver libreoffice-impress)

mingw_packages=(g++-mingw-w64-x86-64-posix)

# install_missing PACKAGE...
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [ ! -f "$build/CMakeCache.txt" ]; then
            echo "This system has no apt, so nothing is installed for you. Stepboard needs a C++20 compiler," >&2
            echo "CMake and Qt 6.4 or later. In full, by their Debian names: $*" >&2
        fi
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package:$(dpkg --print-architecture)" 2>/dev/null ||
            dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    if [ ${#missing[@]} -eq 0 ]; then
        return
    fi
    check_qt_on_offer "${missing[@]}"
    echo "Installing with apt: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 3
        fi
        as_root=(sudo)
    fi
    # Standard input and output belong to the program that is about to run.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    check_qt_on_offer "${missing[@]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# check_qt_on_offer PACKAGE...: stops if Qt is among them and this distribution's is too old.
# With no lists yet, apt knows nothing, and the question is left until it has some.
check_qt_on_offer() {
    local offered
    if [[ " $* " != *" qt6-base-dev "* ]] || [ -z "$(apt-get indextargets 'Identifier: Packages')" ]; then
        return
    fi
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p')
    if ! dpkg --compare-versions "${offered:-0}" ge 6.4; then
        echo "Stepboard needs Qt 6.4 or later, and this system's apt offers ${offered:-no Qt 6}. Nothing was installed." >&2
        echo "Use Debian 12, Ubuntu 24.04 or later, or Qt's own installer as in docs/building.md." >&2
        exit 3
    fi
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 generator=()
    shift
    if [ ! -f "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@" >&2
}

cores=$(getconf _NPROCESSORS_ONLN)

# compile FOLDER [TARGET...]
compile() {
    cmake --build "$1" --parallel "$cores" --target "${2:-all}" "${@:3}" >&2 </dev/null
}

# A line for each flag with which a file for Windows can be checked against this system's Qt headers.
flags_for_windows() {
    local qt
    qt=/usr/include/$(gcc -dumpmachine)/qt6
    printf '%s\n' -std=c++20 -fPIC "-I$root" "-isystem$qt" "-isystem$qt/QtCore"
}
