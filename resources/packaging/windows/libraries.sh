# shellcheck shell=bash disable=SC2154
# Builds Qt and the other libraries for Windows from Debian's sources, once, into a cache.

cache=${STEPBOARD_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stepboard/windows}
prefix=$cache/prefix-2 # Raise the number when a library's options change, so that it is built again.
toolchain=$root/resources/packaging/windows/mingw.cmake
qt_host=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)/cmake")

# source_of PACKAGE [RELEASE]: unpacks it, with Debian's patches, and prints its folder. RELEASE is Debian's, by
# default this system's. Apt gets a list of its own, made from the system's, which is left alone.
source_of() {
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$cache/apt/sources.list" -o "Dir::Etc::sourceparts=$cache/apt/none"
        -o "Dir::State::lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o APT::Sandbox::User="$(id -un)")
    if [ ! -d "$cache/sources/$1" ]; then
        mkdir -p "$cache"/apt/{none,lists/partial,archives/partial} "$cache/sources"
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' |
            sed -E "${2:+s/ [a-z]+(\\S* \\S+)\$/ $2\\1/}" | sort -u >"$cache/apt/sources.list"
        "${apt[@]}" update >&2
        (cd "$cache/sources" && "${apt[@]}" source --download-only "$1" && rm -rf "$1.part" &&
            dpkg-source --no-copy -x "$1"_*.dsc "$1.part" && mv "$1.part" "$1") >&2 || return
    fi
    echo "$cache/sources/$1"
}

# once PACKAGE [RELEASE]: runs make_PACKAGE SOURCE_FOLDER BUILD_FOLDER, unless that has been done. Cut off, it goes on.
once() {
    if [ ! -f "$prefix/licences/$1.txt" ]; then
        echo "Building $1 for Windows, in $cache" >&2
        local from
        from=$(source_of "$@")
        mkdir -p "$cache/builds/$1" "$prefix/licences"
        "make_${1//-/_}" "$from" "$cache/builds/$1" >&2
        cp "$from/debian/copyright" "$prefix/licences/$1.txt"
        rm -rf "${cache:?}/builds/$1"
    fi
}

# with_cmake SOURCE_FOLDER BUILD_FOLDER [CMAKE_OPTION...]
with_cmake() {
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" "${@:3}"
    compile "$2" install
}

# Debian strips SQLite and Wintab from the source, so there is no SQL, and a pen arrives as a mouse.
make_qt6_base() {
    local feature off=()
    for feature in concurrent dbus network opengl opengl_dynamic pkg_config sql tabletevent vulkan xml system_zlib; do
        off+=("-DFEATURE_$feature=OFF")
    done
    with_cmake "$1" "$2" -DBUILD_SHARED_LIBS=ON -DQT_QMAKE_TARGET_MKSPEC=win32-g++ "${qt_host[@]}" -DINPUT_opengl=no \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${off[@]}"
}

make_qt6_svg() {
    with_cmake "$root/resources/packaging/windows/svg" "$2" "${qt_host[@]}" -DQT_SVG_SOURCE="$1"
}

make_libzip() {
    with_cmake "$1" "$2" -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
}

make_libxml2() {
    with_cmake "$1" "$2" -DLIBXML2_WITH_{FTP,HTTP,ICONV,LZMA,MODULES,PROGRAMS,PYTHON,TESTS,ZLIB}=OFF
}

# Its own makefile knows only Unix.
make_giflib() {
    (cd "$2" && x86_64-w64-mingw32-gcc-posix -O2 -c "$1"/{egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray}.c)
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" "$2"/*.o
    cp "$1/gif_lib.h" "$prefix/include"
}

# The Korean faces without Chinese characters or kana, which Windows has: an eighth of the size.
cut_fonts() {
    local face name number
    mkdir -p "$prefix/fonts"
    for face in Regular:1 Bold:1 Regular:6; do
        name=${face%:*} number=${face#*:}
        [ -f "$prefix/fonts/NotoSansCJK-$name-$number.otf" ] ||
            /usr/bin/python3 -m fontTools.subset "/usr/share/fonts/opentype/noto/NotoSansCJK-$name.ttc" \
                --font-number="$number" --unicodes=0-303F,3130-318F,AC00-D7FF,FF00-FFFF --layout-features= \
                --name-IDs='*' --notdef-outline --output-file="$prefix/fonts/NotoSansCJK-$name-$number.otf"
    done
}
