#!/bin/sh
# Writes the game as a static site in BUILD/web: web.sh BUILD
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1/wasm"
site=$(cd "$1" && pwd)/web
cd "$1/wasm"

# Debian's emscripten is made for Debian's Python, and needs Debian's modules
# whichever Node.js runs it.
export EMSDK_PYTHON="${EMSDK_PYTHON:-/usr/bin/python3}"
export NODE_PATH="/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}"

# Debian has no libconfig for WebAssembly. apt fetches and checks its source,
# from where this machine gets the library itself. apt's lists stay in here.
fetch_libconfig() {
    rm -rf apt libconfig
    mkdir -p apt/lists/partial libconfig
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Label: Debian' 'Component: main' \
        'Identifier: Packages' | grep -v -- '-[a-z]* main$' | sort -u |
        sed 's/^/deb-src /' >apt/sources.list
    if [ ! -s apt/sources.list ]; then
        echo "apt knows no mirror of Debian. Run 'apt-get update', or put" \
            "libconfig's source in $PWD/libconfig." >&2
        exit 1
    fi
    set -- -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" \
        -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$PWD/apt/lists" \
        -o Dir::Cache="$PWD/apt" -o APT::Update::Error-Mode=any \
        -o Acquire::Retries=3
    apt-get "$@" update
    (cd apt && apt-get "$@" source --download-only libconfig)
    tar -xf apt/libconfig_*.orig.tar.* -C libconfig --strip-components=1
    rm -rf apt
}

build_libconfig() {
    [ -f libconfig/lib/libconfig.c ] || fetch_libconfig
    (cd libconfig/lib && emcc -Os -w -c ./*.c -D_GNU_SOURCE \
        -DHAVE_NEWLOCALE -DHAVE_USELOCALE -DHAVE_FREELOCALE &&
        emar rcs ../libconfig.a ./*.o)
    printf '%s\n' 'Name: libconfig' 'Description: for glacis' 'Version: 1' \
        "Cflags: -isystem '$PWD/libconfig/lib'" \
        "Libs: '$PWD/libconfig/libconfig.a'" >libconfig.pc
}

# The native build has the warnings. Here most are false, about wint_t.
configure() {
    cat >cross.ini <<END
[binaries]
c = 'emcc'
ar = 'emar'
pkgconfig = 'pkg-config'

[properties]
pkg_config_libdir = '$PWD'

[host_machine]
system = 'emscripten'
cpu_family = 'wasm32'
cpu = 'wasm32'
endian = 'little'
END
    meson setup meson "$root" --cross-file cross.ini -Ddebug=false \
        -Doptimization=s -Db_staticpic=false -Dc_link_args=-Os \
        -Dwarning_level=0 -Dc_args=-w
}

[ -f libconfig.pc ] || build_libconfig
[ -f meson/build.ninja ] || configure
ninja -C meson src/web/glacis.js

mkdir -p "$site"
cp meson/src/web/glacis.js meson/src/web/glacis.wasm \
    "$root/src/web/page/index.html" "$root"/src/web/page/*.js "$site"
rm "$site/imports.js"
# Its licence asks that a copy of the licence goes with it.
cp libconfig/COPYING.LIB "$site/libconfig-licence.txt"
