# shellcheck shell=bash disable=SC2154
# Takes Windows builds of Python, and of the tools that the tests use, from conda-forge, once, into the cache.

python_version=3.13.15

# conda_prefix NAME PLATFORM PACKAGE...: installs the packages in a folder of the cache, and prints that folder.
conda_prefix() {
    local folder=$cache/conda/$1
    if ! grep -qsxF "${*:2}" "$folder/complete"; then
        if ! command -v micromamba >/dev/null; then
            echo "Python for Windows comes from conda-forge. Install micromamba, which Debian lacks, and try again." >&2
            exit 3
        fi
        rm -rf "$folder"
        micromamba create --yes --quiet --override-channels --channel conda-forge --platform "$2" --prefix "$folder" "${@:3}" >&2
        echo "${*:2}" >"$folder/complete"
    fi
    echo "$folder"
}

# add_python FOLDER LICENCES_FOLDER: adds Python, without what no olympiad program imports.
add_python() {
    local from host work package unpacked
    from=$(conda_prefix "python-$python_version" win-64 "python=$python_version")
    host=$(conda_prefix "host-python-${python_version%.*}" "linux-$(uname -m | sed s/x86_//)" "python=${python_version%.*}")
    mkdir -p "$1/DLLs"
    cp "$from"/{python.exe,python313.dll,vcruntime140.dll,zlib.dll} "$from"/Library/bin/{ffi-8,libmpdec-4}.dll "$1"
    cp "$from"/DLLs/{_ctypes,_decimal,_queue,_socket,select,unicodedata}.pyd "$1/DLLs"

    # The library is compiled here, since a program may not write its cache. It is stored, so that it loads fast.
    work=$(mktemp -d)
    cp -r "$from/Lib/." "$work"
    rm -rf "$work"/{ensurepip,idlelib,pydoc_data,site-packages,sqlite3,test,tkinter,turtle.py,turtledemo,venv}
    find "$work" -name __pycache__ -prune -exec rm -r {} +
    "$host/bin/python" -m compileall -q -b -s "$work" --invalidation-mode unchecked-hash "$work"
    (cd "$work" && zip -qr0 "$1/python313.zip" . -i '*.pyc')
    rm -r "$work"

    for package in python vc14_runtime libzlib libffi libmpdec; do
        unpacked=$("$host/bin/python" -c 'import json, sys; print(json.load(sys.stdin)["extracted_package_dir"])' \
            <"$from/conda-meta/$package"-[0-9]*.json)
        cp -rT "$unpacked/info/licenses" "$2/$package"
    done
}
